import QtQuick
import BlackjackMania.Bridge

// The words on the printed chart, which bridge/learn/chart_pdf.py draws.
QtObject {
    required property Rules rules
    required property int table
    readonly property list<int> moves: [Action.Hit, Action.Stand, Action.Double, Action.Split, Action.Surrender]

    readonly property string game: qsTr("Blackjack Mania")
    readonly property string title: qsTr("Strategy chart: %1").arg(RuleWords.name(table))
    readonly property string summary: RuleTerms.summary(rules)
    readonly property list<string> kinds: [qsTr("Hard totals"), qsTr("Soft totals"), qsTr("Pairs")]
    readonly property list<string> names: Array.from(moves, move => Words.action(move))
    readonly property list<string> initials: Array.from(moves, move => Words.initial(move))
    readonly property string notes: {
        const reading = qsTr("Find your hand on the left, and the dealer’s open card at the top. A soft total counts an ace as 11. Never insure.");
        const letters = qsTr("Where a double or a surrender is not open, hit, unless a small letter says to stand.");
        return `${reading} ${letters}`;
    }
    readonly property string warning: qsTr("A letter in brackets is the usual casino’s play (six decks, dealer stands on 17, double any two, no surrender), where this table’s differs.")
}
