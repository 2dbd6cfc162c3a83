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
    // What the operator is being asked about: an entry's number and words, or -1 for the whole board.
    property int doomed: -1
    property string question

    function ask(number: int, words: string): void {
        doomed = number;
        question = words;
        Speech.said(words);
    }

    title: qsTr("Match board")
    gist: status.text
    wantedWidth: Theme.type(720, 560)

    // Cancel takes the place of the button that asked, so a bouncing finger removes nothing.
    footer: [
        TextButton {
            objectName: "board-confirm"
            width: parent.width
            visible: root.question !== ""
            lit: true
            text: root.question
            onTriggered: {
                root.question = "";
                if (root.doomed < 0)
                    root.board.clear();
                else
                    root.board.remove(root.doomed);
            }
        },
        TextButton {
            objectName: root.question ? "board-cancel" : "board-clear"
            width: parent.width
            visible: !root.isEmpty
            text: root.question ? qsTr("Cancel") : qsTr("Clear the board")
            onTriggered: root.ask(-1, root.question ? "" : qsTr("Yes, remove every entry"))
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
                    onTriggered: root.ask(entry.row.number, qsTr("Yes, remove %1").arg(figure.text))
                }
            }
        }
    }
}
