import QtQuick
import "../style"

Pressable {
    id: root

    property bool lit: false
    property int size: Theme.body

    implicitWidth: Math.max(Theme.touch, caption.implicitWidth + Theme.gap * 3)
    implicitHeight: Math.max(Theme.touch, caption.contentHeight + (Theme.textScale > 1 ? Theme.gap : 0))
    opacity: available ? 1 : 0.5

    Plaque {
        anchors.fill: parent
        border.color: root.lit ? Theme.gold : Theme.darkBrass
        gradient: Gradient {
            GradientStop {
                position: 0
                color: root.lit ? (root.down ? Theme.brass : Theme.gold) : root.down ? Theme.go : Theme.raised
            }
            GradientStop {
                position: 1
                color: root.lit ? Theme.brass : Theme.panelTop
            }
        }
    }

    Label {
        id: caption

        anchors.fill: parent
        anchors.margins: 4
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.WordWrap
        text: root.text
        size: root.size
        weight: 600
        color: root.lit ? Theme.textOnGold : Theme.text
    }
}
