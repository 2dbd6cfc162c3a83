import QtQuick
import BlackjackMania.Bridge
import "../controls"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages

    title: qsTr("Leave the match?")
    closable: true
    text: qsTr("It ends here, and cannot be picked up again. Your purse stays as it was.")

    TextButton {
        objectName: "match-stay"
        width: parent.width
        lit: true
        text: qsTr("Play on")
        onTriggered: root.closed()
    }

    TextButton {
        objectName: "match-leave"
        width: parent.width
        text: qsTr("Leave the match")
        onTriggered: root.pages.contest.leave()
    }
}
