pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Two moves, each as a bar of its chances to win, push and lose.
Column {
    id: root

    required property Explanation explanation
    // The moves' names stand beside the bars, and not above them.
    property bool compact: false
    property int barHeight: Theme.px(26, 20)
    readonly property int size: Math.max(12, barHeight * 0.56)
    readonly property real inset: compact ? size * 7.6 : 0

    component Share: Label {
        required property real share

        height: root.barHeight
        text: share < 0.005 ? "" : Format.percent(share, 0)
        size: root.size
        weight: 700
    }

    component MoveBar: Item {
        id: move

        required property MoveOdds odds
        required property bool better

        width: root.width
        height: bar.y + bar.height

        Drawing {
            y: Math.round((name.height - height) / 2)
            across: root.size
            name: move.better ? "icons/yes" : root.explanation.reason === Reason.ExactCards ? "icons/minus" : "icons/no"
            ink: move.better ? Theme.gain : Theme.loss
        }

        Label {
            id: name

            x: Math.round(root.size * 1.25)
            height: root.compact ? root.barHeight : Math.round(root.size * 1.7)
            text: Words.action(move.odds.action)
            size: root.size
            weight: 600
        }

        Label {
            anchors.right: parent.right
            height: name.height
            visible: !root.compact
            text: qsTr("Ø %1 per 100").arg(CoachWords.perHundred(move.odds.value, root.explanation.decimals))
            size: root.size
            color: move.better ? Theme.gold : Theme.quietText
        }

        Rectangle {
            id: bar

            x: root.inset
            y: root.compact ? 0 : name.height
            width: root.width - x
            height: root.barHeight
            color: Theme.stop

            Rectangle {
                width: Math.round(bar.width * (move.odds.win + move.odds.push))
                height: bar.height
                color: Theme.divide
            }

            Rectangle {
                width: Math.round(bar.width * move.odds.win)
                height: bar.height
                color: Theme.go
            }

            // Lines part the shares for those who cannot tell the colours apart.
            Repeater {
                model: 2

                Rectangle {
                    required property int index

                    x: Math.round(bar.width * (move.odds.win + index * move.odds.push))
                    width: 1
                    height: x > win.x + win.width && x < lose.x ? bar.height : 4
                    color: Theme.well
                }
            }

            Rectangle {
                anchors.fill: parent
                border.color: move.better ? Theme.gold : Theme.darkBrass
                gradient: Gradient {
                    GradientStop {
                        position: 0
                        color: Qt.alpha(Theme.paper, 0.14)
                    }
                    GradientStop {
                        position: 0.5
                        color: "transparent"
                    }
                }
            }

            Share {
                id: win

                x: 4
                share: move.odds.win
            }

            Share {
                x: Math.round(bar.width * (move.odds.win + move.odds.push / 2) - width / 2)
                visible: width < bar.width * share + 8 && x > win.x + win.width + 3 && x + width < lose.x - 3
                share: move.odds.push
                weight: 450
            }

            Share {
                id: lose

                x: bar.width - width - 4
                share: move.odds.lose
            }
        }
    }

    component Heading: Label {
        required property int outcome

        height: parent.height
        text: Words.outcome(outcome)
        size: root.compact ? 12 : Theme.small
    }

    objectName: "chances"
    width: parent.width
    spacing: compact ? 1 : Theme.px(4, 2)
    Accessible.role: Accessible.Chart
    Accessible.name: `${CoachWords.chances(explanation.better)} ${CoachWords.chances(explanation.worse)}`

    MoveBar {
        odds: root.explanation.better
        better: true
    }

    MoveBar {
        odds: root.explanation.worse
        better: false
    }

    Item {
        x: root.inset
        width: root.width - x
        height: root.compact ? 13 : Theme.small * 1.4

        Heading {
            outcome: Outcome.Win
            color: Theme.gain
        }

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            outcome: Outcome.Push
            color: Theme.focus
        }

        Heading {
            anchors.right: parent.right
            outcome: Outcome.Lose
            color: Theme.loss
        }
    }
}
