import QtQuick
import "../controls"
import "../style"

// The ground of whatever the coach lays on the table or the page.
Plaque {
    id: root

    property bool lit: false

    anchors.fill: parent
    border.color: lit ? Theme.gold : Theme.brass
    gradient: Gradient {
        GradientStop {
            position: 0
            color: root.lit ? Theme.raised : Theme.panelTop
        }
        GradientStop {
            position: 1
            color: root.lit ? Theme.panelTop : Theme.well
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: 4
        radius: root.radius - 3
        visible: root.height > 90
        color: "transparent"
        border.color: Theme.hairline
    }
}
