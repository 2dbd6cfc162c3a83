pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// A light line around a dark one, so that it shows on gold as well as on the dark panels.
Loader {
    id: root

    property real radius: Theme.gap

    anchors.fill: parent
    z: 1
    active: parent.activeFocus && Input.byKeys
    sourceComponent: Rectangle {
        objectName: "focus-ring"
        radius: root.radius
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
}
