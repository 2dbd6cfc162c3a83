import QtQuick
import "../style"
import "../words"

Picture {
    required property int cents
    required property real diameter

    across: diameter * Art.chipPicture
    source: Art.chip(cents, Format.chips(cents))
}
