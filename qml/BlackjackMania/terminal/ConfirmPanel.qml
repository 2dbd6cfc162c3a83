import QtQuick
import BlackjackMania.Bridge
import "../controls"

// Asks before anything drastic in the operator's menu.
Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Operator operator: backend.operator
    // The question, what follows from it, and the answer that goes ahead.
    readonly property list<string> words: {
        switch (operator.question) {
        case Command.Close:
            const closing = qsTr("The visitor may finish the round in play. Then the visit ends, and the screen stays black until you open it again in this menu.");
            return [qsTr("Close the terminal?"), closing, qsTr("Close the terminal")];
        case Command.Restart:
            const restarting = qsTr("The whole computer starts again. A round in play is kept.");
            return [qsTr("Restart the terminal?"), restarting, qsTr("Restart")];
        case Command.ShutDown:
            const shuttingDown = qsTr("The computer switches off, and only its power button starts it again. A round in play is kept.");
            return [qsTr("Shut the terminal down?"), shuttingDown, qsTr("Shut down")];
        }
        const exiting = qsTr("No touch can start it again: that takes a keyboard, or a restart of the computer.");
        return [qsTr("Exit the game?"), exiting, qsTr("Exit the game")];
    }

    closable: true
    title: words[0]
    text: words[1]

    TextButton {
        objectName: "confirm"
        width: parent.width
        text: root.words[2]
        onTriggered: root.operator.confirm()
    }

    TextButton {
        objectName: "cancel"
        width: parent.width
        lit: true
        text: qsTr("Cancel")
        onTriggered: root.closed()
    }
}
