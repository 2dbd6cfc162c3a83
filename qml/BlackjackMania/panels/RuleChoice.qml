pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One rule's choices, each with what it would do to the return.
Choice {
    id: root

    required property Lobby lobby
    required property RuleRow row

    function question(): string {
        switch (row.key) {
        case RuleKey.Decks:
            return qsTr("Decks");
        case RuleKey.Soft17:
            return qsTr("On soft 17 the dealer");
        case RuleKey.Double:
            return qsTr("Double on");
        case RuleKey.DoubleAfterSplit:
            return qsTr("Double after a split");
        case RuleKey.Boxes:
            return qsTr("Most boxes after splitting");
        case RuleKey.Surrender:
            return qsTr("Surrender", "the rule");
        case RuleKey.BlackjackPays:
            return qsTr("Blackjack pays");
        }
        return qsTr("The dealer has a hidden card");
    }

    function answer(rules: Rules): string {
        const either = allowed => allowed ? qsTr("Yes") : qsTr("No");
        switch (row.key) {
        case RuleKey.Decks:
            return rules.decks;
        case RuleKey.Soft17:
            return rules.hitsSoft17 ? qsTr("Draws") : qsTr("Stands");
        case RuleKey.Double:
            if (rules.double === DoubleOn.Any)
                return qsTr("Any two");
            return rules.double === DoubleOn.TenToEleven ? "10–11" : "9–11";
        case RuleKey.DoubleAfterSplit:
            return either(rules.doubleAfterSplit);
        case RuleKey.Boxes:
            return rules.boxes;
        case RuleKey.Surrender:
            return either(rules.surrender);
        case RuleKey.BlackjackPays:
            return RuleWords.blackjackOdds(rules);
        }
        return either(rules.holeCard);
    }

    text: question()

    Repeater {
        model: root.row.options

        Option {
            required property RuleOption modelData
            required property int index
            readonly property string change: {
                if (!modelData.possible)
                    return qsTr("needs a hidden card");
                return (modelData.gain >= 0 ? "+" : "") + Format.percent(modelData.gain, 2);
            }

            objectName: "rule-" + modelData.name
            text: root.answer(modelData.rules) + (lit ? "" : "\n" + change)
            size: Theme.px(14, 12)
            lit: modelData.chosen
            available: modelData.possible
            onTriggered: root.lobby.change(root.row.key, index)
        }
    }
}
