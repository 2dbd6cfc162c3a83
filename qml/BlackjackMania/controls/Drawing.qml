import QtQuick
import "../style"

Picture {
    property string name
    property color ink: Theme.gold
    // In degrees. The picture is painted already turned, which is sharper and quicker than `rotation`.
    property real turn: 0

    source: name && (Theme.pastFirstFrame || visible) ? Art.drawing(name, ink, turn) : ""
}
