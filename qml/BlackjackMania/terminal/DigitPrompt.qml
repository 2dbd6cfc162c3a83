pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"
import "../words"

// Takes digits, from the keys on the screen or from a real keyboard.
Panel {
    id: root

    // Each _ is the place of a digit. Without a mask the digits stand by themselves.
    property string mask
    property int longest: mask.split("_").length - 1
    property bool secret: false
    property bool hasPoint: false
    property bool acceptable: false
    property bool wrong: false
    property alias advice: advice.text
    property string digits
    readonly property string filled: {
        let place = 0;
        return mask.replace(/_/g, blank => digits[place++] ?? blank);
    }
    // The digits in the mask, as far as they reach.
    readonly property string text: mask ? filled.replace(/[ ,–]*_.*/, "") : digits

    signal accepted

    function type(sign: string): void {
        if (digits.length < longest && (sign !== "." || hasPoint && !digits.includes(".")))
            digits += sign;
        Speech.said(secret ? digits.length : sign);
    }

    function accept(): void {
        if (acceptable)
            accepted();
    }

    component PadKey: TextButton {
        width: pad.keyWidth
        height: root.low ? Theme.touch : pad.keyHeight
    }

    component DigitKey: PadKey {
        required property int modelData

        objectName: "digit-" + modelData
        text: modelData
        size: Theme.large
        onTriggered: root.type(text)
    }

    gist: advice.text
    wantedWidth: pad.columns > 3 ? Theme.type(640, 560) : Theme.type(440, 360)
    wantedHeight: area.contentHeight + 2
    Keys.onPressed: event => {
        if (event.isAutoRepeat)
            return;
        if (event.key >= Qt.Key_0 && event.key <= Qt.Key_9)
            type(String(event.key - Qt.Key_0));
        else if ([Qt.Key_Period, Qt.Key_Comma].includes(event.key))
            type(".");
        else if (event.key === Qt.Key_Backspace)
            digits = digits.slice(0, -1);
        else if ([Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            accept();
    }

    body: ScrollArea {
        id: area

        focus: false
        spacing: Theme.gap

        Paragraph {
            id: advice

            objectName: "advice"
            horizontalAlignment: Text.AlignHCenter
            size: Theme.type(15, 13)
            color: root.wrong ? Theme.loss : Theme.quietText
            onTextChanged: if (root.wrong)
                Speech.said(advice.text)
        }

        Plaque {
            width: parent.width
            height: Theme.type(58, 40)
            border.color: root.wrong ? Theme.loss : Theme.brass

            Label {
                objectName: "digits"
                anchors.fill: parent
                anchors.margins: 4
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                text: {
                    if (root.secret)
                        return "•".repeat(root.digits.length);
                    return root.mask ? root.filled : root.digits.replace(".", Format.decimalPoint);
                }
                size: Theme.title
                weight: 600
                color: Theme.gold
                font.letterSpacing: root.mask ? size * 0.08 : 0
            }
        }

        KeyPad {
            id: pad

            columns: root.low || root.height < Theme.type(600, 480) ? 6 : 3

            Repeater {
                model: [1, 2, 3, 4, 5, 6, 7, 8, 9]

                DigitKey {}
            }

            PadKey {
                objectName: "digit-erase"
                Accessible.name: qsTr("Erase")
                onTriggered: root.digits = root.digits.slice(0, -1)

                Drawing {
                    anchors.centerIn: parent
                    across: Theme.px(28, 24)
                    name: "icons/erase"
                    ink: Theme.text
                }
            }

            DigitKey {
                modelData: 0
            }

            PadKey {
                objectName: "digit-point"
                visible: root.hasPoint
                text: Format.decimalPoint
                size: Theme.large
                Accessible.name: qsTr("Decimal point")
                onTriggered: root.type(".")
            }

            PadKey {
                objectName: root.hasPoint ? "" : "digit-ok"
                visible: !root.hasPoint
                text: qsTr("OK")
                lit: true
                available: root.acceptable
                onTriggered: root.accept()
            }
        }

        TextButton {
            objectName: root.hasPoint ? "digit-ok" : ""
            width: parent.width
            visible: root.hasPoint
            text: qsTr("OK")
            lit: true
            available: root.acceptable
            onTriggered: root.accept()
        }
    }
}
