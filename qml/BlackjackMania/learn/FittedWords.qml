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
    readonly property int fitting: sizeIn(room)
    readonly property int size: Math.max(Theme.least, fitting)
    readonly property bool cramped: fitting === 0
    readonly property real headingScale: 1.15
    readonly property real crampedLine: 0.9

    component Ruler: FontMetrics {
        required property int weight

        font.family: Theme.textFont
        font.pixelSize: 100
        font.hintingPreference: Font.PreferVerticalHinting
        font.variableAxes: ({
                wght: weight
            })
    }

    // The largest size at which the heading and the text fit this height, or 0 if none does.
    function sizeIn(height: real): int {
        for (let size = largest; size >= Theme.least; size--) {
            const ofHeading = heightOf(heading, bold, Math.floor(size * headingScale), width - headingInset, 1);
            if (ofHeading + gapAt(size) + heightOf(text, plain, size, width, 1) <= height)
                return size;
        }
        return 0;
    }

    function gapAt(size: int): int {
        return Math.round((size - Theme.least) / 2);
    }

    // It breaks the lines as a Text would, but a little sooner.
    function heightOf(words: string, ruler: Ruler, size: int, across: real, lineHeight: real): real {
        const scale = size / ruler.font.pixelSize, longest = across * 0.98 / scale;
        let lines = 0, used = Infinity;
        for (const word of words.split(" ").filter(Boolean)) {
            used += ruler.advanceWidth(` ${word}`);
            if (used > longest) {
                lines++;
                used = ruler.advanceWidth(word);
            }
        }
        return lines * Math.ceil(ruler.height * scale) * lineHeight;
    }

    objectName: "fitted-words"
    spacing: gapAt(size)

    Ruler {
        id: plain

        weight: 450
    }

    Ruler {
        id: bold

        weight: 700
    }

    Paragraph {
        width: root.width - root.headingInset
        visible: text !== "" && !root.cramped
        text: root.heading
        size: Math.floor(root.size * root.headingScale)
        lineHeight: 1
        weight: 700
        color: root.ink
        Accessible.ignored: true
    }

    Paragraph {
        id: body

        text: {
            const forms = Array.from(root.runOn);
            const fits = form => root.heightOf(form, plain, Theme.least, root.width, root.crampedLine) <= root.room;
            return root.cramped ? forms.find(fits) ?? forms.pop() : root.text;
        }
        size: root.size
        color: root.textInk
        lineHeight: root.cramped ? root.crampedLine : 1
        Accessible.ignored: true
    }
}
