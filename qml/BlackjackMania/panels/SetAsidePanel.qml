import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Asks before a player is removed, or starts afresh.
Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Players players: pages.people.players
    readonly property string question: {
        if (players.afresh)
            return qsTr("%1 gets a new purse, and an empty history, statistics and progress. The settings, the table and the loss limit stay, and so does today’s loss.");
        return qsTr("%1 leaves the list of players.");
    }

    closable: true
    title: players.afresh ? qsTr("Start afresh?") : qsTr("Remove the player?")
    text: {
        const kept = qsTr("Nothing is deleted. The old data is set aside: to get it back, open Settings, then Players, and choose “Bring back”.");
        return `${question.arg(players.leaving.name)}\n\n${kept}`;
    }

    Row {
        width: parent.width
        spacing: Theme.gap

        TextButton {
            objectName: "set-aside-cancel"
            width: Math.floor((parent.width - parent.spacing) / 2)
            text: qsTr("Cancel")
            onTriggered: root.closed()
        }

        TextButton {
            objectName: "set-aside-confirm"
            width: Math.floor((parent.width - parent.spacing) / 2)
            lit: true
            text: root.players.afresh ? qsTr("Start afresh") : qsTr("Remove")
            onTriggered: root.players.confirm()
        }
    }
}
