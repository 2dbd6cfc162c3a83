import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

// A hint or a verdict in full: the cause first, and then the costs and the chances.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Explanation it: pages.explainer.opened
    readonly property Verdict verdict: it.verdict

    component Note: Paragraph {
        visible: text !== ""
        size: Theme.type(14, 12)
        color: Theme.quietText
    }

    title: CoachWords.situation(verdict)
    wantedWidth: Theme.type(620, 560)
    wantedHeight: area.contentHeight + Theme.gap
    gist: CoachWords.spoken(it)

    ScrollArea {
        id: area

        spacing: Theme.gap * 1.4

        Paragraph {
            id: sentence

            objectName: "explanation"
            text: CoachWords.sentence(root.it)
            size: Theme.type(18, 15)
        }

        CausePicture {
            visible: !isMoney
            verdict: root.verdict
        }

        Thumb {
            text: CoachWords.thumb(root.verdict)
        }

        Note {
            text: CauseWords.departure(root.verdict)
        }

        Note {
            objectName: "exact-note"
            text: CoachWords.exactNote(root.it)
        }

        Section {
            visible: !root.verdict.turn && !root.it.isCounted
            title: qsTr("In figures")

            Note {
                text: qsTr("Chips won or lost over 100 such hands, staking one chip on each.")
            }

            MoneyBars {
                readonly property string text: {
                    const odds = [root.verdict.better, root.verdict.worse];
                    return odds.map(it => `${MoveWords.name(it.move)}. ${CoachWords.chances(it)}`).join(" ");
                }

                objectName: "chances"
                width: parent.width
                verdict: root.verdict
                withChances: true
            }

            Note {
                text: root.it.staked ? CoachWords.cost(root.verdict) : ""
            }

            Note {
                objectName: "side-note"
                text: CoachWords.sideNote(root.verdict)
            }

            Note {
                visible: root.verdict.cause === Cause.Insurance
                text: qsTr("These figures are for the insurance bet alone.")
            }

            Note {
                visible: root.verdict.better.move === Move.Split || root.verdict.worse.move === Move.Split
                text: qsTr("A split’s chances are an estimate, for its boxes together.")
            }
        }
    }
}
