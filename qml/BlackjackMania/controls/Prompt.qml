import QtQuick
import "../style"

// A small panel with a few words and the buttons that answer them.
Panel {
    id: root

    property alias text: words.text
    default property alias buttons: buttons.data

    closable: false
    wantedWidth: Theme.type(560, 440)
    wantedHeight: area.contentHeight + Theme.gap
    gist: text

    body: ScrollArea {
        id: area

        // The gist has told it all.
        Accessible.name: qsTr("Tab reaches the answers")

        Paragraph {
            id: words

            objectName: "prompt"
            horizontalAlignment: Text.AlignHCenter
        }
    }

    footer: Column {
        id: buttons

        width: parent.width
        spacing: Theme.gap
    }
}
