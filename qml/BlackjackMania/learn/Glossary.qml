pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Every term of the game, with its meaning.
Columns {
    id: root

    component Term: Entry {
        width: root.cell
    }

    objectName: "glossary"
    rowSpacing: Theme.gap * 1.4

    Term {
        title: qsTr("Hard total")
        text: TermWords.hard
    }

    Term {
        title: qsTr("Soft total")
        text: TermWords.soft
    }

    Term {
        title: Words.outcome(Outcome.Bust)
        text: TermWords.bust
    }

    Term {
        title: Words.outcome(Outcome.Push)
        text: TermWords.push
    }

    Term {
        title: Words.outcome(Outcome.Blackjack)
        text: TermWords.blackjack
    }

    Term {
        title: qsTr("Box, or hand")
        text: TermWords.box
    }

    Term {
        title: qsTr("Open card and hidden card")
        text: qsTr("The dealer’s face-up card is the upcard in a casino, and the face-down one is the hole card.")
    }

    Term {
        title: qsTr("Weak card and strong card")
        text: qsTr("With an open 2 to 6 the dealer busts often, so those are weak. With 7 to ace the dealer usually reaches 17 to 21, so those are strong.")
    }

    Term {
        title: qsTr("Hit and stand")
        text: qsTr("To hit is to take another card. To stand is to keep what you have.")
    }

    Term {
        title: qsTr("Doubling")
        text: qsTr("You put up a second stake, and get exactly one more card.")
    }

    Term {
        title: qsTr("Pair and split")
        text: qsTr("A pair is two cards of the same value. For a second stake, you can split it into two boxes.")
    }

    Term {
        title: Words.action(Action.Surrender)
        text: TermWords.surrender
    }

    Term {
        title: qsTr("Insurance")
        text: TermWords.insurance
    }

    Term {
        title: qsTr("Even money")
        text: TermWords.evenMoney
    }

    Term {
        title: qsTr("“avg” on a button")
        text: TermWords.average
    }

    Term {
        title: qsTr("Pays 3:2")
        text: qsTr("You win 3 for every 2 staked, and get the stake back too. At 1:1 you win as much as you staked.")
    }

    Term {
        title: qsTr("Purse, stake and win")
        text: qsTr("Your play money (in a casino, your bankroll); what you have put on this round (your bet); and what the round paid back, the stake included.")
    }

    Term {
        title: qsTr("House edge")
        text: qsTr("What the table costs on average even with the best play. Staking more after a loss, or after a win, does not change it.")
    }

    Term {
        title: qsTr("Shoe, tray and cut card")
        text: qsTr("Cards are dealt from the shoe. At some tables the played ones wait in the tray until the cut card comes out, and only then does the dealer shuffle.")
    }

    Term {
        title: qsTr("Running count, true count and index")
        text: qsTr("How many more small cards than high ones have gone; the same for each deck that is left; and the true count at which a move changes.")
    }
}
