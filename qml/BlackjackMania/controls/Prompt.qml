import QtQuick
import "../style"

// A small panel with a few words and the buttons that answer them.
Panel {
    id: root

    property alias text: words.text
    default property alias buttons: buttons.data

    closable: false
    wantedWidth: Theme.px(560, 440)
    wantedHeight: area.contentHeight + Theme.gap
    Accessible.description: text

    body: ScrollArea {
        id: area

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
