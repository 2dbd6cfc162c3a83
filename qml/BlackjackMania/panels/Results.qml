pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// The statistics of some rounds. The player's choices come first, as only those can be bettered.
Newspaper {
    id: root

    required property Figures figures
    // The part of this that is scrolled into view.
    required property rect inView
    readonly property string spoken: Speech.joined([figures.decisions ? accuracy.name : "", breakdown.spoken, luck])
    readonly property string luck: {
        const below = Format.percent(Math.max(0.01, Math.min(0.99, figures.luckPercentile)), 0);
        const rank = qsTr("About %1 of players with your stakes and choices would have done worse.").arg(below);
        switch (figures.luckVerdict) {
        case LuckVerdict.TooFew:
            return qsTr("It is too early to judge your luck: over so few rounds, or with a few stakes outweighing the rest, almost any result is normal.");
        case LuckVerdict.VeryBad:
            return qsTr("Your luck has been very bad; fewer than one player in 40 has it worse.");
        case LuckVerdict.VeryGood:
            return qsTr("Your luck has been very good; fewer than one player in 40 has it better. It says nothing about the next round.");
        case LuckVerdict.Bad:
            return qsTr("Your luck has been poor, but not unusual.") + " " + rank;
        case LuckVerdict.Good:
            return qsTr("Your luck has been good, but not unusual.") + " " + rank;
        }
        return qsTr("Your luck has been ordinary.") + " " + rank;
    }

    Section {
        width: root.cell
        title: qsTr("Your choices")

        Figure {
            id: accuracy

            objectName: "accuracy"
            name: qsTr("Best move in %L1 of %L2").arg(root.figures.correct).arg(root.figures.decisions)
            text: root.figures.decisions ? Format.percent(root.figures.correct / root.figures.decisions, 1) : "–"
        }

        Plaque {
            width: parent.width
            height: Theme.gap * 1.2

            Rectangle {
                width: parent.width * root.figures.correct / Math.max(1, root.figures.decisions)
                height: parent.height
                radius: parent.radius
                color: Theme.brass
            }
        }
    }

    Section {
        width: root.cell
        visible: root.figures.habits.length > 0
        title: qsTr("Costliest mistakes")

        Repeater {
            model: root.figures.habits

            Figure {
                required property CostlyHabit modelData
                readonly property string hand: {
                    if (modelData.kind < 0)
                        return qsTr("Insurance or even money");
                    return CoachWords.cell(modelData.kind, modelData.total, CardWords.rank(modelData.up));
                }

                name: qsTr("%1: “%2” instead of “%3”, %Ln time(s)", "", modelData.times).arg(hand).arg(Words.action(modelData.made)).arg(Words.action(modelData.best))
                text: Format.money(modelData.net)
                width: parent?.width ?? 0
                ink: Theme.loss
            }
        }
    }

    Section {
        width: root.cell
        title: qsTr("House, choices or luck?")

        Breakdown {
            id: breakdown

            figures: root.figures
        }

        Paragraph {
            objectName: "luck-verdict"
            text: root.luck
            size: Theme.type(15, 13)
        }
    }

    Section {
        width: root.cell
        title: qsTr("%Ln round(s)", "", root.figures.rounds)

        SeenAndExpected {
            rows: root.figures.outcomes
            numbered: true
        }
    }

    Section {
        id: overTime

        width: root.cell
        title: qsTr("Your net result over time")

        PurseChart {
            inView: overTime.y + y < root.inView.bottom && overTime.y + y + height > root.inView.top
            curve: root.figures.curve
            Accessible.name: qsTr("Net result %1 after %Ln round(s)", "", root.figures.rounds).arg(Format.result(root.figures.net))
        }

        Paragraph {
            text: qsTr("Top-ups are left out. The band holds 95% of players with your stakes and choices.")
            size: Theme.small
            color: Theme.quietText
        }
    }

    Section {
        width: root.cell
        title: qsTr("Cards dealt")

        SeenAndExpected {
            rows: root.figures.ranks
        }
    }
}
