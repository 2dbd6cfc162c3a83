import QtQuick
import "../style"

// A light line around a dark one, so that it shows on gold as well as on the dark panels.
Rectangle {
    id: root

    objectName: "focus-ring"
    anchors.fill: parent
    z: 1
    visible: parent.activeFocus && Input.byKeys
    radius: Theme.gap
    color: "transparent"
    border.color: Theme.night
    border.width: light.border.width * 2

    Rectangle {
        id: light

        anchors.fill: parent
        radius: root.radius
        color: "transparent"
        border.color: Theme.focus
        border.width: Theme.px(3, 2)
    }
}
