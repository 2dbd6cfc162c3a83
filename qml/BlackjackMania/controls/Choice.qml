import QtQuick
import "../style"

// Lets the player pick one of a few. Its children are Options.
Column {
    id: root

    property string text
    property int perRow: grid.visibleOptions
    default property alias options: grid.data

    width: parent.width
    spacing: Theme.gap * 0.6

    Paragraph {
        visible: root.text !== ""
        text: root.text
    }

    OptionGrid {
        id: grid

        width: root.width
        columns: Math.max(1, root.perRow)
        question: root.text
    }
}
