pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One rule's choices, each with what it would do to the return.
Column {
    id: root

    required property TableEditor editor
    required property RuleRow row

    spacing: 3

    Choice {
        text: RuleTerms.about(root.row.key, root.editor.table.rules).question
        // Rows are as even as they can be.
        perRow: {
            const count = root.row.options.length, most = Math.max(1, Math.floor(width / Theme.type(62, 58)));
            return Math.ceil(count / Math.ceil(count / most));
        }

        Repeater {
            model: root.row.optionsModel

            Option {
                required property RuleOption row
                required property int index
                readonly property string answer: RuleTerms.about(root.row.key, row.example).answer
                readonly property string change: {
                    if (Math.abs(row.gain) < 0.00005)
                        return Format.percent(0, 2);
                    return (row.gain > 0 ? "+" : "") + Format.percent(row.gain, 2);
                }

                objectName: "rule-" + row.name
                text: answer + (lit || root.row.key === "penetration" ? "" : "\n" + change)
                size: Theme.type(13, 12)
                lit: row.chosen
                onTriggered: root.editor.change(root.row.key, index)
            }
        }
    }

    Paragraph {
        text: RuleTerms.about(root.row.key, root.editor.table.rules).hint
        size: Theme.small
        color: Theme.quietText
    }
}
