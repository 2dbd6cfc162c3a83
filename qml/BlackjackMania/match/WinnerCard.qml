import QtQuick
import "../controls"
import "../style"

// One of a match's two prizes, and who has won it.
Plaque {
    id: root

    required property string icon
    required property string prize
    required property string text
    required property string detail
    readonly property string spoken: `${prize}: ${text}`
    readonly property bool stacked: width > Theme.type(330, 250) && !compact
    property bool compact: false

    implicitHeight: Math.max(words.y + words.height, picture.y + picture.height) + Theme.gap * 1.4
    color: Theme.panelTop
    border.color: Theme.gold
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${spoken}. ${detail}`

    Drawing {
        anchors.centerIn: picture
        across: picture.width * 2
        name: "glow"
        ink: Theme.bullion
        opacity: 0.35
    }

    Drawing {
        id: picture

        x: root.stacked ? Math.round((root.width - width) / 2) : Theme.gap * 2
        y: Theme.gap * (root.stacked ? 2 : 1.6)
        across: root.stacked ? Theme.px(72, 52) : Theme.px(50, 40)
        name: "icons/" + root.icon
    }

    Column {
        id: words

        readonly property int alignment: root.stacked ? Text.AlignHCenter : Text.AlignLeft

        x: root.stacked ? Theme.gap : picture.x * 2 + picture.width
        y: root.stacked ? picture.y + picture.height + Theme.gap : Theme.gap
        width: root.width - x - Theme.gap

        Title {
            width: parent.width
            horizontalAlignment: words.alignment
            wrapMode: Text.Wrap
            text: root.prize
            size: Theme.type(17, 13)
        }

        Label {
            width: parent.width
            horizontalAlignment: words.alignment
            wrapMode: Text.Wrap
            text: root.text
            size: root.text.length > 14 || !root.stacked ? Theme.large : Theme.type(34, 24)
            weight: 700
            tabular: false
        }

        Label {
            width: parent.width
            horizontalAlignment: words.alignment
            wrapMode: Text.Wrap
            text: root.detail
            size: Theme.type(15, 12)
            color: Theme.quietText
            tabular: false
        }
    }
}
