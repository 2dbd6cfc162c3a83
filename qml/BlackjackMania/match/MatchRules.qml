import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

Section {
    id: root

    required property MatchSetup setup

    objectName: "match-rules"
    title: qsTr("How it works")

    Paragraph {
        text: {
            const words = qsTr("Everyone starts with %1 match chips and stakes from %2 to %3 a round. Your purse is not touched.");
            const amounts = [root.setup.startingChips, root.setup.leastStake, root.setup.mostStake];
            return amounts.reduce((filled, amount) => filled.arg(Format.chips(amount)), words);
        }
    }

    Paragraph {
        text: qsTr("You stake in turn, and whoever stakes last sees what it takes to get ahead. There are two winners: who has the most chips, and who chose best.")
    }
}
