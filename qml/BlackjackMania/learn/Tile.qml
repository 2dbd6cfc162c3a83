import QtQuick
import "../controls"
import "../style"

// A large button on the Learn page, with what it offers today.
Pressable {
    id: root

    required property string icon
    required property string detail
    property color tint: Theme.divide
    property bool lit: false

    width: parent.width
    height: Math.max(Theme.px(80, 64), words.height + Theme.gap * 2)
    Accessible.description: detail

    Board {
        lit: root.lit !== root.down
        border.color: root.lit ? Theme.gold : Theme.darkBrass
    }

    Drawing {
        id: disc

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        across: Theme.px(52, 42) * Art.discPicture
        name: "disc"
        ink: root.available ? root.tint : Theme.neutral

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
            text: root.text
            size: Theme.px(19, 15)
        }

        Paragraph {
            objectName: root.objectName + "-detail"
            text: root.detail
            size: Theme.px(14, 12)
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
