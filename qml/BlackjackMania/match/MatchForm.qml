pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The lobby's tab for a match: the three seats, and the results to beat.
Column {
    id: root

    required property Contest contest
    required property bool showsRules
    required property bool showsBoard
    readonly property MatchSetup setup: contest.setup

    spacing: Theme.gap * 2

    Grid {
        id: seats

        readonly property real tallest: Math.max(0, ...Array.from(children, seat => seat.implicitHeight))

        columns: root.width > Theme.type(900, 700) ? 3 : 1
        spacing: Theme.gap

        Repeater {
            model: root.setup.seatsModel

            SeatChoice {
                width: Math.floor((root.width - seats.spacing * (seats.columns - 1)) / seats.columns)
                height: seats.columns > 1 ? seats.tallest : implicitHeight
                setup: root.setup
            }
        }
    }

    MatchRules {
        visible: root.showsRules
        setup: root.setup
    }

    Leaderboard {
        x: Math.round((root.width - width) / 2)
        width: Math.min(root.width, size * 30)
        visible: root.showsBoard && !isEmpty
        board: root.contest.board
        size: Theme.type(21, 14)
    }

    Section {
        objectName: "match-bests"
        visible: root.setup.bests.length > 0
        title: qsTr("Your best results")

        Repeater {
            model: root.setup.bestsModel

            Figure {
                required property BestResult row
                required property int index

                objectName: `best-${index + 1}`
                name: `${index + 1}. ${Format.time(row.time)}`
                text: Format.chips(row.chips)
                ink: index ? Theme.text : Theme.gold
            }
        }
    }
}
