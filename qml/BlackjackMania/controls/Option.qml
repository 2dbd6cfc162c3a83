import QtQuick
import "../style"

TextButton {
    readonly property OptionGrid grid: parent as OptionGrid

    width: grid?.cell ?? 0
    height: grid?.rowHeight ?? implicitHeight
    size: Theme.type(15, 13)
    Accessible.role: Accessible.RadioButton
    Accessible.name: grid?.question ? `${grid.question}: ${text}` : text
    Accessible.checkable: true
    Accessible.checked: lit
}
