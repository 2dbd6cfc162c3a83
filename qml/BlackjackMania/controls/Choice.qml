import QtQuick
import "../style"

// Lets the player pick one of a few. Its children are Options.
Column {
    id: root

    property string text
    // For a screen reader, where no text stands above the options.
    property string question: text
    property int perRow: grid.visibleOptions
    default property alias options: grid.data

    width: parent.width
    spacing: Theme.gap * 0.6

    Paragraph {
        visible: root.text !== ""
        text: root.text
        Accessible.ignored: true // Each option's name begins with it.
    }

    OptionGrid {
        id: grid

        width: root.width
        columns: Math.max(1, Math.min(root.perRow, mostColumns))
        question: root.question
    }
}
