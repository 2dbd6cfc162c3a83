pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// The counting chapters' questions, and the reason for each answer.
QtObject {
    function asked(course: CountCourse): string {
        const quiz = course.quiz;
        switch (course.chapter) {
        case CountChapter.HighCards:
            return qsTr("These cards have just gone. Is the shoe now better for you, or worse?");
        case CountChapter.RunningCount:
            if (course.step !== QuizStep.Watching)
                return qsTr("What is the running count now?");
            if (!quiz.number)
                return qsTr("The shoe is freshly shuffled, so start from 0.");
            if (!quiz.isHelped && quiz.given === quiz.shoe.running)
                return qsTr("Count on from where you were.");
            return qsTr("Count on from %1.").arg(Format.signed(quiz.shoe.running));
        case CountChapter.Tray:
            return qsTr("The full shoe had %n deck(s). How many are still to come?", "", quiz.shoe.decks);
        case CountChapter.TrueCount:
            return qsTr("What is the true count?");
        }
        return qsTr("How many units do you stake?");
    }

    // What a question states beside the tray. The later ones state less.
    function facts(course: CountCourse): list<string> {
        const shoe = course.quiz.shoe, isHelped = course.quiz.isHelped || course.step === QuizStep.Told;
        const running = CountWords.runningCount(shoe.running), left = CountWords.decksLeft(shoe.halfDecks);
        if (course.chapter === CountChapter.TrueCount)
            return [running, isHelped ? left : qsTr("Decks in all: %1").arg(shoe.decks)];
        if (course.chapter === CountChapter.Stake)
            return course.quiz.isHelped ? [CountWords.trueCount(shoe.trueCount)] : [running, left];
        return [];
    }

    function option(chapter: int, value: int): string {
        switch (chapter) {
        case CountChapter.HighCards:
            return [qsTr("Worse"), qsTr("The same"), qsTr("Better")][value + 1] ?? "";
        case CountChapter.Tray:
            return CountWords.decks(value);
        case CountChapter.Stake:
            return String(value);
        }
        return Format.signed(value);
    }

    function lead(course: CountCourse): string {
        const quiz = course.quiz, answer = option(course.chapter, quiz.answer);
        if (quiz.given === quiz.answer)
            return qsTr("Right: %1").arg(answer);
        if (course.chapter === CountChapter.Tray && Math.abs(quiz.given - quiz.answer) === 1)
            return qsTr("Close. The answer is: %1").arg(answer);
        return qsTr("No. The answer is: %1").arg(answer);
    }

    function reason(course: CountCourse): string {
        const quiz = course.quiz, shoe = quiz.shoe;
        switch (course.chapter) {
        case CountChapter.HighCards:
            return whatWent(quiz.answer);
        case CountChapter.RunningCount:
            return runningOn(shoe.running, quiz.answer);
        case CountChapter.Tray:
            return qsTr("The tray holds about %1 of the %2, and the rest is still in the shoe.").arg(CountWords.decks(shoe.decks * 2 - shoe.halfDecks) || 0).arg(shoe.decks);
        case CountChapter.TrueCount:
            return sharedOut(shoe);
        }
        let why = qsTr("The shoe is no better than a fresh one, so wait as cheaply as you can.");
        if (shoe.trueCount > 0)
            why = qsTr("The higher the true count, the better the shoe, so the stake climbs with it.");
        return quiz.isHelped ? why : `${sharedOut(shoe)} ${why}`;
    }

    function whatWent(sign: int): string {
        if (sign > 0)
            return qsTr("More small cards went than high ones, so what is left is richer in tens and aces.");
        if (sign < 0)
            return qsTr("More high cards went than small ones, so fewer are left to make your blackjacks.");
        return qsTr("As many high cards went as small ones, so they cancel out.");
    }

    function runningOn(before: int, after: int): string {
        if (before === after)
            return qsTr("The high and the small cards cancel out, so the count stays at %1.").arg(Format.signed(after));
        let pattern = qsTr("More high cards went than small ones, so the count falls from %1 to %2.");
        if (after > before)
            pattern = qsTr("More small cards went than high ones, so the count rises from %1 to %2.");
        return pattern.arg(Format.signed(before)).arg(Format.signed(after));
    }

    function sharedOut(shoe: CountedShoe): string {
        const sum = `${Format.signed(shoe.running)} ÷ ${CountWords.decks(shoe.halfDecks)}`;
        const each = Format.signed(shoe.trueCount);
        if (shoe.isExact)
            return qsTr("Share the count among the decks left: %1 gives each deck %2.").arg(sum).arg(each);
        return qsTr("Share the count among the decks left: %1 lies between %2 and %3, so take the lower.").arg(sum).arg(each).arg(Format.signed(shoe.trueCount + 1));
    }

    function parting(course: CountCourse): string {
        if (course.isNewlyMastered)
            return qsTr("Mastered: %1").arg(CountSlideWords.chapter(course.chapter));
        if (course.chapter === CountChapter.RunningCount && course.pace !== Pace.Quick)
            return qsTr("At a table the cards do not wait. Once this is easy, try it again at a quicker pace.");
        return qsTr("The questions are new each time, so come back whenever you like.");
    }
}
