import QtQuick
import "../style"

Column {
    id: root

    property string title

    width: parent.width
    spacing: Theme.gap

    Item {
        width: root.width
        height: heading.height

        Title {
            id: heading

            width: Math.min(implicitWidth, root.width)
            wrapMode: Text.WordWrap
            text: root.title
            size: Theme.type(17, 14)
            Accessible.role: Accessible.Heading
            Accessible.name: text
        }

        Rectangle {
            x: heading.width + Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x
            height: 1
            color: Theme.hairline
        }
    }
}
