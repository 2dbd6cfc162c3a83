pragma Singleton

import QtQuick

// What the dealer says. Each line has a voice clip: after a change, see docs/audio.md.
QtObject {
    function text(key: string): string {
        switch (key) {
        case "bets":
            return qsTr("Place your bets, please.", "bets");
        case "total-4":
            return qsTr("You have four.", "total-4");
        case "total-5":
            return qsTr("You have five.", "total-5");
        case "total-6":
            return qsTr("You have six.", "total-6");
        case "total-7":
            return qsTr("You have seven.", "total-7");
        case "total-8":
            return qsTr("You have eight.", "total-8");
        case "total-9":
            return qsTr("You have nine.", "total-9");
        case "total-10":
            return qsTr("You have ten.", "total-10");
        case "total-11":
            return qsTr("You have eleven.", "total-11");
        case "total-12":
            return qsTr("You have twelve.", "total-12");
        case "total-13":
            return qsTr("You have thirteen.", "total-13");
        case "total-14":
            return qsTr("You have fourteen.", "total-14");
        case "total-15":
            return qsTr("You have fifteen.", "total-15");
        case "total-16":
            return qsTr("You have sixteen.", "total-16");
        case "total-17":
            return qsTr("You have seventeen.", "total-17");
        case "total-18":
            return qsTr("You have eighteen.", "total-18");
        case "total-19":
            return qsTr("You have nineteen.", "total-19");
        case "total-20":
            return qsTr("You have twenty.", "total-20");
        case "total-21":
            return qsTr("You have twenty-one.", "total-21");
        case "soft-12":
            return qsTr("Two or twelve.", "soft-12");
        case "soft-13":
            return qsTr("Three or thirteen.", "soft-13");
        case "soft-14":
            return qsTr("Four or fourteen.", "soft-14");
        case "soft-15":
            return qsTr("Five or fifteen.", "soft-15");
        case "soft-16":
            return qsTr("Six or sixteen.", "soft-16");
        case "soft-17":
            return qsTr("Seven or seventeen.", "soft-17");
        case "soft-18":
            return qsTr("Eight or eighteen.", "soft-18");
        case "soft-19":
            return qsTr("Nine or nineteen.", "soft-19");
        case "soft-20":
            return qsTr("Ten or twenty.", "soft-20");
        case "bust":
            return qsTr("That is too many.", "bust");
        case "blackjack":
            return qsTr("You have blackjack!", "blackjack");
        case "insurance":
            return qsTr("Would you like insurance?", "insurance");
        case "even-money":
            return qsTr("Would you like even money?", "even-money");
        case "no-blackjack":
            return qsTr("The dealer has no blackjack.", "no-blackjack");
        case "dealer-blackjack":
            return qsTr("The dealer has blackjack.", "dealer-blackjack");
        case "dealer-17":
            return qsTr("The dealer has seventeen.", "dealer-17");
        case "dealer-18":
            return qsTr("The dealer has eighteen.", "dealer-18");
        case "dealer-19":
            return qsTr("The dealer has nineteen.", "dealer-19");
        case "dealer-20":
            return qsTr("The dealer has twenty.", "dealer-20");
        case "dealer-21":
            return qsTr("The dealer has twenty-one.", "dealer-21");
        case "dealer-bust":
            return qsTr("The dealer has too many.", "dealer-bust");
        case "win":
            return qsTr("Congratulations, you win.", "win");
        case "lose":
            return qsTr("The dealer wins.", "lose");
        case "push":
            return qsTr("It is a push.", "push");
        case "insurance-pays":
            return qsTr("Your insurance pays.", "insurance-pays");
        case "part-back":
            return qsTr("Part of your stake comes back.", "part-back");
        case "surrender":
            return qsTr("Half of your stake comes back.", "surrender");
        case "break-even":
            return qsTr("You break even.", "break-even");
        default:
            return "";
        }
    }
}
