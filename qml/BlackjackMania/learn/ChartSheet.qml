import QtQuick
import BlackjackMania.Bridge
import "../words"

// The chart's words, for the screen, and through gui/chart_words.py for the text and the PDF.
QtObject {
    id: root

    required property Sheet sheet
    // Only the heading needs these two.
    property Rules rules
    property int table: -1
    // On screen a corner marks what a star does on paper.
    property string mark: qsTr("A star")

    readonly property string game: qsTr("Blackjack Mania")
    readonly property string title: qsTr("Strategy chart: %1").arg(RuleWords.name(table))
    readonly property string summary: rules ? RuleTerms.summary(rules) : ""
    readonly property list<string> kinds: Array.from(sheet.parts, part => MoveWords.kind(part.kind))
    readonly property list<string> shortKinds: [qsTr("hard"), qsTr("soft"), qsTr("pair")]
    // For each entry of the sheet's key.
    readonly property list<string> letters: Array.from(sheet.key, it => MoveWords.letters(it.move, it.fallback))
    readonly property list<string> meanings: Array.from(sheet.key, it => MoveWords.square(it.move, it.fallback))
    readonly property list<string> moveLetters: {
        return [Move.Hit, Move.Stand, Move.Double, Move.Split, Move.Surrender].map(move => MoveWords.letter(move));
    }
    readonly property string notes: sheet.indices.length ? howToRead : howToRead + " " + qsTr("Never insure.")
    readonly property string howToRead: qsTr("Find your hand on the left, and the dealer’s open card (the upcard) at the top. A soft total counts an ace as 11. A small letter says what to do when the move is not open, and a pair that you cannot split goes by its total.")
    readonly property string warning: {
        const plays = Array.from(sheet.differences, play => root.inWords(play));
        const lead = qsTr("%1 marks a move that differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:").arg(mark);
        return plays.length ? [lead, ...plays].join(" ") : "";
    }
    readonly property string indexNote: qsTr("For counters (Hi-Lo): a number in a square is an index, the true count from which (≥) or below which (<) another move is right. These matter most here, the most valuable first.")
    readonly property list<string> indices: Array.from(sheet.indices, it => CountWords.index(it))

    function inWords(play: UsualPlay): string {
        const hand = MoveWords.hand(play.kind, play.label), cards = CardWords.ranks(Array.from(play.openCards));
        return qsTr("%1 against %2: %3.").arg(hand).arg(cards).arg(MoveWords.verb(play.move));
    }
}
