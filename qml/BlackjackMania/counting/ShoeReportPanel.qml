pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// How the shoe was counted, staked and played, and what each error cost.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property ShoeSummary shoe: pages.debrief.summary
    readonly property int errors: shoe?.errors ?? 0
    readonly property int wrongMoves: shoe?.wrongMoves.length ?? 0
    readonly property int lost: shoe?.lost.length ?? 0
    // The costliest come first, and the rest wait behind a button.
    property int errorsShown: 4

    component Score: Figure {
        required property int good
        required property int all

        visible: all > 0
        text: qsTr("%1 of %2").arg(good).arg(all)
        ink: good === all ? Theme.gain : Theme.text
    }

    component Cost: Figure {
        required property real cost

        width: parent?.width ?? 0
        text: typeof root.shoe?.cost === "number" ? Format.result(-cost) : "…"
        ink: cost > 0 ? Theme.loss : Theme.text
    }

    function errorWords(error: ErrorRow): string {
        const when = qsTr("Round %1, true count %2").arg(error.number).arg(Format.signed(error.trueCount));
        let hand = qsTr("Insurance or even money");
        if (error.kind >= 0)
            hand = CoachWords.cell(error.kind, error.total, CardWords.rank(error.up));
        return qsTr("%1. %2: “%3” instead of “%4”").arg(when).arg(hand).arg(Words.action(error.made)).arg(Words.action(error.right));
    }

    function stakeWords(wrong: WrongStakes): string {
        const when = qsTr("Round %1, true count %2").arg(wrong.number).arg(Format.signed(wrong.trueCount));
        const first = qsTr("%1: staked %2 instead of %3").arg(when).arg(Format.money(wrong.stake)).arg(Format.money(wrong.rampStake));
        if (wrong.times === 1)
            return first;
        if (wrong.stake > wrong.rampStake)
            return qsTr("Staked too much in %n round(s). The first: %1", "", wrong.times).arg(first);
        return qsTr("Staked too little in %n round(s). The first: %1", "", wrong.times).arg(first);
    }

    function lostWords(count: LostCount): string {
        const inOne = qsTr("In round %1.").arg(count.last);
        const where = count.first === count.last ? inOne : qsTr("In rounds %1 to %2.").arg(count.first).arg(count.last);
        if (typeof count.said !== "number")
            return where + " " + qsTr("It was %1, and you did not know.").arg(Format.signed(count.running));
        const pattern = qsTr("It was %1, and you said %2.");
        return `${where} ${pattern.arg(Format.signed(count.running)).arg(Format.signed(count.said))}`;
    }

    title: qsTr("Report on the shoe")
    gist: typeof shoe?.cost === "number" ? verdict.text : ""
    wantedWidth: Theme.type(680, 560)
    wantedHeight: area.contentHeight

    footer: TextButton {
        objectName: "shoe-done"
        width: parent.width
        lit: true
        text: qsTr("Play on")
        onTriggered: root.closed()
    }

    ScrollArea {
        id: area

        Paragraph {
            id: verdict

            objectName: "shoe-verdict"
            text: {
                if (typeof root.shoe?.cost !== "number")
                    return qsTr("Working out what each error cost…");
                if (!root.errors)
                    return qsTr("Every stake and every move was right by the count.");
                if (root.shoe.cost <= 0)
                    return qsTr("You made %n error(s), at no cost with these cards.", "", root.errors);
                return qsTr("You made %n error(s), at a cost of %1.", "", root.errors).arg(Format.money(root.shoe.cost));
            }
            size: Theme.large
            weight: 600
            color: Theme.gold
        }

        Column {
            width: parent.width
            visible: root.shoe !== null
            spacing: Theme.gap / 2

            Score {
                name: qsTr("Right counts")
                all: root.shoe?.checks ?? 0
                good: all - root.lost
            }

            Score {
                name: qsTr("Stakes by your ramp")
                all: root.shoe?.rounds ?? 0
                good: all - root.errors + root.wrongMoves
            }

            Score {
                name: qsTr("Moves by the count")
                all: root.shoe?.moves ?? 0
                good: all - root.wrongMoves
            }

            Figure {
                name: qsTr("Result, which is mostly luck")
                text: Format.result(root.shoe?.net ?? 0)
                ink: Theme.resultColour(root.shoe?.net ?? 0)
            }
        }

        Section {
            visible: root.lost > 0
            title: qsTr("Where the count was lost")

            Repeater {
                model: root.shoe?.lostModel ?? null

                Paragraph {
                    required property LostCount row
                    required property int index

                    objectName: `shoe-lost-${index + 1}`
                    width: parent?.width ?? 0
                    text: root.lostWords(row)
                }
            }
        }

        Section {
            visible: root.errors > 0
            title: qsTr("What each error cost")

            Repeater {
                model: root.shoe?.wrongStakesModel ?? null

                Cost {
                    required property WrongStakes row
                    required property int index

                    objectName: `shoe-stakes-${index + 1}`
                    name: root.stakeWords(row)
                    cost: row.cost
                }
            }

            Repeater {
                model: root.shoe?.wrongMovesModel ?? null

                Cost {
                    required property ErrorRow row
                    required property int index

                    objectName: `shoe-error-${index + 1}`
                    visible: index < root.errorsShown
                    name: root.errorWords(row)
                    cost: row.cost
                }
            }

            TextButton {
                objectName: "shoe-all-errors"
                width: parent.width
                visible: root.wrongMoves > root.errorsShown
                text: qsTr("Show the other %n", "", Math.max(0, root.wrongMoves - root.errorsShown))
                onTriggered: {
                    area.forceActiveFocus();
                    root.errorsShown = root.errors;
                }
            }

            Paragraph {
                text: qsTr("Each amount is the average for the exact cards that were left, which now and then favour an error. Staking too much also adds risk. In the statistics, wrong stakes show as less earned by counting.")
                size: Theme.small
                color: Theme.quietText
            }
        }
    }
}
