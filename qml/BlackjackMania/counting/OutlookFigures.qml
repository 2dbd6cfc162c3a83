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
                    if (!root.needed)
                        return qsTr("Luck can put you ahead for a while, but playing longer will not.");
                    const pattern = qsTr("Luck is far larger. Skill outweighs it only after about %1 rounds, or %2 hours at 100 rounds an hour. Even then, one counter in six is behind.");
                    const hours = Math.ceil(root.needed / root.roundsInHour);
                    return pattern.arg(Format.number(root.needed, 0)).arg(Format.number(hours, 0));
                }
                size: Theme.type(15, 13)
            }

            Paragraph {
                text: qsTr("Doubling after a loss changes no odds. It wins a little often, and then loses a great deal.")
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
                    return root.needed ? `${key} ${qsTr("At the dot, skill outweighs luck.")}` : key;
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
            id: byRamp

            objectName: "outlook-ramp"
            width: ways.cell
            name: qsTr("Your ramp")
            prospect: root.prospects.ramp
            ink: Theme.gold
            dashes: 1
        }

        StakingWay {
            objectName: "outlook-flat"
            width: ways.cell
            name: qsTr("Flat stakes")
            prospect: root.prospects.flat
            ink: Theme.focus
            dashes: 2
        }

        StakingWay {
            objectName: "outlook-doubling"
            width: ways.cell
            name: qsTr("Doubling after a loss")
            prospect: root.prospects.doubling
            ink: Theme.loss
            dashes: 5
        }
    }

    Stepper {
        objectName: "outlook-purse"
        width: ways.columns > 1 ? ways.cell * 2 : parent.width
        name: qsTr("The purse at risk over %1 rounds").arg(Format.number(root.outlook.horizon, 0))
        text: Format.money(root.outlook.purse)
        valueWidth: Theme.body * 7
        onStepped: steps => root.outlook.stepPurse(steps)
    }

    Paragraph {
        text: {
            const error = Format.money(Math.ceil(root.prospects.ramp.error * 100));
            const ever = qsTr("Playing for ever, the chance that your ramp loses this purse is %1.").arg(byRamp.chance(root.prospects.ruinEver));
            const simulated = qsTr("The figures are simulated, for one spot. The ramp’s win or loss in 100 rounds has a standard error of %1.").arg(error);
            const others = qsTr("The other two ways follow the chart and start from one unit. “Give or take” is one standard deviation.");
            return Speech.joined([root.needed ? ever : "", root.prospects.ramp.error ? simulated : "", others]);
        }
        size: Theme.small
        color: Theme.quietText
    }
}
