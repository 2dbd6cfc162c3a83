import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// What the table being built costs, and the buttons that keep it.
Grid {
    id: root

    required property TableEditor editor
    readonly property bool inOneRow: width > Theme.type(520, 420)
    readonly property real buttonsWidth: inOneRow ? Math.min(width * 0.5, Theme.type(440, 300)) : width

    width: parent.width
    columns: inOneRow ? 2 : 1
    spacing: Theme.gap
    verticalItemAlignment: Grid.AlignVCenter

    Paragraph {
        objectName: "draft-cost"
        width: root.inOneRow ? root.width - root.buttonsWidth - root.spacing : root.width
        text: {
            const lasts = root.editor.table.rules.penetration > 0;
            const pattern = lasts ? qsTr("Returns %1 from a full shoe.") : qsTr("Returns %1.");
            const returns = pattern.arg(Format.percent(root.editor.bestReturn, 2));
            return `${returns} ${RuleWords.cost(root.editor.cost)}`;
        }
        size: Theme.type(16, 12)
        weight: 600
        color: Theme.gold
    }

    Row {
        spacing: Theme.gap

        TextButton {
            objectName: "save-table"
            width: Math.floor((root.buttonsWidth - Theme.gap) * 0.42)
            available: root.editor.maySave
            text: qsTr("Save")
            onTriggered: root.editor.save()
        }

        TextButton {
            objectName: "play-rules"
            width: Math.floor((root.buttonsWidth - Theme.gap) * 0.58)
            lit: true
            available: root.editor.mayPlay
            text: qsTr("Play here")
            onTriggered: root.editor.play()
        }
    }
}
