pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// One line that the player types. Qt never takes it for markup.
TextInput {
    id: root

    property int size: Theme.body

    color: Theme.gold
    selectionColor: Theme.brass
    selectedTextColor: Theme.textOnGold
    verticalAlignment: TextInput.AlignVCenter
    clip: true
    activeFocusOnTab: true
    persistentSelection: true
    font.family: Theme.textFont
    font.pixelSize: size
    font.variableAxes: ({
            wght: 600
        })
    Accessible.role: Accessible.EditableText

    // It does not blink, as nothing animates for ever.
    cursorDelegate: Rectangle {
        width: 2
        visible: root.activeFocus && !root.selectedText
        color: Theme.text
    }
}
