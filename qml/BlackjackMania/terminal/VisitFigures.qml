import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../panels"
import "../style"
import "../words"

// How a visit has gone. It judges the visitor's choices, and gives no advice.
Columns {
    id: root

    required property Statistics statistics
    property string reason
    property bool inDetail: true
    readonly property Figures figures: statistics.figures
    readonly property bool counted: !statistics.behind && figures.rounds > 0
    readonly property string spoken: {
        return counted ? [lead.text, qsTr("Net result"), net.text, luck, choices].join(" ") : reason;
    }
    readonly property string luck: {
        if (figures.luck > 0)
            return qsTr("The cards gave you %1 more than average ones would.").arg(Format.money(figures.luck));
        if (figures.luck < 0)
            return qsTr("The cards gave you %1 less than average ones would.").arg(Format.money(-figures.luck));
        return qsTr("The cards were just average.");
    }
    readonly property string choices: {
        if (!figures.decisions)
            return qsTr("You had no choice to make.");
        if (figures.correct === figures.decisions)
            return qsTr("Every choice you made was right. Well played!");
        return qsTr("Right choices: %1 of %2.").arg(Format.number(figures.correct, 0)).arg(Format.number(figures.decisions, 0));
    }

    columns: 1

    Column {
        width: root.cell
        spacing: Theme.gap / 2

        Paragraph {
            id: lead

            objectName: "summary-reason"
            horizontalAlignment: Text.AlignHCenter
            text: {
                const played = qsTr("You played %Ln round(s).", "", root.figures.rounds);
                return [root.reason, root.counted ? played : ""].filter(Boolean).join("\n");
            }
        }

        Label {
            id: net

            objectName: "summary-net"
            width: parent.width
            visible: root.counted
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            text: Format.result(root.figures.net)
            color: Theme.resultColour(root.figures.net)
            size: Theme.type(52, 32)
            weight: 700
        }

        Paragraph {
            objectName: "summary-luck"
            visible: root.counted
            horizontalAlignment: Text.AlignHCenter
            text: root.luck
        }

        Paragraph {
            objectName: "summary-choices"
            visible: root.counted
            horizontalAlignment: Text.AlignHCenter
            text: root.choices
            color: Theme.gold
            weight: 600
        }
    }

    Breakdown {
        width: root.cell
        visible: root.counted && root.inDetail
        figures: root.figures
    }
}
