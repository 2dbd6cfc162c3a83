pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// What is said of an exercise, during it and at its end.
QtObject {
    function title(exercise: int, chapter: int): string {
        return {
            [Exercise.Review]: qsTr("Review"),
            [Exercise.DailyTest]: qsTr("Daily test"),
            [Exercise.Chapter]: IdeaWords.chapter(chapter),
            [Exercise.Differences]: qsTr("What differs here"),
            [Exercise.Indices]: IdeaWords.name(-1),
            [Exercise.Retry]: qsTr("Another try"),
            [Exercise.Again]: qsTr("Another try")
        }[exercise] ?? qsTr("Practice");
    }

    function score(right: int, made: int): string {
        return qsTr("%1 of %2 right").arg(right).arg(made);
    }

    function narrowing(why: int): string {
        return {
            [Narrowing.NoFunds]: qsTr("No chips for a second stake"),
            [Narrowing.ThreeCards]: qsTr("Three cards: hit or stand")
        }[why] ?? "";
    }

    function saving(it: Saving, chapter: int): string {
        const before = LearnWords.amount(it.before), after = LearnWords.amount(it.after);
        if (!it.guards)
            return qsTr("Without this chapter’s rule, you would lose about %1 of every €100 staked. With it, about %2.").arg(before).arg(after);
        if (chapter === Chapter.Insurance)
            return qsTr("If you always insured, every €100 that you stake would cost you about %1. By saying no, it costs %2.").arg(before).arg(after);
        return qsTr("If you stood on 12 against every weak card, you would lose about %1 of every €100 staked. With this rule, about %2.").arg(before).arg(after);
    }

    function mastered(chapters: list<int>, wholeChart: bool, indices: bool): string {
        if (indices && !wholeChart)
            return qsTr("You now know the indices that matter at this table.");
        if (wholeChart)
            return qsTr("You now know this table’s whole chart. Without counting cards, there is little left to gain.");
        const names = Array.from(chapters, chapter => IdeaWords.chapter(chapter)).join(" · ");
        return names && qsTr("Mastered: %1").arg(names);
    }
}
