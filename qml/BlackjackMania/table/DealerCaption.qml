import QtQuick
import "../controls"
import "../motion"
import "../style"
import "../words"

// What the dealer says, on a plate set into the rail. The plate goes while the dealer is silent.
Plaque {
    id: root

    required property int line
    readonly property string text: DealerLines.text(line)
    required property bool animated
    // The round's net result, where several spots would leave the player to add it up.
    property string result
    readonly property string words: text && result ? `${text}  ${result}` : text
    // The words fade with the plate.
    property string lastWords: words

    objectName: "dealer-line"
    width: Math.max(Theme.px(250, 170), label.width + height * 1.2)
    radius: height / 2
    opacity: text ? 1 : 0
    border.color: Theme.brass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: text
    onWordsChanged: lastWords = words || lastWords

    Label {
        id: label

        anchors.centerIn: parent
        text: root.lastWords
        size: Theme.type(16, 12)
        weight: 600
        color: Theme.gold
    }

    Glide on opacity {
        enabled: root.animated
        duration: Motion.fade
    }
}
