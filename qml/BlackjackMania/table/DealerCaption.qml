import QtQuick
import "../controls"
import "../style"
import "../words"

// What the dealer says, on a plate set into the rail.
Plaque {
    id: root

    required property int line
    readonly property string text: DealerLines.text(line)

    objectName: "dealer-line"
    width: Math.max(Theme.px(250, 170), words.width + height * 1.2)
    radius: height / 2
    border.color: Theme.brass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: text

    Label {
        id: words

        anchors.centerIn: parent
        text: root.text
        size: Theme.px(16, 12)
        weight: 600
        color: Theme.gold
    }

    Drawing {
        anchors.centerIn: parent
        across: down * 240 / 44
        down: root.height * 0.62
        name: "crest"
        ink: Theme.brass
        visible: !root.text
    }
}
