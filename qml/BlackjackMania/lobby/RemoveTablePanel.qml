import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Asks before one of the player's tables is removed.
Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property TableEditor editor: pages.lobby.editor

    closable: true
    title: qsTr("Remove the table?")
    text: qsTr("The table “%1” leaves your list. The rounds that you played there stay in your history, and your progress stays too.").arg(RuleWords.title(editor.table))

    Row {
        width: parent.width
        spacing: Theme.gap

        TextButton {
            objectName: "remove-table-cancel"
            width: Math.floor((parent.width - parent.spacing) / 2)
            text: qsTr("Cancel")
            onTriggered: root.closed()
        }

        TextButton {
            objectName: "remove-table-confirm"
            width: Math.floor((parent.width - parent.spacing) / 2)
            lit: true
            text: qsTr("Remove")
            onTriggered: root.editor.remove()
        }
    }
}
