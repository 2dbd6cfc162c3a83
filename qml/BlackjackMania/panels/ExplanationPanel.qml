import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

// A hint or a verdict in full.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Explanation it: pages.explainer.opened

    component Note: Paragraph {
        size: Theme.px(14, 12)
        color: Theme.quietText
    }

    title: CoachWords.situation(it)
    wantedWidth: Theme.px(620, 560)
    wantedHeight: area.contentHeight + Theme.gap
    gist: sentence.text

    ScrollArea {
        id: area

        spacing: Theme.gap * 1.2

        Paragraph {
            id: sentence

            objectName: "explanation"
            text: `${CoachWords.ruling(root.it)} ${CoachWords.reason(root.it)}`
        }

        ChancesPicture {
            explanation: root.it
        }

        Thumb {
            explanation: root.it
            size: Theme.body
        }

        Note {
            objectName: "side-note"
            visible: text !== ""
            text: {
                if (root.it.reason === Reason.ExactCards)
                    return qsTr("Following the chart is never a mistake. The small difference counts as house edge.");
                return CoachWords.sideNote(root.it);
            }
        }

        Note {
            visible: root.it.reason === Reason.InsuranceLoses
            text: qsTr("The bars and averages are for the insurance bet alone. Without it, nothing is won or lost on it.")
        }

        Note {
            visible: root.it.better.action === Action.Split || root.it.worse.action === Action.Split
            text: qsTr("A split’s bar is an estimate, for its boxes together.")
        }

        Note {
            text: {
                const terms = [TermWords.average, TermWords.push];
                if (root.it.kind === HandKind.Soft)
                    terms.push(TermWords.soft);
                if (root.it.kind === HandKind.Hard)
                    terms.push(TermWords.hard);
                return terms.join(" ");
            }
        }
    }
}
