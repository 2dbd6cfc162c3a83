pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The operator's view of the match board: remove one entry, or all of them.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property MatchBoard board: pages.contest.board
    readonly property bool isEmpty: board.everyone.length === 0
    property bool asking: false

    title: qsTr("Match board")
    gist: status.text
    wantedWidth: Theme.type(720, 560)

    footer: [
        TextButton {
            objectName: "board-clear-confirm"
            width: parent.width
            visible: root.asking
            text: qsTr("Yes, remove every entry")
            onTriggered: {
                root.asking = false;
                root.board.clear();
            }
        },
        TextButton {
            objectName: "board-clear"
            width: parent.width
            visible: !root.isEmpty
            text: root.asking ? qsTr("Keep the entries") : qsTr("Clear the board")
            onTriggered: root.asking = !root.asking
        }
    ]

    ScrollArea {
        spacing: Theme.gap

        Paragraph {
            id: status

            objectName: "board-status"
            text: {
                if (root.isEmpty)
                    return qsTr("Nobody is on the board this week.");
                return qsTr("These are this week’s entries. The board starts afresh each Monday.");
            }
            color: Theme.quietText
        }

        Repeater {
            model: root.board.everyoneModel

            Item {
                id: entry

                required property BoardRow row

                width: parent.width
                height: Math.max(Theme.touch, figure.height)

                Figure {
                    id: figure

                    anchors.verticalCenter: parent.verticalCenter
                    width: remove.x - Theme.gap
                    name: Format.time(entry.row.time)
                    text: `${entry.row.initials} · ${Format.chips(entry.row.chips)}`
                }

                RoundButton {
                    id: remove

                    objectName: `board-remove-${entry.row.number + 1}`
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    icon: "clear"
                    text: qsTr("Remove %1").arg(figure.text)
                    onTriggered: root.board.remove(entry.row.number)
                }
            }
        }
    }
}
