import QtQuick
import "../controls"
import "../style"

// A heading and a few sentences, in the largest type that the room allows.
Column {
    id: root

    property string heading
    property string text
    // For a place too low for a heading: everything in one paragraph, and shorter forms of it, the longest first.
    property list<string> runOn: [text]
    property color ink: Theme.gold
    property color textInk: Theme.text
    property int largest: Theme.type(18, 16)
    required property real room
    // At the end of the heading's line.
    property real headingInset: 0
    property alias textName: body.objectName
    // A letter takes about this share of its size squared, with its part of the spaces and of the ragged edge.
    readonly property real letterArea: 0.74
    readonly property real letters: text.length + heading.length * 1.4
    readonly property real fitting: sizeIn(room)
    readonly property int size: Math.max(Theme.least, Math.min(largest, fitting))
    readonly property bool cramped: fitting < Theme.least * 0.97
    readonly property int lettersInRoom: Math.floor(room / Theme.least / 1.08) * (width / (Theme.least * 0.53) - 4)

    function sizeIn(height: real): real {
        return Math.sqrt(Math.max(1, width * (height - Theme.body) / (letters * letterArea || 1)));
    }

    spacing: Math.round((size - Theme.least) / 2)

    Paragraph {
        width: root.width - root.headingInset
        visible: text !== "" && !root.cramped
        text: root.heading
        size: root.size * 1.15
        lineHeight: 1
        weight: 700
        color: root.ink
        Accessible.ignored: true
    }

    Paragraph {
        id: body

        text: {
            const forms = Array.from(root.runOn);
            return root.cramped ? forms.find(form => form.length <= root.lettersInRoom) ?? forms.pop() : root.text;
        }
        size: root.size
        color: root.textInk
        lineHeight: root.cramped ? 0.9 : 1.02
        Accessible.ignored: true
    }
}
