import QtQuick
import "../style"

// All text goes through here, so none of it can be taken for markup.
Text {
    property int weight: 450
    property int size: Theme.body
    // Tabular figures keep an amount still as it changes. They also widen the hyphen, so words go without them.
    property bool tabular: /\d/.test(text) && !text.includes("-")

    color: Theme.text
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    font.family: Theme.textFont
    font.pixelSize: size
    font.variableAxes: ({
            wght: weight
        })
    font.features: ({
            tnum: tabular ? 1 : 0
        })
    font.hintingPreference: Font.PreferVerticalHinting
    minimumPixelSize: Theme.least
}
