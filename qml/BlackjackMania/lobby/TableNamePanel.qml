import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

// Takes the name of a player's table.
NamePrompt {
    required property Backend backend
    required property Pages pages
    readonly property TableNaming naming: pages.lobby.naming

    title: qsTr("The table’s name")
    typing: pages.people.typing
    language: backend.preferences.language
    suggested: naming.suggested
    longest: naming.longest
    fault: naming.fault
    advice: {
        const taken = qsTr("One of your tables has that name already");
        return fault === NameFault.Taken ? taken : PlayerWords.nameAdvice(fault, naming.length, longest);
    }
    onEdited: name => naming.consider(name)
    onAccepted: naming.confirm()
}
