pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// A table's name and rules.
QtObject {
    function name(table: int): string {
        switch (table) {
        case TableName.Mania:
            return qsTr("Mania");
        case TableName.European:
            return qsTr("European");
        case TableName.Strip:
            return qsTr("Strip");
        case TableName.Downtown:
            return qsTr("Downtown");
        case TableName.AtlanticCity:
            return qsTr("Atlantic City");
        case TableName.SingleDeck:
            return qsTr("Single deck");
        }
        return qsTr("Your own rules");
    }

    function blackjackOdds(rules: Rules): string {
        return rules.blackjackPays === BlackjackPays.SixToFive ? "6:5" : "3:2";
    }

    function summary(rules: Rules): string {
        const doubling = rules.double === DoubleOn.Any ? qsTr("double any two") : qsTr("double on %1").arg(rules.double === DoubleOn.TenToEleven ? "10–11" : "9–11");
        return [qsTr("%n deck(s)", "", rules.decks), rules.hitsSoft17 ? qsTr("dealer draws on soft 17") : qsTr("dealer stands on 17"), rules.doubleAfterSplit ? doubling : qsTr("%1, but not after a split").arg(doubling), rules.boxes > 2 ? qsTr("up to %1 boxes").arg(rules.boxes) : qsTr("one split"), rules.surrender ? qsTr("surrender") : "", rules.holeCard ? "" : qsTr("no hidden card"), qsTr("blackjack %1").arg(blackjackOdds(rules))].filter(Boolean).join(" · ");
    }

    function cost(cents: real): string {
        const amount = Format.number(Math.abs(cents) / 100, 2);
        return (cents < 0 ? qsTr("Pays you about %1 for every 100 staked.") : qsTr("Costs about %1 for every 100 staked.")).arg(amount);
    }

    function blackjackPrint(rules: Rules): string {
        return rules.blackjackPays === BlackjackPays.SixToFive ? qsTr("BLACKJACK PAYS 6 TO 5") : qsTr("BLACKJACK PAYS 3 TO 2");
    }

    function dealerPrint(rules: Rules): string {
        return rules.hitsSoft17 ? qsTr("Dealer must draw on 16 and on soft 17") : qsTr("Dealer must draw on 16 and stand on 17");
    }
}
