pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A table in the lobby: its picture, how it differs from the one being played, and its cost.
Item {
    id: root

    required property Offer row
    readonly property bool isSaved: row.table.number > 0
    readonly property real changeRoom: isSaved ? change.height + 4 : 0
    readonly property real padding: Theme.px(12, 10)

    signal triggered
    signal askedToChange

    function said(difference: Difference): string {
        const statement = RuleTerms.about(difference.key, row.table.rules).statement;
        if (difference.gain === 0)
            return statement;
        return (difference.gain > 0 ? qsTr("%1, which helps you") : qsTr("%1, which helps the house")).arg(statement);
    }

    implicitHeight: rules.y + rules.height + Theme.gap + price.height + changeRoom

    Pressable {
        id: card

        objectName: "table-" + root.row.key
        width: root.width
        height: root.height - root.changeRoom
        available: root.row.open
        opacity: available ? 1 : 0.5
        ringRadius: 0
        text: {
            const words = note.visible ? [note.text] : Array.from(root.row.differences, root.said);
            return `${[picture.title, ...words].join(". ")}. ${price.text}`;
        }
        Accessible.role: Accessible.RadioButton
        Accessible.checkable: true
        Accessible.checked: root.row.current
        onTriggered: root.triggered()

        Rectangle {
            anchors.fill: parent
            color: card.down || root.row.current ? Theme.raised : Theme.panelTop
        }

        TablePicture {
            id: picture

            width: root.width
            table: root.row.table
            inset: root.row.current ? mark.x + mark.width : Theme.gap
        }

        Column {
            id: rules

            x: root.padding
            y: picture.height + Theme.gap * 0.8
            width: root.width - x * 2
            spacing: 1

            Label {
                id: note

                width: parent.width
                visible: root.row.differences.length === 0
                wrapMode: Text.Wrap
                lineHeight: 1.1
                text: {
                    const same = qsTr("The same rules as where you play");
                    return root.row.current ? RuleTerms.summary(root.row.table.rules) : same;
                }
                size: Theme.small
                color: Theme.quietText
            }

            Repeater {
                model: root.row.differencesModel

                RuleDifference {
                    required property Difference row

                    text: RuleTerms.about(row.key, root.row.table.rules).statement
                    gain: row.gain
                }
            }
        }

        TablePrice {
            id: price

            x: root.padding
            y: card.height - height
            width: root.width - x * 2
            offer: root.row
        }

        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: root.row.current ? Theme.gold : Theme.darkBrass
            border.width: root.row.current ? 3 : 1
        }

        Tick {
            id: mark

            x: Theme.gap
            y: x
            visible: root.row.current
        }
    }

    TextButton {
        id: change

        objectName: visible ? "change-" + root.row.key : ""
        anchors.bottom: parent.bottom
        width: root.width
        visible: root.isSaved
        text: qsTr("Change, copy or remove")
        size: Theme.type(14, 12)
        Accessible.name: `${picture.title}: ${text}`
        onTriggered: root.askedToChange()
    }
}
