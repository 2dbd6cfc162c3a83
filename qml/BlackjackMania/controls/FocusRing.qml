import QtQuick
import "../style"

Rectangle {
    objectName: "focus-ring"
    anchors.fill: parent
    z: 1
    visible: parent.activeFocus && (Input.fingers?.byKeys ?? true)
    radius: Theme.gap
    color: "transparent"
    border.color: Theme.focus
    border.width: Theme.px(3, 2)
}
