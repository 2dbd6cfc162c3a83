pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../motion"
import "../style"

// The standings, large enough to read from across a room. A column is ranked; a row follows the spots.
Item {
    id: root

    required property Contest contest
    required property bool isColumn
    readonly property int seated: contest.seats.filter(seat => seat.name).length
    readonly property int cellWidth: isColumn ? width : (width - Theme.gap * 2) / 3
    readonly property int cellHeight: {
        return Math.min(cellWidth * 0.62, isColumn ? (height + Theme.gap) / Math.max(1, seated) - Theme.gap : height);
    }

    objectName: "standings"
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: MatchWords.standings(contest)

    Repeater {
        model: root.contest.seatsModel

        ScoreRow {
            x: root.isColumn ? 0 : row.seat * (width + Theme.gap)
            y: root.isColumn ? row.rank * (height + Theme.gap) : Math.round((root.height - height) / 2)
            width: root.cellWidth
            height: root.cellHeight
            isLastRound: root.contest.isLastRound && !root.contest.finished

            Glide on y {
                enabled: Motion.moving
            }
        }
    }
}
