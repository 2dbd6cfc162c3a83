import QtQuick

// Outside the opening hours. Only the operator's corner, which lies above it, takes a touch.
FocusScope {
    objectName: "closed"
    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Closed")

    Rectangle {
        anchors.fill: parent
        color: "black"
    }
}
