pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"

// Whoever cannot reach the button has only to wait.
Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property ScreenCheck check: desk.screen
    readonly property bool isNew: backend.operator.home === Home.Welcome

    title: check.trial === Trial.Rotation ? qsTr("Keep the picture this way?") : qsTr("Keep the corrected touch?")
    text: qsTr("If you do nothing, the change is undone in %n second(s).", "", check.countdown)

    TextButton {
        objectName: "keep"
        width: parent.width
        lit: true
        text: root.isNew ? root.backend.venue.words.map(words => words.keep).join(" · ") : qsTr("Keep")
        onTriggered: root.check.keep()
    }

    TextButton {
        objectName: "undo-change"
        width: parent.width
        text: qsTr("Undo the change")
        onTriggered: root.closed()
    }
}
