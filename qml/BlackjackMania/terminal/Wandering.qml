import QtQuick
import "../style"

// A dark screen whose content steps to a new place now and then: no pixel stays lit, and
// nothing is drawn between the steps.
FocusScope {
    id: root

    property int step: 0
    property bool wide: false
    property real wantedWidth: wide ? Theme.px(900, 760) : Theme.px(560, 340)
    default property alias content: column.data

    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Canvas

    Rectangle {
        anchors.fill: parent
        color: Theme.night
    }

    Column {
        id: column

        objectName: "wanderer"
        x: Math.round((root.width - width) * (0.5 + 0.48 * Math.sin(root.step * 2.4)))
        y: Math.round(Math.max(0, root.height - height * scale) * (0.5 + 0.48 * Math.sin(root.step * 1.7)))
        z: 1
        width: Math.min(root.width * 0.86, root.wantedWidth)
        spacing: Theme.gap
        // A venue may have more to say than a small screen holds.
        scale: Math.min(1, root.height / Math.max(1, height))
        transformOrigin: Item.Top
    }

    Timer {
        objectName: "wander-timer"
        interval: 12000
        running: true
        repeat: true
        onTriggered: root.step++
    }
}
