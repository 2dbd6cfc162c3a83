import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../panels"
import "../style"
import "../words"

// For a visitor whose money or time has run out. It judges their choices, and gives no advice.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Statistics statistics: pages.statistics
    readonly property Figures figures: statistics.figures
    readonly property bool counted: !statistics.behind && figures.rounds > 0
    readonly property string reason: {
        if (backend.kiosk.ending === Ending.Money)
            return qsTr("Your play money has run out.");
        return qsTr("Your time is up.");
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

    objectName: "summary"
    title: qsTr("Thanks for playing")
    closable: false
    wantedWidth: low ? Theme.type(900, 760) : Theme.type(580, 460)
    wantedHeight: area.contentHeight + Theme.gap
    gist: counted ? [lead.text, qsTr("Net result"), net.text, luck, choices].join(" ") : lead.text

    body: ScrollArea {
        id: area

        spacing: Theme.gap

        Columns {
            id: columns

            columns: root.low && root.counted && width > 520 ? 2 : 1

            Column {
                width: columns.cell
                spacing: Theme.gap / 2

                Paragraph {
                    id: lead

                    objectName: "summary-reason"
                    horizontalAlignment: Text.AlignHCenter
                    text: {
                        const played = qsTr("You played %Ln round(s).", "", root.figures.rounds);
                        return root.counted ? `${root.reason}\n${played}` : root.reason;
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
                width: columns.cell
                visible: root.counted
                figures: root.figures
            }
        }

        VenueText {
            objectName: "contact"
            text: root.backend.venue.words.find(words => words.language === root.backend.preferences.language).contact
        }
    }

    footer: TextButton {
        objectName: "summary-done"
        width: parent.width
        lit: true
        text: qsTr("Finish")
        onTriggered: root.backend.kiosk.endVisit()
    }
}
