pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// What the lobby and the printed chart say about each rule. A new rule needs an entry in `byKey`.
QtObject {
    // By the keys of `RULES` in engine/rules.py.
    readonly property var byKey: ({
            decks: rules => decks(rules),
            soft_17: rules => soft17(rules),
            double: rules => doubling(rules),
            double_after_split: rules => doubleAfterSplit(rules),
            boxes: rules => boxes(rules),
            resplit_aces: rules => resplitAces(rules),
            surrender: rules => surrender(rules),
            hole_card: rules => holeCard(rules),
            blackjack_pays: rules => blackjackPays(rules),
            penetration: rules => penetration(rules)
        })

    function terms(question: string, hint: string, answer: string, statement: string): var {
        return {
            question,
            hint,
            answer,
            statement
        };
    }

    function either(allowed: bool): string {
        return allowed ? qsTr("Yes") : qsTr("No");
    }

    function about(key: string, rules: Rules): var {
        return byKey[key](rules);
    }

    function summary(rules: Rules): string {
        // With two boxes nothing is split again, so there is nothing more to say of aces.
        const keys = Object.keys(byKey).filter(key => key !== "resplit_aces" || rules.boxes > 2);
        return keys.map(key => about(key, rules).statement).join("\u00a0· ");
    }

    function decks(rules: Rules): var {
        const hint = qsTr("With fewer decks, blackjacks come a little more often.");
        return terms(qsTr("Decks"), hint, rules.decks, qsTr("%n deck(s)", "", rules.decks));
    }

    function soft17(rules: Rules): var {
        const question = qsTr("On soft 17 the dealer");
        const hint = qsTr("Soft 17 counts an ace as 11, as A-6 does.");
        if (rules.hitsSoft17)
            return terms(question, hint, qsTr("Draws"), qsTr("Dealer draws on soft 17"));
        return terms(question, hint, qsTr("Stands"), qsTr("Dealer stands on soft 17"));
    }

    function doubling(rules: Rules): var {
        const question = qsTr("Double on");
        const hint = qsTr("The hands on which you may double your stake.");
        if (rules.double === DoubleOn.Any)
            return terms(question, hint, qsTr("Any two"), qsTr("Double on any two cards"));
        const range = rules.double === DoubleOn.TenToEleven ? "10–11" : "9–11";
        return terms(question, hint, range, qsTr("Double only on %1").arg(range));
    }

    function doubleAfterSplit(rules: Rules): var {
        const hint = qsTr("It makes small pairs worth splitting more often.");
        const question = qsTr("Double after a split");
        const allowed = qsTr("Double after a split allowed");
        const statement = rules.doubleAfterSplit ? allowed : qsTr("No double after a split");
        return terms(question, hint, either(rules.doubleAfterSplit), statement);
    }

    function boxes(rules: Rules): var {
        const hint = qsTr("With more than two, a new pair may split again.");
        const statement = rules.boxes > 2 ? qsTr("Split to %1 boxes").arg(rules.boxes) : qsTr("One split only");
        return terms(qsTr("Most boxes after splitting"), hint, rules.boxes, statement);
    }

    function resplitAces(rules: Rules): var {
        const usual = qsTr("For a split ace that gets another ace.");
        const hint = rules.boxes > 2 ? usual : qsTr("It matters only with three or four boxes.");
        const statement = rules.resplitAces ? qsTr("Aces may split again") : qsTr("Aces split only once");
        return terms(qsTr("Split aces again"), hint, either(rules.resplitAces), statement);
    }

    function surrender(rules: Rules): var {
        const usual = qsTr("Give up a bad hand, and keep half the stake.");
        const hint = rules.holeCard ? usual : qsTr("Keep half the stake, but not against an ace.");
        const early = qsTr("Early surrender, but not against an ace");
        const allowed = rules.holeCard ? qsTr("Surrender after the dealer’s check") : early;
        const statement = rules.surrender ? allowed : qsTr("No surrender");
        return terms(qsTr("Surrender", "the rule"), hint, either(rules.surrender), statement);
    }

    function holeCard(rules: Rules): var {
        const usual = qsTr("Without one, the dealer’s blackjack takes doubles and splits too.");
        const mixed = qsTr("Without one, doubles and splits risk more, but a surrender saves more.");
        const hint = rules.surrender ? mixed : usual;
        const statement = rules.holeCard ? qsTr("Dealer checks a hidden card") : qsTr("No hidden card");
        return terms(qsTr("The dealer has a hidden card"), hint, either(rules.holeCard), statement);
    }

    function penetration(rules: Rules): var {
        const question = qsTr("Dealt before a shuffle");
        const hint = qsTr("Only a shoe that lasts for many rounds can be counted.");
        if (!rules.penetration)
            return terms(question, hint, qsTr("One round"), qsTr("Shuffled every round"));
        const share = qsTr("%1%").arg(rules.penetration);
        return terms(question, hint, share, qsTr("%1 of the shoe is dealt").arg(share));
    }

    function blackjackPays(rules: Rules): var {
        const odds = RuleWords.blackjackOdds(rules);
        const hint = qsTr("On a stake of 10, 3:2 wins 15 and 6:5 only 12.");
        return terms(qsTr("Blackjack pays"), hint, odds, qsTr("Blackjack pays %1").arg(odds));
    }
}
