pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// A light line around a dark one, so that it shows on gold as well as on the dark panels.
Loader {
    id: root

    property real radius: Theme.gap
    readonly property int thickness: Theme.px(3, 2) * 2

    anchors.fill: parent
    z: 1
    active: parent.activeFocus && Input.byKeys
    sourceComponent: Rectangle {
        objectName: "focus-ring"
        radius: root.radius
        color: "transparent"
        border.color: Theme.night
        border.width: root.thickness

        Rectangle {
            anchors.fill: parent
            radius: root.radius
            color: "transparent"
            border.color: Theme.focus
            border.width: root.thickness / 2
        }
    }
}
