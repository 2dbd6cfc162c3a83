import QtQuick
import BlackjackMania.Bridge
import "../layout"
import "../style"

// Moves one card: out of the shoe's mouth, to its place as that changes, over, and off to the tray.
QtObject {
    id: root

    required property HandsLayout layout
    required property FeltCard card
    required property int order
    required property bool swept
    // False while the felt cuts or the window is resized.
    required property bool animated

    readonly property TableLayout table: layout.table
    readonly property point rest: table.changing ? Qt.point(0, 0) : layout.cardCentre(card)
    property real restX
    property real restY
    property real dealt: 1
    property real faceUp: card.face.rank ? 1 : 0
    property real gone: swept ? 1 : 0
    property real lifted: 0
    // A folded spot shows no cards. They stay out of sight as they are swept away.
    property real folded: 0
    readonly property bool inFold: card.hand >= 0 && layout.laidAt(card.hand).fold >= 0
    property bool placed: false

    readonly property point inShoe: table.felt.alongShoe(0.42)
    readonly property point pastMouth: table.felt.alongShoe(1.9)
    readonly property real askew: (card.sideways ? -90 : 0) + Math.sin(order * 2.4 + 0.7) * 1.7
    readonly property real x: mix(curve(inShoe.x, pastMouth.x, restX), table.tray.x, gone)
    readonly property real peekShift: lifted * layout.cardHeight * 0.06
    readonly property real y: mix(curve(inShoe.y, pastMouth.y, restY), table.tray.y, gone) + peekShift
    // A card keeps the shoe's angle until it has cleared the mouth.
    readonly property real swung: Math.max(0, dealt - 0.15) / 0.85
    readonly property real rotation: mix(mix(table.felt.shoeAngle - 90, askew, swung), table.felt.trayAngle, gone)
    // A card turns over in the last part of its slide.
    readonly property real turned: Math.min(faceUp, Math.max(0, (dealt - 0.45) / 0.55), Math.max(0, 1 - gone * 1.4))

    readonly property NumberAnimation slide: NumberAnimation {
        target: root
        property: "dealt"
        from: 0
        to: 1
        duration: Motion.slide
        easing.type: Easing.OutSine
    }

    readonly property SequentialAnimation peek: SequentialAnimation {
        NumberAnimation {
            target: root
            property: "lifted"
            to: 1
            duration: Motion.peek * 0.4
            easing.type: Easing.OutQuad
        }
        PauseAnimation {
            duration: Motion.peek * 0.25
        }
        NumberAnimation {
            target: root
            property: "lifted"
            to: 0
            duration: Motion.peek * 0.35
            easing.type: Easing.InQuad
        }
    }

    function mix(from: real, to: real, share: real): real {
        return from + (to - from) * share;
    }

    function curve(from: real, past: real, to: real): real {
        return mix(mix(from, past, dealt), mix(past, to, dealt), dealt);
    }

    // A swept card leaves from where it lay, although its box has gone.
    function follow(): void {
        if (!swept && !table.changing) {
            restX = rest.x;
            restY = rest.y;
            folded = inFold ? 1 : 0;
        }
    }

    onRestChanged: follow()
    onInFoldChanged: follow()
    onSweptChanged: follow()
    Component.onCompleted: {
        follow();
        placed = true;
        if (animated) {
            dealt = 0;
            slide.start();
        }
    }

    Glide on restX {
        enabled: root.animated && root.placed
    }

    Glide on restY {
        enabled: root.animated && root.placed
    }

    Glide on folded {
        enabled: root.animated && root.placed
    }

    Glide on faceUp {
        enabled: root.animated
        duration: Motion.flip
    }

    Glide on gone {
        enabled: root.animated
        duration: Motion.sweep
    }
}
