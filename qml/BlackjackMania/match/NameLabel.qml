import QtQuick
import "../controls"
import "../style"

// A name in a narrow place. Its letters shrink first, and only then is it cut short.
Label {
    id: root

    required property string name

    text: smallest.elidedText
    fontSizeMode: Text.HorizontalFit
    weight: 600
    tabular: false

    TextMetrics {
        id: smallest

        text: root.name
        font.family: Theme.textFont
        font.pixelSize: Theme.least
        font.variableAxes: root.font.variableAxes
        elide: Text.ElideRight
        elideWidth: root.width - 2
    }
}
