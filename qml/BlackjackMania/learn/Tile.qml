import QtQuick
import "../controls"
import "../style"

// A button on the Learn page, with what it offers today.
Pressable {
    id: root

    required property string icon
    required property string detail
    // Only the next step is large and lit.
    property bool quiet: false

    width: parent.width
    height: Math.max(Theme.px(quiet ? 56 : 96, quiet ? 52 : 76), words.height + Theme.gap * 2)
    Accessible.description: detail

    Board {
        lit: root.quiet === root.down
        border.color: root.quiet ? Theme.darkBrass : Theme.gold
    }

    Drawing {
        id: disc

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        across: (root.quiet ? Theme.px(38, 34) : Theme.px(60, 46)) * Art.discPicture
        name: "disc"
        ink: root.available && !root.quiet ? Theme.go : Theme.neutral

        Drawing {
            anchors.centerIn: parent
            across: disc.across * 0.45
            name: "icons/" + root.icon
            ink: Theme.text
        }
    }

    Column {
        id: words

        x: disc.x + disc.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: arrow.x - x - Theme.gap / 2
        spacing: 2

        Title {
            width: parent.width
            wrapMode: Text.Wrap
            text: root.text
            size: root.quiet ? Theme.type(15, 13) : Theme.type(22, 17)
        }

        Paragraph {
            objectName: root.objectName + "-detail"
            text: root.detail
            size: root.quiet ? Theme.small : Theme.body
            lineHeight: 1
            color: Theme.quietText
            Accessible.ignored: true
        }
    }

    Drawing {
        id: arrow

        x: root.width - width - Theme.gap * 1.2
        anchors.verticalCenter: parent.verticalCenter
        across: Theme.px(20, 16)
        visible: root.available
        name: "icons/next"
    }
}
