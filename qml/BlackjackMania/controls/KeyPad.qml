import QtQuick
import "../style"

// A grid of keys. Children take `keyWidth` and `keyHeight`.
Grid {
    readonly property int keyWidth: (width - spacing * (columns - 1)) / columns
    readonly property int keyHeight: Math.max(Theme.px(62, 48), Theme.type(42, 30))

    width: parent.width
    spacing: Theme.unit < 0.7 ? 4 : Theme.gap
}
