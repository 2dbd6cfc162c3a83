pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../style"

// Why something cannot be done, and what has just happened.
QtObject {
    function refusal(reason: int, backend: Backend): string {
        const rules = backend.stage.felt.rules;
        switch (reason) {
        case Refusal.NoRound:
            return qsTr("Place a stake and deal first.");
        case Refusal.RoundInProgress:
            return qsTr("Finish this round first.");
        case Refusal.AnswerFirst:
            return qsTr("Answer the dealer’s question first.");
        case Refusal.NoQuestion:
            return qsTr("There is no question to answer.");
        case Refusal.NotTwoCards:
            return qsTr("That is possible only on the first two cards.");
        case Refusal.DoubleTotal:
            if (rules.double === DoubleOn.TenToEleven)
                return qsTr("You can double only on 10 or 11.");
            return qsTr("You can double only on 9, 10 or 11.");
        case Refusal.NoDoubleAfterSplit:
            return qsTr("This table allows no double after a split.");
        case Refusal.NotAPair:
            return qsTr("You can split only two cards of the same value.");
        case Refusal.AlreadySplit:
            if (rules.boxes > 2)
                return qsTr("This table allows at most %1 boxes.").arg(rules.boxes);
            return qsTr("You can split only once in a round.");
        case Refusal.NoSurrender:
            return qsTr("This table has no surrender.");
        case Refusal.SurrenderTooLate:
            return qsTr("You can surrender only as your first move.");
        case Refusal.SurrenderAgainstAce:
            return qsTr("At this table you cannot surrender against an ace.");
        case Refusal.SplitAce:
            return qsTr("A split ace gets only one card. Split again, or stand.");
        case Refusal.TooManySpots:
            return qsTr("This table has only one spot.");
        case Refusal.NoFunds:
            return Format.inChips ? qsTr("You do not have enough chips.") : qsTr("There is not enough in your purse.");
        case Refusal.LossLimit:
            return qsTr("That could take you past your daily loss limit.");
        case Refusal.BelowMinimum:
            return qsTr("The table minimum is %1.").arg(Format.onTable(backend.game.leastStake));
        case Refusal.OffStep:
            return qsTr("Stakes go in steps of %1.").arg(Format.onTable(backend.minimumStake));
        case Refusal.OverMaximum:
            return qsTr("The table maximum is %1.").arg(Format.onTable(backend.game.mostStake));
        case Refusal.SpotEmpty:
            return emptySpot(backend);
        case Refusal.SpotTaken:
            return qsTr("Repeat needs an empty spot.");
        case Refusal.NothingToRepeat:
            return qsTr("There is no earlier stake to repeat.");
        case Refusal.TooSoon:
            return qsTr("One moment: the next round can start shortly.");
        }
        return "";
    }

    function emptySpot(backend: Backend): string {
        if (!Input.byKeys)
            return qsTr("Tap the green spot to place a chip.");
        if (backend.game.ready.includes(Action.Repeat))
            return qsTr("Nothing is staked yet. Press R for the same stake again, or Space to place a chip.");
        return qsTr("Nothing is staked yet. Press Space to place a chip.");
    }

    function offRamp(trueCount: int, cents: real): string {
        const pattern = qsTr("The true count was %1, so your ramp called for %2.");
        return pattern.arg(Format.signed(trueCount)).arg(Format.money(cents));
    }

    function textSizeLimit(wanted: int): string {
        const shown = Format.percent(Theme.textScale, 0);
        return wanted > Theme.textScale * 100 + 1 ? qsTr("This window has room for only %1.").arg(shown) : "";
    }

    function message(backend: Backend): string {
        const notices = backend.notices;
        switch (notices.notice) {
        case Notice.Refused:
            return refusal(notices.refusal, backend);
        case Notice.Resumed:
            return qsTr("Your unfinished round is back, just as you left it.");
        case Notice.MatchResumed:
            return qsTr("Your match is back, just as you left it.");
        case Notice.RivalsSolving:
            return qsTr("One moment: this table’s chart is being worked out.");
        case Notice.NextTable:
            return qsTr("The next round is played at another table: %1.").arg(RuleWords.shortTitle(backend.tables.playing));
        case Notice.Broke:
            return qsTr("Your purse is below the minimum. The + button adds %1 of play money.").arg(Format.money(backend.topUp));
        case Notice.LimitReached:
            return qsTr("You have reached your daily loss limit. Play can go on in %n hour(s).", "", backend.limits.loss.hoursUntilPlay);
        case Notice.VisitEnding:
            if (backend.kiosk.ending === Ending.Closing && backend.kiosk.isOver)
                return qsTr("We are closing, so this is the last round.");
            if (backend.kiosk.ending === Ending.Closing)
                return qsTr("We close in less than a minute.");
            if (backend.kiosk.isOver)
                return qsTr("Your time is up, so this is your last round.");
            return qsTr("Your visit ends in less than a minute.");
        case Notice.ToppedUp:
            return qsTr("%1 of play money added.").arg(Format.money(backend.topUp));
        case Notice.DiskFull:
            return qsTr("The disk is full, so that could not be saved. Free some space and try again.");
        case Notice.ReadOnly:
            return qsTr("The data folder is read-only, so that could not be saved. Allow writing and try again.");
        case Notice.DiskFault:
            return qsTr("The disk reported a fault, so that could not be saved. Please try again.");
        case Notice.Fault:
            return qsTr("Something went wrong and has been logged. Your purse and round are safe.");
        case Notice.TextSize:
            const size = backend.preferences.textSize;
            return Speech.joined([qsTr("Text size %1.").arg(Format.percent(size / 100, 0)), textSizeLimit(size)]);
        case Notice.Copied:
            return qsTr("Copied as a command that plays this round again.");
        case Notice.Exported:
            return qsTr("Saved as %1").arg(notices.detail);
        case Notice.ExportFailed:
            return qsTr("Could not write %1. Check the folder and the free space.").arg(notices.detail);
        case Notice.OwnData:
            return qsTr("That file may be one of the game’s own. Choose one outside the data folder.");
        case Notice.NoPin:
            return qsTr("No operator PIN is set.");
        case Notice.SettingNotSaved:
            return qsTr("That could not be saved, so nothing has changed. The event log has the reason.");
        case Notice.MachineRefused:
            return qsTr("The system could not do that. The event log has the reason.");
        case Notice.PinSet:
            return qsTr("The new PIN is set.");
        case Notice.TouchTrue:
            return qsTr("Touch is accurate.");
        case Notice.ChangeUndone:
            return qsTr("The change was not kept.");
        case Notice.KeptAside:
            return qsTr("The damaged data is kept in %1").arg(notices.detail);
        case Notice.RecoveryFailed:
            return qsTr("The data folder could not be written. Check it and the free space, then try again.");
        case Notice.OffRamp:
            return offRamp(...notices.detail.split(" ").map(Number));
        case Notice.Solving:
            return qsTr("The coach is still working out this table. You can play on.");
        case Notice.TryAgain:
            return qsTr("There is a better move. Have another try.");
        case Notice.MistakeAhead:
            return qsTr("Here you had a better move than the one you made. Try again, or watch it.");
        case Notice.NotThisStep:
            return qsTr("That move comes later in the lesson.");
        case Notice.Verdict:
        case Notice.Hint:
        case Notice.Term:
            return Teaching.notice;
        }
        return notices.isNews ? PlayerWords.message(notices) : "";
    }
}
