import QtQuick
import "../controls"
import "../style"

// One line of a table's card: a rule, and whom it helps.
Item {
    id: root

    property alias text: words.text
    required property real gain
    readonly property bool helps: gain > 0

    width: parent.width
    height: words.height

    Drawing {
        y: Math.round((words.height / words.lineCount - height) / 2)
        across: Theme.small
        name: root.gain === 0 ? "suits/d" : root.helps ? "icons/plus" : "icons/minus"
        ink: root.gain === 0 ? Theme.brass : root.helps ? Theme.gain : Theme.loss
    }

    Label {
        id: words

        x: Math.round(Theme.small * 1.4)
        width: root.width - x
        wrapMode: Text.Wrap
        size: Theme.small
    }
}
