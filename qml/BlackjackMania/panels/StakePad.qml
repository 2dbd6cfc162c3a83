pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Takes any stake. It puts the amount on the spot, and does not deal.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property StakeEntry entry: pages.entry
    readonly property bool hasSpots: backend.game.mode === Mode.Live && backend.stage.felt.spots > 1

    component PadKey: TextButton {
        width: pad.keyWidth
        height: pad.keyHeight
    }

    component DigitKey: PadKey {
        required property int digit

        objectName: "pad-" + digit
        text: digit
        size: Theme.type(26, 20)
        onTriggered: root.entry.typeDigit(digit)
    }

    component SpotKey: TextButton {
        id: key

        required property int spot

        objectName: `pad-spot-${spot + 1}`
        lit: root.entry.spot === spot
        Accessible.role: Accessible.RadioButton
        Accessible.name: Words.spot(spot)
        Accessible.checkable: true
        Accessible.checked: lit
        onTriggered: root.entry.chooseSpot(spot)

        // Three little spots, of which this key's is filled.
        Row {
            anchors.centerIn: parent
            spacing: Theme.px(4, 2)

            Repeater {
                model: 3

                Rectangle {
                    required property int index

                    width: Theme.px(14, 10)
                    height: width * 1.4
                    radius: 2
                    color: index === key.spot ? border.color : "transparent"
                    border.color: key.lit ? Theme.textOnGold : Theme.gold
                }
            }
        }
    }

    component ShortcutKey: PadKey {
        size: Theme.type(15, 12)
        available: root.entry.canScale
    }

    gist: reason.text
    title: hasSpots ? Words.spot(entry.spot) : qsTr("Your stake")
    wantedWidth: Theme.type(480, 440)
    wantedHeight: pad.y + pad.height
    Keys.onPressed: event => {
        if (event.isAutoRepeat && event.key !== Qt.Key_Backspace)
            return;
        if (event.key >= Qt.Key_0 && event.key <= Qt.Key_9)
            entry.typeDigit(event.key - Qt.Key_0);
        else if ([".", ","].includes(event.text) || [Qt.Key_Period, Qt.Key_Comma].includes(event.key))
            entry.typePoint();
        else if (event.key === Qt.Key_Backspace)
            entry.erase();
        else if ([Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            entry.confirm();
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            entry.chooseSpot(entry.spot + (event.key === Qt.Key_Left ? -1 : 1));
    }

    Row {
        id: spots

        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.hasSpots && !root.low
        spacing: pad.spacing

        Repeater {
            model: 3

            SpotKey {
                required property int index

                width: (display.width - spots.spacing * 2) / 3
                spot: index
            }
        }
    }

    Plaque {
        id: display

        y: spots.visible ? spots.height + pad.spacing : 0
        width: parent.width
        height: root.low ? 42 : Theme.type(84, 68)
        border.color: root.entry.refusal < 0 ? Theme.brass : Theme.loss

        Label {
            id: amount

            readonly property string fraction: root.entry.hasPoint ? Format.decimalPoint + root.entry.decimals : ""
            readonly property string typed: root.entry.euros + fraction

            objectName: "pad-amount"
            x: parent.width - width - Theme.gap * 1.5
            height: root.low ? parent.height : parent.height * 0.66
            text: typed ? (Format.inChips ? typed : Format.euros(typed)) : Format.onTable(root.entry.onSpot)
            size: Theme.type(38, 26)
            weight: 600
            color: typed ? Theme.gold : Theme.idleText
            Accessible.role: Accessible.Paragraph
            Accessible.name: text
            onTextChanged: if (typed)
                Speech.said(Speech.joined([amount.text, root.entry.refusal < 0 ? "" : reason.text]))
        }

        Label {
            id: reason

            objectName: "pad-reason"
            x: Theme.gap * 1.5
            y: root.low ? 0 : parent.height * 0.58
            width: (root.low ? amount.x : parent.width - Theme.gap) - x - Theme.gap / 2
            height: parent.height - y - 2
            horizontalAlignment: root.low ? Text.AlignLeft : Text.AlignRight
            wrapMode: Text.WordWrap
            text: {
                if (root.entry.decimals.length > 2)
                    return qsTr("Type thousands with no point or comma.");
                const range = qsTr("From %1 to %2").arg(Format.onTable(root.backend.game.leastStake)).arg(Format.onTable(root.backend.game.mostStake));
                return NoticeWords.refusal(root.entry.refusal, root.backend) || range;
            }
            size: Theme.small
            color: root.entry.refusal < 0 ? Theme.quietText : Theme.loss
            Accessible.role: Accessible.Paragraph
            Accessible.name: text
        }
    }

    KeyPad {
        id: pad

        y: display.y + display.height + spacing
        columns: 4

        DigitKey {
            digit: 1
        }

        DigitKey {
            digit: 2
        }

        DigitKey {
            digit: 3
        }

        ShortcutKey {
            objectName: "pad-last"
            text: qsTr("Last") + (available ? "\n" + Format.onTable(root.entry.lastStake) : "")
            available: root.entry.lastStake > 0
            onTriggered: root.entry.takeLast()
        }

        DigitKey {
            digit: 4
        }

        DigitKey {
            digit: 5
        }

        DigitKey {
            digit: 6
        }

        ShortcutKey {
            objectName: "pad-half"
            text: qsTr("Half")
            onTriggered: root.entry.takeHalf()
        }

        DigitKey {
            digit: 7
        }

        DigitKey {
            digit: 8
        }

        DigitKey {
            digit: 9
        }

        ShortcutKey {
            objectName: "pad-twice"
            text: qsTr("Twice")
            onTriggered: root.entry.takeTwice()
        }

        PadKey {
            objectName: "pad-point"
            text: Format.decimalPoint
            size: Theme.type(26, 20)
            Accessible.name: qsTr("Decimal point")
            onTriggered: root.entry.typePoint()
        }

        DigitKey {
            digit: 0
        }

        PadKey {
            objectName: "pad-back"
            Accessible.name: qsTr("Erase")
            onTriggered: root.entry.erase()

            Drawing {
                anchors.centerIn: parent
                across: Theme.px(28, 24)
                name: "icons/erase"
                ink: Theme.text
            }
        }

        PadKey {
            objectName: "pad-ok"
            text: qsTr("OK")
            lit: true
            available: root.entry.acceptable
            onTriggered: root.entry.confirm()
        }
    }
}
