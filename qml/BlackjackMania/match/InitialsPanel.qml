import QtQuick
import BlackjackMania.Bridge
import "../controls"

// Takes the initials for a terminal's board.
NamePrompt {
    required property Backend backend
    required property Pages pages
    readonly property MatchBoard board: pages.contest.board

    title: qsTr("Your initials")
    typing: pages.people.typing
    language: backend.preferences.language
    suggested: ""
    capitals: true
    longest: board.longest
    fault: board.fault
    advice: {
        const usual = qsTr("Up to three letters. Everyone will see them.");
        return fault === NameFault.NotText ? qsTr("Only letters, please") : usual;
    }
    onEdited: name => board.consider(name)
    onAccepted: board.sign()
}
