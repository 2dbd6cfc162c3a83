pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Each idea's name and rule of thumb. coaching/ideas.py plays by these rules: change the two together.
QtObject {
    function name(idea: int): string {
        return {
            [Idea.DealersCard]: qsTr("The dealer’s card"),
            [Idea.FreeCard]: qsTr("A free card"),
            [Idea.Enough]: qsTr("Enough is enough"),
            [Idea.DealersRisk]: qsTr("Let the dealer take the risk"),
            [Idea.NothingToLose]: qsTr("Against a strong card"),
            [Idea.Twelve]: qsTr("The odd twelve"),
            [Idea.Press]: qsTr("Double when ahead"),
            [Idea.SafetyNet]: qsTr("The ace is a safety net"),
            [Idea.SoftDouble]: qsTr("Doubling with an ace"),
            [Idea.AcesAndEights]: qsTr("Aces and eights"),
            [Idea.TensAndFives]: qsTr("Tens and fives"),
            [Idea.OtherPairs]: qsTr("The other pairs"),
            [Idea.Surrender]: qsTr("Half is better than nothing"),
            [Idea.Insurance]: qsTr("Insurance is a side bet"),
            [Idea.NoSecondStake]: qsTr("No second stake")
        }[idea] ?? qsTr("Playing by the count");
    }

    function thumb(idea: int, rules: Rules): string {
        switch (idea) {
        case Idea.DealersCard:
            return qsTr("Look at the dealer’s card first: 2 to 6 is weak, and 7 to ace is strong.");
        case Idea.FreeCard:
            return qsTr("Never stand on 11 or less.");
        case Idea.Enough:
            return qsTr("Stand on hard 17 or more.");
        case Idea.DealersRisk:
            return qsTr("Against 2 to 6, stand on 13 or more. Against 4 to 6, stand on 12 too.");
        case Idea.NothingToLose:
            return qsTr("Against 7 to ace, hit until you have 17.");
        case Idea.Twelve:
            return qsTr("Hit 12 against a 2 or a 3.");
        case Idea.Press:
            return [tenAndEleven(rules), rules.double === DoubleOn.TenToEleven ? "" : nine].join(" ").trim();
        case Idea.SafetyNet:
            return qsTr("With an ace that counts 11, never stand below 18. Hit 18 too against a 9, ten or ace.");
        case Idea.SoftDouble:
            return qsTr("Double soft 13 to 18 against a 5 or 6.");
        case Idea.AcesAndEights:
            if (rules.holeCard)
                return qsTr("Always split aces and eights.");
            return qsTr("Split aces, except against an ace. Split eights, except against a ten or an ace.");
        case Idea.TensAndFives:
            return qsTr("Never split tens or fives.");
        case Idea.OtherPairs:
            return qsTr("Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. Keep 4s together.");
        case Idea.Surrender:
            if (rules.holeCard)
                return qsTr("Give up hard 16 against a 9, ten or ace, and hard 15 against a ten.");
            return qsTr("Give up hard 16 against a 9 or ten, and hard 15 against a ten.");
        case Idea.Insurance:
            return qsTr("Never insure, and never take even money.");
        case Idea.NoSecondStake:
            return qsTr("Against a ten or an ace, neither double nor split. Only aces are still split against a ten.");
        }
        return "";
    }

    readonly property string nine: qsTr("Double 9 against 3 to 6.")

    function tenAndEleven(rules: Rules): string {
        if (rules.holeCard)
            return qsTr("Double 10 or 11 when it is more than the dealer’s card, counting an ace as 11.");
        return qsTr("Double 10 or 11 against 2 to 9.");
    }

    function chapter(which: int): string {
        return {
            [Chapter.DealersCard]: name(Idea.DealersCard),
            [Chapter.Doubling]: name(Idea.Press),
            [Chapter.AlwaysAndNever]: qsTr("Pairs: always and never"),
            [Chapter.OtherPairs]: name(Idea.OtherPairs),
            [Chapter.SoftHands]: name(Idea.SafetyNet),
            [Chapter.SoftDoubles]: name(Idea.SoftDouble),
            [Chapter.Surrender]: name(Idea.Surrender),
            [Chapter.NoSecondStake]: name(Idea.NoSecondStake),
            [Chapter.Insurance]: name(Idea.Insurance),
            [Chapter.Twelve]: name(Idea.Twelve)
        }[which] ?? "";
    }

    // What a chapter will answer.
    function question(which: int): string {
        return {
            [Chapter.DealersCard]: qsTr("Why stand on 13 one moment, and hit 16 the next?"),
            [Chapter.Doubling]: qsTr("When is one card worth twice the stake?"),
            [Chapter.AlwaysAndNever]: qsTr("Why split eights, but never tens?"),
            [Chapter.OtherPairs]: qsTr("When are two hands better than one?"),
            [Chapter.SoftHands]: qsTr("Why would anyone hit 17?"),
            [Chapter.SoftDoubles]: qsTr("Why raise the stake on a middling hand?"),
            [Chapter.Surrender]: qsTr("When is it wise to give up?"),
            [Chapter.NoSecondStake]: qsTr("What changes when the dealer has no hidden card?"),
            [Chapter.Insurance]: qsTr("It sounds safe, so why say no?"),
            [Chapter.Twelve]: qsTr("Why hit 12 against a weak card?")
        }[which] ?? "";
    }
}
