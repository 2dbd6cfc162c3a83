pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The outlook's body: the verdict beside its picture, and then the three ways of staking.
Column {
    id: root

    required property Outlook outlook
    readonly property Prospects prospects: outlook.prospects
    readonly property real needed: Format.rounded(prospects.roundsToOutweigh ?? 0)
    readonly property string text: verdict.text
    readonly property int roundsInHour: 100

    width: parent.width
    spacing: Theme.gap * 1.5

    Columns {
        id: top

        columnSpacing: Theme.gap * 2.5
        rowSpacing: Theme.gap

        Column {
            width: top.cell
            spacing: Theme.gap

            Paragraph {
                id: verdict

                objectName: "outlook-verdict"
                text: {
                    const ramp = root.prospects.ramp, amount = Format.money(Math.round(Math.abs(ramp.mean) * 100));
                    if (!root.outlook.rules.penetration)
                        return qsTr("Counting gains nothing here: the shoe is shuffled for every round.");
                    if (root.needed)
                        return qsTr("Without a single error, your ramp wins about %1 in 100 rounds.").arg(amount);
                    if (ramp.mean < -2 * ramp.error)
                        return qsTr("Even without a single error, your ramp loses about %1 in 100 rounds.").arg(amount);
                    return qsTr("Without a single error, your ramp about breaks even.");
                }
                size: Theme.large
                weight: 600
                color: Theme.gold
            }

            Paragraph {
                text: {
                    if (root.prospects.ramp.mean < -2 * root.prospects.ramp.error)
                        return qsTr("Luck can put you ahead for a while. The longer you play, the surer the loss.");
                    if (!root.needed)
                        return qsTr("However long you play, the result is then all luck.");
                    const pattern = qsTr("Luck is far larger. Skill outweighs it only after about %1 rounds, or %2 hours at 100 rounds an hour. Even then, one counter in six is behind.");
                    const hours = Math.ceil(root.needed / root.roundsInHour);
                    return pattern.arg(Format.number(root.needed, 0)).arg(Format.number(hours, 0));
                }
                size: Theme.type(15, 13)
            }

            Paragraph {
                text: qsTr("Doubling after a loss changes no odds. It brings many small wins, and then one huge loss.")
                size: Theme.type(15, 13)
            }

            Paragraph {
                text: qsTr("Counting gains nothing at the Mania table, or against a shuffling machine.")
                size: Theme.type(15, 13)
            }
        }

        Column {
            width: top.cell
            spacing: Theme.gap / 2

            OutlookChart {
                prospects: root.prospects
                rounds: root.needed ? Math.min(Format.rounded(root.needed * 1.6), 1e8) : root.outlook.horizon
            }

            Paragraph {
                text: {
                    const key = qsTr("The lines are averages. Two of three players with your ramp end in the inner band, and 19 of 20 in the outer.");
                    return root.needed ? key + " " + qsTr("At the dot, skill outweighs luck.") : key;
                }
                size: Theme.small
                color: Theme.quietText
            }
        }
    }

    Grid {
        id: ways

        readonly property real cell: Math.floor((width - spacing * (columns - 1)) / columns)

        width: parent.width
        columns: width > Theme.type(800, 700) ? 3 : 1
        spacing: Theme.gap

        StakingWay {
            objectName: "outlook-ramp"
            width: ways.cell
            name: qsTr("Your ramp")
            prospect: root.prospects.ramp
            horizon: root.outlook.horizon
            ink: Theme.gold
            dashes: 1
        }

        StakingWay {
            objectName: "outlook-flat"
            width: ways.cell
            name: qsTr("Flat stakes")
            prospect: root.prospects.flat
            horizon: root.outlook.horizon
            ink: Theme.focus
            dashes: 2
        }

        StakingWay {
            objectName: "outlook-doubling"
            width: ways.cell
            name: qsTr("Doubling after a loss")
            prospect: root.prospects.doubling
            horizon: root.outlook.horizon
            ink: Theme.loss
            dashes: 5
        }
    }

    Stepper {
        objectName: "outlook-purse"
        width: ways.columns > 1 ? ways.cell * 2 : parent.width
        name: qsTr("“Broke” means losing this purse")
        text: Format.money(root.outlook.purse)
        valueWidth: Theme.body * 7
        onStepped: steps => root.outlook.stepPurse(steps)
    }

    Paragraph {
        text: {
            const ways = [root.prospects.ramp, root.prospects.flat, root.prospects.doubling];
            const errors = ways.map(way => Format.money(Math.ceil(way.error * 100)));
            const simulated = qsTr("The three results in 100 rounds are simulated, with standard errors of %1, %2 and %3.").arg(errors[0]).arg(errors[1]).arg(errors[2]);
            const basis = qsTr("Averages are for one spot and a purse that never runs out. Flat stakes and doubling follow the chart and start from one unit. “Give or take” is one standard deviation.");
            return root.prospects.ramp.error ? `${basis} ${simulated}` : basis;
        }
        size: Theme.small
        color: Theme.quietText
    }
}
