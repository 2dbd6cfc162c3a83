pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../style"

// The table being built: its looks, and beside or under them its rules.
Grid {
    id: root

    required property TableEditor editor
    readonly property real ruleWidth: Theme.type(280, 250)

    columns: width > ruleWidth * 2.4 ? 2 : 1
    spacing: Theme.gap * 2.4

    DraftLooks {
        id: looks

        width: root.columns > 1 ? Math.round(Math.max(root.ruleWidth, root.width * 0.24)) : root.width
        editor: root.editor
        roomy: rules.columns > 1 && root.columns > 1
    }

    Grid {
        id: rules

        // The first column is wider, because it holds the five numbers of decks.
        readonly property real extra: columns > 1 ? root.ruleWidth * 0.3 : 0
        readonly property real cell: (width - extra - columnSpacing * (columns - 1)) / columns

        width: root.columns > 1 ? root.width - looks.width - root.spacing : root.width
        columns: Math.max(1, Math.min(3, Math.floor(width / root.ruleWidth)))
        columnSpacing: Theme.gap * 2
        rowSpacing: Theme.gap * 1.8

        Repeater {
            model: root.editor.rowsModel

            RuleChoice {
                required property int index

                width: Math.floor(rules.cell + (index % rules.columns ? 0 : rules.extra))
                editor: root.editor
            }
        }
    }
}
