pragma Singleton

import QtQuick
import BlackjackMania.Bridge

// What the dealer says. Each line has a voice clip: after a change, see docs/audio.md.
QtObject {
    function text(line: int): string {
        switch (line) {
        case Line.Bets:
            return qsTr("Place your bets, please.", "bets");
        case Line.Total4:
            return qsTr("You have four.", "total-4");
        case Line.Total5:
            return qsTr("You have five.", "total-5");
        case Line.Total6:
            return qsTr("You have six.", "total-6");
        case Line.Total7:
            return qsTr("You have seven.", "total-7");
        case Line.Total8:
            return qsTr("You have eight.", "total-8");
        case Line.Total9:
            return qsTr("You have nine.", "total-9");
        case Line.Total10:
            return qsTr("You have ten.", "total-10");
        case Line.Total11:
            return qsTr("You have eleven.", "total-11");
        case Line.Total12:
            return qsTr("You have twelve.", "total-12");
        case Line.Total13:
            return qsTr("You have thirteen.", "total-13");
        case Line.Total14:
            return qsTr("You have fourteen.", "total-14");
        case Line.Total15:
            return qsTr("You have fifteen.", "total-15");
        case Line.Total16:
            return qsTr("You have sixteen.", "total-16");
        case Line.Total17:
            return qsTr("You have seventeen.", "total-17");
        case Line.Total18:
            return qsTr("You have eighteen.", "total-18");
        case Line.Total19:
            return qsTr("You have nineteen.", "total-19");
        case Line.Total20:
            return qsTr("You have twenty.", "total-20");
        case Line.Total21:
            return qsTr("You have twenty-one.", "total-21");
        case Line.Soft12:
            return qsTr("Two or twelve.", "soft-12");
        case Line.Soft13:
            return qsTr("Three or thirteen.", "soft-13");
        case Line.Soft14:
            return qsTr("Four or fourteen.", "soft-14");
        case Line.Soft15:
            return qsTr("Five or fifteen.", "soft-15");
        case Line.Soft16:
            return qsTr("Six or sixteen.", "soft-16");
        case Line.Soft17:
            return qsTr("Seven or seventeen.", "soft-17");
        case Line.Soft18:
            return qsTr("Eight or eighteen.", "soft-18");
        case Line.Soft19:
            return qsTr("Nine or nineteen.", "soft-19");
        case Line.Soft20:
            return qsTr("Ten or twenty.", "soft-20");
        case Line.Bust:
            return qsTr("That is too many.", "bust");
        case Line.Blackjack:
            return qsTr("You have blackjack!", "blackjack");
        case Line.Insurance:
            return qsTr("Would you like insurance?", "insurance");
        case Line.EvenMoney:
            return qsTr("Would you like even money?", "even-money");
        case Line.NoBlackjack:
            return qsTr("The dealer has no blackjack.", "no-blackjack");
        case Line.DealerBlackjack:
            return qsTr("The dealer has blackjack.", "dealer-blackjack");
        case Line.Dealer17:
            return qsTr("The dealer has seventeen.", "dealer-17");
        case Line.Dealer18:
            return qsTr("The dealer has eighteen.", "dealer-18");
        case Line.Dealer19:
            return qsTr("The dealer has nineteen.", "dealer-19");
        case Line.Dealer20:
            return qsTr("The dealer has twenty.", "dealer-20");
        case Line.Dealer21:
            return qsTr("The dealer has twenty-one.", "dealer-21");
        case Line.DealerBust:
            return qsTr("The dealer has too many.", "dealer-bust");
        case Line.Win:
            return qsTr("Congratulations, you win.", "win");
        case Line.Lose:
            return qsTr("The dealer wins.", "lose");
        case Line.Push:
            return qsTr("It is a push.", "push");
        case Line.InsurancePays:
            return qsTr("Your insurance pays.", "insurance-pays");
        case Line.PartBack:
            return qsTr("Part of your stake comes back.", "part-back");
        case Line.Surrender:
            return qsTr("Half of your stake comes back.", "surrender");
        case Line.BreakEven:
            return qsTr("You break even.", "break-even");
        default:
            return "";
        }
    }
}
