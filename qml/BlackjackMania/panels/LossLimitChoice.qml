pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A limit binds for a day, so this only picks one. The panel has the button that confirms it.
Column {
    id: root

    required property LossTerms terms
    // -1 while nothing is picked.
    property real picked: -1

    function amount(cents: real): string {
        return cents ? Format.money(cents) : qsTr("No limit");
    }

    width: parent.width
    spacing: Theme.gap

    Choice {
        text: qsTr("Daily loss limit")
        perRow: 3

        Repeater {
            model: root.terms.choices

            Option {
                required property real modelData

                objectName: "limit-" + modelData / 100
                text: root.amount(modelData)
                lit: modelData === (root.picked < 0 ? root.terms.limit : root.picked)
                onTriggered: {
                    const chosen = root.terms.hoursUntilNext ? root.terms.nextLimit : root.terms.limit;
                    root.picked = modelData === chosen ? -1 : modelData;
                }
            }
        }
    }

    Paragraph {
        objectName: "limit-status"
        size: Theme.type(14, 12)
        color: Theme.quietText
        text: {
            const sentences = [qsTr("A lower limit applies at once, a higher one after 24 hours.")];
            if (root.terms.limit)
                sentences.push(qsTr("Lost today: %1.").arg(Format.money(root.terms.lost)));
            const next = qsTr("In %n hour(s): %1.", "", root.terms.hoursUntilNext).arg(root.amount(root.terms.nextLimit));
            if (root.terms.hoursUntilNext)
                sentences.push(next);
            return sentences.join(" ");
        }
    }
}
