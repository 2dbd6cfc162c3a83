import QtQuick
import "../style"

// A bold line and its explanation.
Column {
    property alias title: heading.text
    property alias text: explanation.text

    width: parent.width
    spacing: 2

    Paragraph {
        id: heading

        weight: 600
        clip: true // A name can stack accents far past its line.
    }

    Paragraph {
        id: explanation

        size: Theme.px(15, 13)
        color: Theme.quietText
    }
}
