import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

// Takes a player's name.
NamePrompt {
    required property Backend backend
    required property Pages pages
    readonly property Naming naming: pages.people.naming

    title: {
        if (naming.purpose === NamePurpose.Add)
            return qsTr("New player");
        return naming.purpose === NamePurpose.Rename ? qsTr("New name") : qsTr("Restore as");
    }
    typing: pages.people.typing
    language: backend.preferences.language
    suggested: naming.suggested
    longest: naming.longest
    fault: naming.fault
    advice: PlayerWords.nameAdvice(fault, naming.length, longest)
    onEdited: name => naming.consider(name)
    onAccepted: naming.confirm()
}
