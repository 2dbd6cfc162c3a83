import QtQuick
import BlackjackMania.Bridge

// Outside the opening hours. Only the operator's corner, which lies above it, takes a touch.
FocusScope {
    required property Backend backend
    required property Pages pages

    objectName: "closed"
    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Closed")

    Rectangle {
        anchors.fill: parent
        color: "black"
    }
}
