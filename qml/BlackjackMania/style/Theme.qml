pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Colours and type, named by role.
QtObject {
    // Set by the window: 1 is a table of about 1100 by 780.
    property real unit: 1
    // The player's text size, from 1 to 2.
    property real textScale: 1
    // The first frame does not wait for what is hidden in it.
    property bool pastFirstFrame: false
    property bool largeDeck: false
    // While a notice shows under a page, the page leaves it this much room.
    property real noticeRoom: 0

    // A cloth is its lit middle, its own colour, and its edge.
    readonly property list<color> emeraldCloth: ["#0f6c48", "#0a5238", "#03231a"]
    readonly property list<color> wineCloth: ["#872238", "#651729", "#2a0810"]
    readonly property list<color> violetCloth: ["#63307f", "#4a2161", "#1d0a29"]
    readonly property list<color> copperCloth: ["#8a451b", "#683112", "#2b1205"]
    readonly property list<color> tealCloth: ["#0b676c", "#084e53", "#022124"]
    readonly property list<color> slateCloth: ["#4a4d50", "#35383b", "#141517"]
    readonly property list<color> plumCloth: ["#802463", "#5f1949", "#28081e"]
    readonly property list<color> flameCloth: ["#9a2416", "#74180e", "#300805"]
    readonly property list<color> onyxCloth: ["#2a2a30", "#1b1b20", "#08080a"]
    readonly property list<color> oliveCloth: ["#56621c", "#414b14", "#1a1f06"]
    // A replay or practice is played on blue.
    readonly property list<color> sideCloth: ["#24508f", "#14305e", "#071229"]
    readonly property color leather: "#33211a"
    readonly property color apron: "#1b130f"
    readonly property color apronEdge: "#090606"
    readonly property color panel: "#0d1d18"
    readonly property color panelTop: "#142c24"
    readonly property color raised: "#1c382e"
    readonly property color well: "#08110e"
    readonly property color scrim: "#c4020806"
    readonly property color paper: "#fbf6e9"
    readonly property color night: "#020d09"
    readonly property color shade: "#38021a10"

    readonly property color text: "#f8f2e2"
    readonly property color quietText: "#bcc4b4"
    readonly property color idleText: "#989188"
    readonly property color gold: "#f0d896"
    readonly property color brass: "#c9a04a"
    readonly property color darkBrass: "#7d5e22"
    readonly property color hairline: "#55c9a04a"
    readonly property color textOnGold: "#211603"
    readonly property color gain: "#8ff0b4"
    readonly property color loss: "#ffaaa0"
    readonly property color invitation: "#52f593"
    readonly property color focus: "#8fdcff"

    readonly property color go: "#12733f"
    readonly property color stop: "#a01d2b"
    readonly property color raise: "#8d5a08"
    readonly property color divide: "#1d549f"
    readonly property color neutral: "#2b2a2c"
    readonly property color giveUp: "#5d3a86"
    readonly property color bullion: "#e9b530"
    readonly property color ribbon: "#1b1a20"

    readonly property color blackSuit: "#17151c"
    readonly property color redSuit: "#c2112a"
    readonly property color blueSuit: "#1450b4"
    readonly property color greenSuit: "#0b7134"

    readonly property string titleFont: "Cinzel"
    readonly property string textFont: "Inter"
    readonly property int least: type(0, 12)
    readonly property int small: type(13, 12)
    readonly property int body: type(16, 14)
    readonly property int large: type(21, 16)
    readonly property int title: type(28, 20)

    readonly property int touch: px(50, 48)
    readonly property int gap: px(10, 6)

    function px(size: real, least: real): int {
        return Math.max(least, Math.round(size * unit));
    }

    // As `px`, for the size of text and of whatever holds text.
    function type(size: real, least: real): int {
        return Math.round(px(size, least) * textScale);
    }

    function cloth(colour: int): list<color> {
        switch (colour) {
        case ClothColour.Emerald:
            return emeraldCloth;
        case ClothColour.Teal:
            return tealCloth;
        case ClothColour.Copper:
            return copperCloth;
        case ClothColour.Flame:
            return flameCloth;
        case ClothColour.Wine:
            return wineCloth;
        case ClothColour.Plum:
            return plumCloth;
        case ClothColour.Violet:
            return violetCloth;
        case ClothColour.Slate:
            return slateCloth;
        case ClothColour.Onyx:
            return onyxCloth;
        }
        return oliveCloth;
    }

    function actionColour(action: int): color {
        switch (action) {
        case Action.Hit:
        case Action.Yes:
        case Action.Deal:
            return go;
        case Action.Stand:
        case Action.No:
            return stop;
        case Action.Double:
            return raise;
        case Action.Split:
        case Action.Repeat:
            return divide;
        case Action.Surrender:
            return giveUp;
        }
        return neutral;
    }

    function suitColour(suit: int): color {
        if (suit === Suit.Diamonds)
            return largeDeck ? blueSuit : redSuit;
        if (suit === Suit.Clubs)
            return largeDeck ? greenSuit : blackSuit;
        return suit === Suit.Hearts ? redSuit : blackSuit;
    }

    function resultColour(cents: real): color {
        return cents > 0 ? gain : cents < 0 ? loss : text;
    }
}
