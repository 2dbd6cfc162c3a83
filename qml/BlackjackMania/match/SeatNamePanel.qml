import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

// Takes the name of a person in a match.
NamePrompt {
    required property Backend backend
    required property Pages pages
    readonly property MatchSetup setup: pages.contest.setup

    title: qsTr("Who sits here?")
    typing: pages.people.typing
    language: backend.preferences.language
    suggested: setup.suggested
    longest: setup.longest
    fault: setup.fault
    advice: {
        const taken = qsTr("Someone in this match has that name already");
        return fault === NameFault.Taken ? taken : PlayerWords.nameAdvice(fault, setup.length, longest);
    }
    onEdited: name => setup.consider(name)
    onAccepted: setup.confirmName()
}
