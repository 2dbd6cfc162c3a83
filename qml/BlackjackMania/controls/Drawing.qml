import QtQuick
import "../style"

Picture {
    property string name
    property color ink: Theme.gold
    // Degrees. It is painted turned, which is sharper and quicker to show than `rotation`.
    property real turn: 0

    source: name && (Theme.pastFirstFrame || visible) ? Art.drawing(name, ink, turn) : ""
}
