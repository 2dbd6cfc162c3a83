import QtQuick
import "../style"

Pressable {
    id: root

    property string icon
    property color tint: Theme.neutral
    property int diameter: Theme.touch - Theme.px(6, 6)
    property bool captioned: false
    property int captionSize: Theme.small

    width: Math.max(Theme.touch, diameter)
    height: captioned ? diameter + Math.round(captionSize * 1.75) : width
    ringRadius: captioned ? Theme.gap : width / 2

    Drawing {
        x: Math.round((root.width - width) / 2)
        y: Math.round(((root.captioned ? root.diameter + 2 : root.height) - height) / 2)
        across: root.diameter * Art.discPicture
        name: "disc"
        ink: !root.available ? Theme.neutral : root.down ? Qt.lighter(root.tint, 1.6) : root.tint
        opacity: root.available ? 1 : 0.45
        scale: root.down ? 0.92 : 1

        Drawing {
            anchors.centerIn: parent
            across: root.diameter * 0.52
            name: "icons/" + root.icon
            ink: Theme.text
        }
    }

    Label {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 1
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        visible: root.captioned
        text: root.captioned ? root.text : ""
        size: root.captionSize
        weight: 600
        color: root.available ? Theme.text : Theme.idleText
    }
}
