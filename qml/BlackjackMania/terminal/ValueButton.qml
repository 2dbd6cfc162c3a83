pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"

// A name and its present value. A tap opens the page that changes it.
Pressable {
    id: root

    property string name
    // The set-up lights what must be done next.
    property bool lit: false

    width: parent.width
    height: Math.max(Theme.touch, caption.height + Theme.gap * 1.5, value.height + Theme.gap * 1.5)
    Accessible.name: `${name}: ${text}`

    Plaque {
        anchors.fill: parent
        color: root.down ? Theme.go : Theme.panelTop
        border.color: root.lit ? Theme.gold : Theme.darkBrass
        border.width: root.lit ? 3 : 1
    }

    Label {
        id: caption

        x: Theme.gap * 1.4
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Math.ceil(implicitWidth), Math.round(root.width * 0.52))
        wrapMode: Text.Wrap
        text: root.name
    }

    Label {
        id: value

        x: caption.x + caption.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: arrow.x - x - Theme.gap / 2
        horizontalAlignment: Text.AlignRight
        wrapMode: Text.Wrap
        text: root.text
        weight: 600
        color: Theme.gold
    }

    Drawing {
        id: arrow

        x: root.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        across: Theme.px(16, 14)
        name: "icons/next"
        ink: Theme.quietText
    }
}
