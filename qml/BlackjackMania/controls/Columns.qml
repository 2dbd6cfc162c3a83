import QtQuick
import "../style"

// Side by side where there is room, else one under another. Children take `cell` as their width.
Grid {
    readonly property real cell: Math.floor((width - columnSpacing * (columns - 1)) / columns)

    width: parent.width
    columns: width > Theme.type(760, 680) ? 2 : 1
    columnSpacing: Theme.gap * 4
    rowSpacing: Theme.gap * 2
}
