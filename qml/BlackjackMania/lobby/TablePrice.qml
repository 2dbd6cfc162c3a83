import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The foot of a table's card: what it costs, and how that compares with the table being played.
Item {
    id: root

    required property Offer offer
    readonly property string text: `${comparison.text}. ${RuleWords.cost(offer.cost)}`

    height: words.y + words.height + Theme.gap

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.hairline
    }

    Label {
        id: figure

        y: words.y
        height: words.height
        text: Format.number(Math.abs(root.offer.cost) / 100, 2)
        size: Theme.type(23, 19)
        weight: 700
        color: Theme.gold
    }

    Column {
        id: words

        x: figure.width + Theme.gap
        y: Theme.gap * 0.8
        width: root.width - x

        Label {
            width: parent.width
            wrapMode: Text.Wrap
            text: {
                const cost = root.offer.cost < 0 ? qsTr("won per 100 staked") : qsTr("lost per 100 staked");
                return root.offer.table.rules.penetration ? qsTr("%1, from a full shoe").arg(cost) : cost;
            }
            size: Theme.small
            color: Theme.quietText
        }

        Label {
            id: comparison

            width: parent.width
            wrapMode: Text.Wrap
            text: {
                const amount = Format.number(Math.abs(root.offer.dearer) / 100, 2);
                if (root.offer.current)
                    return qsTr("You play here");
                if (root.offer.dearer === 0)
                    return qsTr("The same as now");
                return (root.offer.dearer > 0 ? qsTr("%1 worse than now") : qsTr("%1 better than now")).arg(amount);
            }
            size: Theme.small
            weight: 600
            color: root.offer.dearer === 0 ? Theme.text : root.offer.dearer > 0 ? Theme.loss : Theme.gain
        }
    }
}
