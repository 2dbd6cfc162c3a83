pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A terminal's best matches of the day and of the week, side by side.
Column {
    id: root

    required property MatchBoard board
    required property int size
    readonly property bool isEmpty: board.week.length === 0

    component Ranking: Plaque {
        id: ranking

        required property string title
        required property list<BoardRow> rows
        readonly property string text: Array.from(rows, row => `${row.initials} ${Format.chips(row.chips)}`).join(", ")

        width: (root.width - Theme.gap) / 2
        height: root.size * (2.6 + 1.4 * Math.max(1, root.board.week.length))
        Accessible.role: Accessible.Paragraph
        Accessible.name: `${title}: ${text}`

        Title {
            x: root.size / 2
            width: ranking.width - x * 2
            height: root.size * 2.1
            horizontalAlignment: Text.AlignHCenter
            text: ranking.title
            size: Math.max(Theme.least, root.size * 0.85)
            fontSizeMode: Text.HorizontalFit
        }

        Label {
            y: root.size * 2.1
            width: ranking.width
            height: root.size * 1.4
            horizontalAlignment: Text.AlignHCenter
            visible: ranking.text === ""
            text: qsTr("Be the first")
            size: Math.max(Theme.least, root.size * 0.8)
            color: Theme.quietText
        }

        Repeater {
            model: ranking.rows.length

            Item {
                id: line

                required property int index
                readonly property BoardRow row: ranking.rows[index] ?? null

                x: root.size * 0.7
                y: root.size * (2.1 + index * 1.4)
                width: ranking.width - x * 2
                height: root.size * 1.4

                Label {
                    height: line.height
                    text: `${line.index + 1}.  ${line.row?.initials ?? ""}`
                    size: root.size
                    weight: 650
                    color: line.index ? Theme.text : Theme.gold
                }

                Label {
                    anchors.right: parent.right
                    height: line.height
                    text: Format.chips(line.row?.chips ?? 0)
                    size: root.size
                    color: line.index ? Theme.text : Theme.gold
                }
            }
        }
    }

    spacing: Theme.gap

    Title {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.WordWrap
        text: qsTr("The best matches")
        size: root.size
        Accessible.role: Accessible.Heading
        Accessible.name: text
    }

    Row {
        spacing: Theme.gap

        Ranking {
            objectName: "board-day"
            title: qsTr("Today")
            rows: Array.from(root.board.day)
        }

        Ranking {
            objectName: "board-week"
            title: qsTr("This week")
            rows: Array.from(root.board.week)
        }
    }
}
