pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// Its children are PairButtons: two to a row, or one where large text needs the room.
Grid {
    readonly property int cell: Math.floor((width - spacing * (columns - 1)) / columns)

    width: parent.width
    columns: width < 280 * Theme.textScale ? 1 : 2
    spacing: Theme.gap
}
