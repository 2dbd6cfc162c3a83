import QtQuick
import BlackjackMania.Bridge
import "../words"

// The words for each phrase of bridge/table/narration.py.
QtObject {
    required property Backend backend
    readonly property bool showsMoney: backend.game.mode !== Mode.Practice || backend.game.readyChips.length > 0
    readonly property bool byKeys: backend.fingers.byKeys
    // The hands are then several people’s, and the match tells the standings itself.
    readonly property bool inMatch: backend.game.mode === Mode.Match

    function of(phrase: Phrase): string {
        const amount = Format.onTable(Math.abs(phrase.cents)), cards = Words.cards(Array.from(phrase.faces));
        const owner = Words.box(phrase.spot, phrase.box);
        const ofMatch = inMatch ? inMatchWords(phrase, owner, amount) : undefined;
        if (ofMatch !== undefined)
            return ofMatch;
        switch (phrase.topic) {
        case Topic.Welcome:
            return Speech.joined([qsTr("Purse %1.").arg(amount), firstKeys()]);
        case Topic.Table:
            return qsTr("You are at another table now: %1.").arg(RuleWords.name(backend.game.table));
        case Topic.Back:
            return qsTr("This is the real game again.");
        case Topic.Chip:
            return qsTr("Chip %1").arg(amount);
        case Topic.Stake:
            if (Words.spot(phrase.spot) && !inMatch)
                return owner + ": " + (phrase.cents ? amount : qsTr("no stake")) + ".";
            return phrase.cents ? qsTr("Stake %1.").arg(amount) : qsTr("No stake.");
        case Topic.Hand:
            return Speech.joined([`${owner}: ${cards}`, ownTotal(phrase)]);
        case Topic.Draw:
            return Speech.joined([cards, ownTotal(phrase)]);
        case Topic.Turn:
            if (Words.spot(phrase.spot))
                return Speech.joined([owner, ownTotal(phrase)]);
            return Speech.joined([phrase.box ? qsTr("Now box %1.").arg(phrase.box) : "", ownTotal(phrase)]);
        case Topic.DealerShows:
            return qsTr("The dealer’s card: %1.").arg(cards);
        case Topic.DealerDraws:
            return Speech.joined([`${qsTr("Dealer")}: ${cards}`, dealersTotal(phrase)]);
        case Topic.NoBlackjack:
            return DealerLines.text(Line.NoBlackjack);
        case Topic.InsuranceQuestion:
            if (!showsMoney)
                return qsTr("Would you like insurance? It costs half your stake, and pays 2 to 1.");
            return qsTr("Would you like insurance? It costs %1, and pays 2 to 1.").arg(amount);
        case Topic.EvenMoneyQuestion:
            if (!showsMoney)
                return qsTr("Would you like even money? Your blackjack is then paid 1 to 1 at once.");
            return qsTr("Would you like even money? You would get %1 at once.").arg(amount);
        case Topic.InsuranceResult:
            return phrase.cents > 0 ? DealerLines.text(Line.InsurancePays) : qsTr("Your insurance is lost.");
        case Topic.BoxResult:
            return `${owner}: ${Words.stamp(phrase.stamp)}`;
        case Topic.RoundResult:
            return result(phrase);
        case Topic.Purse:
            return backend.game.mode === Mode.Live ? qsTr("Purse %1.").arg(amount) : "";
        case Topic.Keys:
            return byKeys ? keys(Array.from(phrase.actions)) : "";
        }
        return "";
    }

    // Where "you" could be any of several seats. It gives nothing for what is said as usual.
    function inMatchWords(phrase: Phrase, owner: string, amount: string): var {
        const person = Words.spot(backend.staking.spot);
        switch (phrase.topic) {
        case Topic.Stake:
            // The match itself tells each stake as it is confirmed.
            const isOwn = (phrase.spot ?? backend.staking.spot) === backend.staking.spot;
            return isOwn && phrase.cents === backend.stage.felt.stake ? undefined : "";
        case Topic.Turn:
            return qsTr("%1 has %2.").arg(owner).arg(phrase.total);
        case Topic.InsuranceQuestion:
            return qsTr("%1, would you like insurance? It costs %2, and pays 2 to 1.").arg(person).arg(amount);
        case Topic.EvenMoneyQuestion:
            return qsTr("%1, would you like even money? You would get %2 at once.").arg(person).arg(amount);
        case Topic.InsuranceResult:
            return phrase.cents > 0 ? qsTr("Insurance pays.") : qsTr("Insurance is lost.");
        case Topic.RoundResult:
            return "";
        }
        return undefined;
    }

    function firstKeys(): string {
        const chips = qsTr("Keys 1 to 5 choose a chip, and Space stakes it.");
        const spots = qsTr("The left and right arrows choose one of the three spots.");
        const staking = backend.stage.felt.spots > 1 ? `${chips} ${spots}` : chips;
        const learning = qsTr("New to blackjack? F5 leads to a lesson.");
        const help = qsTr("L reads the whole table, and F1 lists the keys.");
        const isBetting = backend.game.offered === Phase.Betting;
        return byKeys ? Speech.joined([isBetting ? staking : "", help, backend.coach.invites ? learning : ""]) : "";
    }

    function ownTotal(phrase: Phrase): string {
        if (phrase.stamp === Stamp.Blackjack)
            return inMatch ? Words.stamp(phrase.stamp) : DealerLines.text(Line.Blackjack);
        if (phrase.stamp === Stamp.Bust)
            return qsTr("%1 is too many.").arg(phrase.total);
        if (backend.coach.hidesTotals)
            return "";
        if (inMatch && phrase.lowTotal)
            return qsTr("That makes %1 or %2.").arg(phrase.lowTotal).arg(phrase.total);
        if (inMatch)
            return qsTr("That makes %1.").arg(phrase.total);
        if (phrase.lowTotal)
            return qsTr("You have %1 or %2.").arg(phrase.lowTotal).arg(phrase.total);
        return qsTr("You have %1.").arg(phrase.total);
    }

    function dealersTotal(phrase: Phrase): string {
        if (phrase.stamp === Stamp.Blackjack)
            return DealerLines.text(Line.DealerBlackjack);
        if (phrase.stamp === Stamp.Bust)
            return qsTr("The dealer busts with %1.").arg(phrase.total);
        return qsTr("The dealer has %1.").arg(phrase.total);
    }

    function result(phrase: Phrase): string {
        const amount = Format.onTable(Math.abs(phrase.cents));
        if (phrase.cents > 0)
            return qsTr("You win %1.").arg(amount);
        if (phrase.cents < 0)
            return qsTr("You lose %1.").arg(amount);
        return DealerLines.text(phrase.stamp === Stamp.Push ? Line.Push : Line.BreakEven);
    }

    function keyFor(action: int): string {
        return ({
                [Action.Hit]: qsTr("%1 to hit"),
                [Action.Stand]: qsTr("%1 to stand"),
                [Action.Double]: qsTr("%1 to double"),
                [Action.Split]: qsTr("%1 to split"),
                [Action.Surrender]: qsTr("%1 to surrender"),
                [Action.Yes]: qsTr("%1 for yes"),
                [Action.No]: qsTr("%1 for no"),
                [Action.Deal]: inMatch ? qsTr("%1 to confirm") : qsTr("%1 to deal"),
                [Action.Repeat]: qsTr("%1 to play the same stake again")
            })[action].arg(Words.key(action));
    }

    function keys(actions: list<int>): string {
        return qsTr("Press %1.").arg(Array.from(actions, action => keyFor(action)).join(", "));
    }
}
