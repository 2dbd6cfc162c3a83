pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Pressable {
    id: root

    required property PastRound row
    readonly property bool narrow: width < Theme.type(720, 640)
    readonly property string moves: Array.from(row.moves, run => inWords(run)).join(", ")
    readonly property string outcome: {
        const amount = Format.money(Math.abs(row.net));
        if (row.net)
            return row.net > 0 ? qsTr("You won %1.").arg(amount) : qsTr("You lost %1.").arg(amount);
        return qsTr("You broke even.");
    }

    component RoundAmount: Column {
        id: amount

        required property string caption
        required property real cents
        property color ink: Theme.text
        readonly property string spoken: `${caption} ${Format.money(cents)}`

        width: root.narrow ? story.width / 3 : Theme.type(112, 96)
        spacing: 2

        Label {
            x: root.narrow ? 0 : parent.width - width
            text: amount.caption
            size: Theme.small
            color: Theme.quietText
        }

        Label {
            width: parent.width
            horizontalAlignment: root.narrow ? Text.AlignLeft : Text.AlignRight
            text: amount.cents < 1e8 ? Format.money(amount.cents) : Format.shortMoney(amount.cents)
            weight: 600
            color: amount.ink
            fontSizeMode: Text.HorizontalFit
        }
    }

    function inWords(run: MoveRun): string {
        if (run.action === Action.Yes || run.action === Action.No)
            return (row.askedEvenMoney ? qsTr("Even money: %1") : qsTr("Insurance: %1")).arg(Words.action(run.action));
        return Words.action(run.action) + (run.times > 1 ? ` ×${run.times}` : "");
    }

    objectName: "round-" + row.number
    height: Math.max(story.y + story.height, money.y + money.height) + Theme.gap
    text: {
        const heading = [qsTr("Replay round %1").arg(row.number), Format.time(row.time)];
        if (flag.visible)
            heading.push(wrong.text);
        const boxes = Array.from(row.boxes, box => Words.cards(Array.from(box.faces)));
        const dealer = [qsTr("Dealer"), Words.cards(Array.from(row.dealer.faces))];
        const amounts = [staked.spoken, returned.spoken, purse.spoken];
        return [...heading, ...boxes, ...dealer, moves, ...amounts].filter(Boolean).join(". ");
    }
    // A listener wants the outcome first.
    Accessible.name: {
        const told = hand => qsTr("%1, total %2").arg(Words.cards(Array.from(hand.faces))).arg(hand.total);
        const boxes = Array.from(row.boxes, box => `${qsTr("Your hand")}: ${told(box)}`);
        const hands = [...boxes, `${qsTr("Dealer")}: ${told(row.dealer)}`];
        const amounts = [staked.spoken, purse.spoken, Format.time(row.time)];
        const heading = [qsTr("Round %1").arg(row.number), outcome, flag.visible ? wrong.text : ""];
        return Speech.joined([...heading, ...hands, moves, ...amounts]);
    }

    Plaque {
        anchors.fill: parent
        color: root.down ? Theme.raised : Theme.panelTop
        border.width: 0

        Rectangle {
            y: parent.radius
            width: 3
            height: parent.height - y * 2
            visible: flag.visible
            color: Theme.loss
        }
    }

    Column {
        id: story

        x: Theme.gap * 1.4
        y: Theme.gap
        width: (root.narrow ? play.x : money.x) - x - Theme.gap
        spacing: Theme.gap * 0.6

        Label {
            width: parent.width
            wrapMode: Text.WordWrap
            text: {
                const parts = [qsTr("No. %1").arg(root.row.number), Format.time(root.row.time), root.moves];
                return parts.filter(Boolean).join("  ·  ");
            }
            size: Theme.small
            color: Theme.quietText
        }

        Flow {
            width: parent.width
            spacing: Theme.gap

            Repeater {
                model: root.row.boxes

                SmallHand {
                    required property PastHand modelData

                    hand: modelData
                    room: story.width
                }
            }

            SmallHand {
                hand: root.row.dealer
                room: story.width
                text: qsTr("against")
            }
        }

        Row {
            id: flag

            visible: root.row.mistakes > 0
            spacing: 4

            Drawing {
                y: 1
                across: Theme.small
                name: root.row.onlyCloseCalls ? "icons/minus" : "icons/no"
                ink: root.row.onlyCloseCalls ? Theme.focus : Theme.loss
            }

            Label {
                id: wrong

                width: story.width - x
                wrapMode: Text.WordWrap
                text: {
                    const mistake = qsTr("A mistake: “%1” instead of “%2”");
                    const close = qsTr("A close call: “%1” instead of “%2”");
                    const moves = [root.row.wrongMove, root.row.rightMove].map(move => Words.action(move));
                    const first = (root.row.onlyCloseCalls ? close : mistake).arg(moves[0]).arg(moves[1]);
                    return root.row.mistakes > 1 ? `${first} (+${root.row.mistakes - 1})` : first;
                }
                size: Theme.small
                weight: 600
                color: Theme.loss
            }
        }
    }

    Row {
        id: money

        x: root.narrow ? story.x : play.x - width - Theme.gap * 2
        y: root.narrow ? story.y + story.height + Theme.gap : Theme.gap * 1.4

        RoundAmount {
            id: staked

            caption: qsTr("STAKE")
            cents: root.row.staked
        }

        RoundAmount {
            id: returned

            caption: qsTr("WIN")
            cents: root.row.returned
            ink: Theme.resultColour(root.row.net)
        }

        RoundAmount {
            id: purse

            caption: qsTr("PURSE")
            cents: root.row.purse
        }
    }

    Drawing {
        id: play

        x: root.width - width - Theme.gap * 1.4
        anchors.verticalCenter: parent.verticalCenter
        across: Theme.px(24, 20)
        name: "icons/play"
    }
}
