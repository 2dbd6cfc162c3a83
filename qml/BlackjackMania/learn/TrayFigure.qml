import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A discard tray, with room for the numbers beside its notches.
Item {
    id: root

    required property CountedShoe shoe
    property alias numbered: tray.numbered

    width: tray.width + Theme.small * 2
    Accessible.role: Accessible.Graphic
    Accessible.name: {
        const percent = Math.round(100 * shoe.discards / (shoe.decks * 52));
        return qsTr("The tray is %1 percent full.").arg(percent);
    }

    DiscardTray {
        id: tray

        anchors.horizontalCenter: parent.horizontalCenter
        height: root.height
        decks: root.shoe.decks
        cards: root.shoe.discards
    }
}
