import QtQuick
import "../style"

// A name on the left, its value on the right.
Item {
    id: root

    property string name
    property string text
    property color ink: Theme.text

    width: parent.width
    height: Math.max(caption.height, value.height)
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${name}: ${text}`

    Label {
        id: caption

        anchors.verticalCenter: parent.verticalCenter
        width: value.x - Theme.gap
        wrapMode: Text.WordWrap
        text: root.name
        color: Theme.quietText
    }

    Label {
        id: value

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        text: root.text
        weight: 600
        color: root.ink
    }
}
