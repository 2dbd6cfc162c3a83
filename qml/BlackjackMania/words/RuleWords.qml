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
        case TableName.Bratislava:
            return qsTr("Bratislava");
        case TableName.Vegas:
            return qsTr("Vegas");
        }
        return qsTr("Your own rules");
    }

    function blackjackOdds(rules: Rules): string {
        return rules.blackjackPays === BlackjackPays.SixToFive ? "6:5" : "3:2";
    }

    function summary(rules: Rules): string {
        const range = rules.double === DoubleOn.TenToEleven ? "10–11" : "9–11";
        const doubling = rules.double === DoubleOn.Any ? qsTr("double any two") : qsTr("double on %1").arg(range);
        const parts = [qsTr("%n deck(s)", "", rules.decks)];
        parts.push(rules.hitsSoft17 ? qsTr("dealer draws on soft 17") : qsTr("dealer stands on 17"));
        parts.push(rules.doubleAfterSplit ? doubling : qsTr("%1, but not after a split").arg(doubling));
        parts.push(rules.boxes > 2 ? qsTr("up to %1 boxes").arg(rules.boxes) : qsTr("one split"));
        if (rules.surrender)
            parts.push(qsTr("surrender"));
        if (!rules.holeCard)
            parts.push(qsTr("no hidden card"));
        parts.push(qsTr("blackjack %1").arg(blackjackOdds(rules)));
        return parts.join(" · ");
    }

    function cost(cents: real): string {
        const amount = Format.number(Math.abs(cents) / 100, 2);
        if (cents < 0)
            return qsTr("Pays you about %1 for every 100 staked.").arg(amount);
        return qsTr("Costs about %1 for every 100 staked.").arg(amount);
    }

    function blackjackPrint(rules: Rules): string {
        if (rules.blackjackPays === BlackjackPays.SixToFive)
            return qsTr("BLACKJACK PAYS 6 TO 5");
        return qsTr("BLACKJACK PAYS 3 TO 2");
    }

    function dealerPrint(rules: Rules): string {
        if (rules.hitsSoft17)
            return qsTr("Dealer must draw on 16 and on soft 17");
        return qsTr("Dealer must draw on 16 and stand on 17");
    }
}
