pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Operator operator: backend.operator

    component PadKey: TextButton {
        width: pad.keyWidth
        height: pad.keyHeight
        available: root.operator.lockedSeconds === 0
    }

    component DigitKey: PadKey {
        required property int modelData

        objectName: "pin-" + modelData
        text: modelData
        size: Theme.large
        onTriggered: root.operator.typeDigit(modelData)
    }

    gist: status.text
    title: qsTr("Operator")
    wantedWidth: Theme.type(380, 330)
    wantedHeight: pad.y + pad.height
    Keys.onPressed: event => {
        if (event.isAutoRepeat)
            return;
        if (event.key >= Qt.Key_0 && event.key <= Qt.Key_9)
            operator.typeDigit(event.key - Qt.Key_0);
        else if (event.key === Qt.Key_Backspace)
            operator.erase();
        else if ([Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            operator.enter();
    }

    Paragraph {
        id: status

        objectName: "pin-status"
        height: Theme.type(54, 40)
        horizontalAlignment: Text.AlignHCenter
        text: {
            if (root.operator.lockedSeconds)
                return qsTr("Locked for %n second(s)", "", root.operator.lockedSeconds);
            if (root.operator.typed)
                return "•".repeat(root.operator.typed);
            return root.operator.wrong ? qsTr("Wrong PIN") : qsTr("Enter the PIN");
        }
        onTextChanged: if (!root.operator.lockedSeconds)
            Speech.said(root.operator.typed || status.text)
        size: root.operator.typed ? Theme.title : Theme.body
    }

    KeyPad {
        id: pad

        y: status.height
        columns: 3

        Repeater {
            model: [1, 2, 3, 4, 5, 6, 7, 8, 9]

            DigitKey {}
        }

        PadKey {
            objectName: "pin-erase"
            text: qsTr("Erase")
            onTriggered: root.operator.erase()
        }

        DigitKey {
            modelData: 0
        }

        PadKey {
            objectName: "pin-enter"
            text: qsTr("OK")
            lit: true
            onTriggered: root.operator.enter()
        }
    }
}
