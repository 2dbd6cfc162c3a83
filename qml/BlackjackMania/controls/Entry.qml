import QtQuick
import "../style"
import "../words"

// A bold line and its explanation.
Column {
    property alias title: heading.text
    property alias text: explanation.text

    width: parent.width
    spacing: 2
    Accessible.role: Accessible.Paragraph
    Accessible.name: Speech.joined([title, text])

    Paragraph {
        id: heading

        weight: 600
        clip: true // A name can stack accents far past its line.
        Accessible.ignored: true
    }

    Paragraph {
        id: explanation

        size: Theme.type(15, 13)
        color: Theme.quietText
        Accessible.ignored: true
    }
}
