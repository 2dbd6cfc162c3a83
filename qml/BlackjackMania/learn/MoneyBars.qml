pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Two moves: what each stakes, and what it wins or loses in the long run. The better bar always ends further right.
Column {
    id: root

    required property Verdict verdict
    property int size: Theme.type(15, 12)
    property bool withChances: false
    readonly property real least: Math.min(0, verdict.worse.value)
    readonly property real span: Math.max(0, verdict.better.value) - least || 1
    readonly property real nameWidth: Math.max(better.nameWidth, worse.nameWidth) + size * 2.9
    readonly property real figureWidth: size * (3.2 + verdict.decimals * 0.7)

    component MoveBar: Column {
        id: move

        required property MoveOdds odds
        required property bool best
        readonly property real nameWidth: name.implicitWidth

        width: root.width
        Accessible.role: Accessible.Paragraph
        Accessible.name: `${name.text}: ${figure.text}. ${chances.text}`
        Accessible.ignored: !root.withChances

        Item {
            width: parent.width
            height: root.size * 1.6

            Label {
                id: name

                height: parent.height
                text: MoveWords.name(move.odds.move)
                size: root.size
                weight: move.best ? 700 : 450
                color: move.best ? Theme.gold : Theme.quietText
            }

            Repeater {
                model: move.odds.stakes

                Drawing {
                    required property int index

                    x: root.nameWidth - root.size * (2.5 - index * 0.8)
                    y: Math.round((name.height - height) / 2)
                    across: root.size * 1.25 * Art.discPicture
                    name: "disc"
                    ink: Theme.bullion
                }
            }

            Item {
                id: track

                readonly property real zero: Math.round(-root.least / root.span * width)

                x: root.nameWidth
                width: parent.width - x - root.figureWidth
                height: parent.height

                Rectangle {
                    x: move.odds.value < 0 ? track.zero - width : track.zero
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.abs(move.odds.value) / root.span * track.width
                    height: root.size
                    color: move.odds.value < 0 ? Theme.loss : Theme.gain
                    opacity: move.best ? 1 : 0.6
                }

                Rectangle {
                    x: track.zero
                    width: 1
                    height: parent.height
                    color: Theme.paper
                }
            }

            Label {
                id: figure

                anchors.right: parent.right
                height: parent.height
                text: CoachWords.perHundred(move.odds.value, root.verdict.decimals)
                size: root.size
                weight: 700
                color: Theme.resultColour(move.odds.value)
            }
        }

        Paragraph {
            id: chances

            bottomPadding: Theme.gap / 2
            visible: root.withChances && move.odds.stakes > 0
            text: CoachWords.chances(move.odds)
            size: Theme.small
            color: Theme.quietText
            Accessible.ignored: true
        }
    }

    MoveBar {
        id: better

        odds: root.verdict.better
        best: true
    }

    MoveBar {
        id: worse

        odds: root.verdict.worse
        best: false
    }
}
