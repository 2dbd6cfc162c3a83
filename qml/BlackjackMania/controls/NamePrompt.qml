import QtQuick
import BlackjackMania.Bridge
import "../style"
import "../words"

// Takes a name, from the keys on the screen or from a real keyboard.
Panel {
    id: root

    required property Typing typing
    required property string language
    required property string suggested
    required property int longest
    required property int fault
    required property string advice
    property bool capitals: false
    readonly property bool wrong: fault >= 0 && fault !== NameFault.Empty

    signal edited(string name)
    signal accepted

    function type(letter: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        field.insert(field.cursorPosition, letter);
        field.forceActiveFocus();
    }

    function tellFault(): void {
        Speech.said(advice);
    }

    function erase(): void {
        const end = field.cursorPosition;
        const size = typing.lastLetter(field.text.slice(0, end)).length;
        if (field.selectedText)
            type("");
        else if (end > 0)
            field.remove(end - size, end);
    }

    gist: advice
    onWrongChanged: if (wrong)
        Qt.callLater(tellFault)
    wantedWidth: Theme.type(760, 640)
    wantedHeight: keys.y + keys.height
    Component.onCompleted: {
        field.text = suggested;
        field.selectAll();
    }

    Plaque {
        id: display

        width: keys.usedWidth
        height: root.low ? Theme.touch : Theme.type(84, 70)
        border.color: root.wrong ? Theme.loss : field.activeFocus ? Theme.gold : Theme.brass

        TextField {
            id: field

            objectName: "name"
            x: Theme.gap * 1.5
            width: (root.low ? reason.x : parent.width - Theme.gap) - x - Theme.gap / 2
            height: Math.max(Theme.touch, parent.height * 0.68)
            size: Theme.type(28, 20)
            maximumLength: root.longest * 16 // One letter, such as a family, can take many places.
            focus: true
            Accessible.name: qsTr("Name")
            onTextChanged: root.edited(text)
            onAccepted: root.accepted()
            // Qt's own Backspace would leave half of a flag.
            Keys.onPressed: event => {
                event.accepted = event.key === Qt.Key_Backspace && event.modifiers === Qt.NoModifier;
                if (event.accepted)
                    root.erase();
            }
        }

        Label {
            id: reason

            objectName: "name-reason"
            x: root.low ? parent.width * 0.62 : field.x
            y: root.low ? 0 : parent.height * 0.6
            width: parent.width - x - Theme.gap * 1.5
            height: parent.height - y - 2
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.WordWrap
            text: root.advice
            size: Theme.small
            color: root.wrong ? Theme.loss : Theme.quietText
            Accessible.role: Accessible.Paragraph
            Accessible.name: text
        }
    }

    LetterKeys {
        id: keys

        y: display.height + spacing
        low: root.low
        layout: root.typing.letterKeys(root.language)
        startsWord: root.capitals || field.selectionStart === 0 || field.text[field.selectionStart - 1] === " "
        acceptable: root.fault < 0
        onTyped: letter => root.type(letter)
        onErased: root.erase()
        onAccepted: root.accepted()
    }
}
