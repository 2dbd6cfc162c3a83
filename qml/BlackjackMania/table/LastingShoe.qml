pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// What a lasting shoe shows: the shoe goes down, the tray fills, and the cut card comes out.
// A felt without furniture has only a small tray.
Item {
    id: root

    required property TableLayout layout
    required property Felt felt
    required property Item overCards
    required property bool animated
    required property bool trayCovered
    // The felt loses its shoe a moment before this item goes.
    property FeltShoe shoe: felt.shoe
    readonly property rect trayArea: layout.felt.fillingTray
    readonly property string decksUnseen: Format.number(shoe.halfDecks / 2, shoe.halfDecks % 2)

    Binding on shoe {
        when: root.felt.shoe !== null
        value: root.felt.shoe
        restoreMode: Binding.RestoreNone
    }

    ShoeContents {
        parent: root.overCards
        x: Math.round(root.layout.felt.shoe.x)
        y: Math.round(root.layout.felt.shoe.y)
        z: 1
        visible: root.layout.furnished
        rotation: root.layout.felt.shoeAngle
        shoe: root.shoe
        grain: root.layout.cardHeight / 175
        animated: root.animated
    }

    DiscardTray {
        id: tray

        objectName: "shoe-gauge"
        x: root.trayArea.x
        y: root.trayArea.y
        height: root.trayArea.height
        visible: root.layout.felt.hasTray && !root.trayCovered
        decks: root.shoe.decks
        cards: root.shoe.inTray
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: qsTr("Decks unseen: %1").arg(root.decksUnseen)

        // So small a tray cannot be judged to half a deck.
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(16 * tray.grain)
            visible: root.layout.counted && tray.height < 110 && !root.shoe.isCutCardOut
            text: root.decksUnseen
            size: 12
            weight: 700
            style: Text.Outline
            styleColor: Theme.night
        }

        Glide on cards {
            enabled: root.animated
            duration: Motion.sweep * 2
        }
    }

    Drawing {
        id: cutCard

        readonly property real length: root.trayArea.height * (root.layout.furnished ? 0.55 : 0.5)
        // From 0 in the shoe's mouth to 1 on the tray, where it waits for the shuffle.
        property real way: root.shoe.isCutCardOut ? 1 : 0
        readonly property point from: root.layout.felt.alongShoe(0.5)
        readonly property real pileTop: tray.y + tray.floor - tray.pile - 24 * tray.grain

        objectName: "cut-card"
        x: Math.round(from.x + (tray.x + tray.width / 2 - from.x) * way - width / 2)
        y: Math.round(from.y + (pileTop - from.y) * way - height / 2)
        across: length * Art.cardPictureWidth
        down: length * Art.cardPictureHeight
        visible: root.shoe.isCutCardOut && tray.visible
        rotation: 78 * way
        name: "lasting/cut-card"
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: qsTr("The cut card is out. The dealer will shuffle before the next round.")
        onVisibleChanged: if (visible && root.felt.phase === Phase.Dealing)
            Speech.said(Accessible.name)

        Glide on way {
            enabled: root.animated
            duration: Motion.slide * 2
        }
    }
}
