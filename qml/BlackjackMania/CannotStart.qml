import QtQuick
import "controls"
import "style"

// Says why the game will not open, and goes away by itself.
Window {
    id: root

    required property string reason
    required property string folder

    title: qsTr("Blackjack Mania")
    color: Theme.panel
    width: 520
    height: 220
    visible: true

    Paragraph {
        anchors.fill: parent
        anchors.margins: 30
        horizontalAlignment: Text.AlignHCenter
        size: 18
        text: {
            if (root.reason === "busy")
                return qsTr("Blackjack Mania is already open.");
            if (root.reason === "too-new")
                return qsTr("Your saved game comes from a newer Blackjack Mania and has been left untouched. Please install the latest version.");
            return qsTr("The game cannot save to %1. Check that the folder can be written and that the disk is not full.").arg(root.folder);
        }
    }

    TapHandler {
        onTapped: root.close()
    }

    Timer {
        interval: root.reason === "busy" ? 2500 : 8000
        running: true
        onTriggered: root.close()
    }
}
