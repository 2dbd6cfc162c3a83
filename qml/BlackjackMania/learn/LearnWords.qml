pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// The Learn page's sentences.
QtObject {
    readonly property string lesson: qsTr("Stake, deal and play eight rounds with a guide. About three minutes.")

    // The next step's icon, name and detail.
    function nextStep(standing: Standing): list<string> {
        const counting = standing.nextCountChapter;
        switch (standing.nextStep) {
        case NextStep.Lesson:
            return ["learn", qsTr("First lesson"), lesson];
        case NextStep.Differences:
            return ["chart", RecapWords.title(Exercise.Differences, -1), differences(standing)];
        case NextStep.Chapter:
            return ["learn", IdeaWords.chapter(standing.nextChapter), IdeaWords.question(standing.nextChapter)];
        case NextStep.Review:
            return ["repeat", RecapWords.title(Exercise.Review, -1), review(standing)];
        case NextStep.Counting:
            return ["learn", CountSlideWords.chapter(counting), CountSlideWords.question(counting)];
        case NextStep.DailyTest:
            return ["calendar", RecapWords.title(Exercise.DailyTest, -1), test(standing)];
        case NextStep.Play:
            return ["deal", qsTr("To the table"), qsTr("That is all for today. Enjoy the game.")];
        }
        return ["learn", qsTr("Working out this table…"), ""];
    }

    function gist(standing: Standing): string {
        const words = nextStep(standing);
        return standing.ready ? qsTr("Next step: %1").arg(Speech.joined([words[1], words[2]])) : words[1];
    }

    // Of €100 staked.
    function amount(share: real): string {
        return Format.money(Math.round(share * 10000));
    }

    function worth(it: Standing): string {
        const before = amount(it.untaughtCost), after = amount(it.taughtCost);
        return qsTr("Playing like the dealer loses about %1 of every €100 staked here. These chapters, two minutes each, bring that down to %2.").arg(before).arg(after);
    }

    function differences(it: Standing): string {
        return qsTr("%n hand(s) are played differently here than at your last table.", "", it.differing);
    }

    function review(it: Standing): string {
        if (it.due)
            return qsTr("%n hand(s) due, the costliest first.", "", it.due);
        return qsTr("Twenty quick hands: those that matter most to you now.");
    }

    function test(it: Standing): string {
        if (it.today.made === it.testLength)
            return qsTr("Today: %1 of %2 right.").arg(it.today.right).arg(it.today.made);
        if (it.today.made)
            return qsTr("Go on from hand %1.").arg(it.today.made + 1);
        return qsTr("Twenty choices, the same for everyone today.");
    }

    function trend(it: Standing): string {
        if (it.answersMissing)
            return qsTr("Make %n more choice(s), in a review or in real rounds without hints, to see what yours cost.", "", it.answersMissing);
        const now = amount(it.cost), before = amount(it.earlierCost);
        if (now === amount(0))
            return qsTr("Your choices cost you nothing, so you lose only the house edge.");
        if (it.earlierCost > it.cost && before !== now)
            return qsTr("Your choices now cost you about %1 of every €100 that you stake, down from %2.").arg(now).arg(before);
        return qsTr("Your choices cost you about %1 of every €100 that you stake.").arg(now);
    }
}
