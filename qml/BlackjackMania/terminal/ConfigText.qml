pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Takes the terminal's name or one of the venue's texts.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property ConfigEntry entry: desk.config.edited
    readonly property Typing typing: pages.people.typing
    readonly property bool hasLines: entry.key !== "name"
    // On the one line of the field, this sign stands for the end of a line.
    readonly property string lineEnd: "¶"
    readonly property string text: field.text.split(lineEnd).join("\n")
    readonly property bool acceptable: desk.config.accepts(text)

    function type(letter: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        field.insert(field.cursorPosition, letter);
        field.forceActiveFocus();
    }

    function erase(): void {
        const end = field.cursorPosition;
        if (field.selectedText)
            type("");
        else if (end > 0)
            field.remove(end - typing.lastLetter(field.text.slice(0, end)).length, end);
    }

    title: words.name(entry.key)
    gist: advice.text
    wantedWidth: Theme.type(760, 640)
    wantedHeight: area.contentHeight + 2
    Component.onCompleted: field.text = entry.value.split("\n").join(lineEnd)

    ConfigWords {
        id: words

        backend: root.backend
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Plaque {
            width: keys.usedWidth
            height: Math.max(field.height, field.contentHeight)
            border.color: root.acceptable ? Theme.gold : Theme.loss

            TextField {
                id: field

                objectName: "text"
                x: Theme.gap
                width: parent.width - x * 2
                height: Math.max(Theme.touch, contentHeight + Theme.gap)
                wrapMode: TextInput.Wrap
                maximumLength: root.entry.most * 2
                focus: true
                Accessible.name: root.title
                onAccepted: root.desk.config.finish(root.text)
            }
        }

        Row {
            spacing: Theme.gap

            Footnote {
                id: advice

                objectName: "advice"
                width: keys.usedWidth - clear.width - Theme.gap - (root.hasLines ? newLine.width + Theme.gap : 0)
                anchors.verticalCenter: parent.verticalCenter
                text: {
                    if (root.hasLines)
                        return qsTr("At most %1 characters in 4 lines.").arg(root.entry.most);
                    return qsTr("At most %1 characters.").arg(root.entry.most);
                }
                color: root.acceptable ? Theme.quietText : Theme.loss
            }

            TextButton {
                id: newLine

                objectName: "text-new-line"
                visible: root.hasLines
                text: qsTr("New line")
                onTriggered: root.type(root.lineEnd)
            }

            TextButton {
                id: clear

                objectName: "text-clear"
                text: qsTr("Clear", "a text")
                onTriggered: field.clear()
            }
        }

        LetterKeys {
            id: keys

            low: root.low
            layout: root.typing.letterKeys(root.backend.preferences.language)
            startsWord: /(^|¶|[.!?] )$/.test(field.text.slice(0, field.selectionStart))
            acceptable: root.acceptable
            onTyped: letter => root.type(letter)
            onErased: root.erase()
            onAccepted: root.desk.config.finish(root.text)
        }
    }
}
