import QtQuick
import "../style"

// The display face draws a 1 like an I, so words with figures in them get the text face.
Label {
    readonly property bool hasFigures: /\d/.test(text)

    weight: 700
    size: Theme.large
    color: Theme.gold
    font.family: hasFigures ? Theme.textFont : Theme.titleFont
    font.capitalization: hasFigures ? Font.AllUppercase : Font.MixedCase
    font.letterSpacing: size * 0.05
}
