pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// A table's name, its cost and the print on its felt.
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

    function title(table: LobbyTable): string {
        if (table.name)
            return table.name;
        return table.number ? qsTr("My table %1").arg(table.number) : name(table.ours);
    }

    // For a button or a notice, which has room only for the beginning of a long name.
    function shortTitle(table: LobbyTable): string {
        return table.shortName || title(table);
    }

    function blackjackOdds(rules: Rules): string {
        return rules.blackjackPays === BlackjackPays.SixToFive ? "6:5" : "3:2";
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

    function housePrint(rules: Rules): string {
        const holeCard = rules.holeCard ? "" : qsTr("No hidden card");
        const surrender = rules.surrender ? qsTr("Surrender allowed") : "";
        const aces = rules.resplitAces && rules.boxes > 2 ? qsTr("Aces may split again") : "";
        return [holeCard, surrender, aces].filter(Boolean).join("\u00a0· ");
    }

    function dealerPrint(rules: Rules): string {
        if (rules.hitsSoft17)
            return qsTr("Dealer must draw on 16 and on soft 17");
        return qsTr("Dealer must draw on 16 and stand on 17");
    }
}
