import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The one message on show. It blocks nothing. The coach's hints and verdicts have a card of their own.
Plaque {
    id: root

    required property Backend backend
    required property rect area
    // Which way a message goes that is taller than its area.
    required property bool growsUp
    readonly property string text: NoticeWords.message(backend)
    readonly property bool isCoachs: backend.notices.notice === Notice.Verdict || backend.notices.notice === Notice.Hint

    objectName: "notice"
    x: Math.round(area.x + (area.width - width) / 2)
    y: Math.round(area.y + (height <= area.height ? (area.height - height) / 2 : growsUp ? area.height - height : 0))
    width: Math.min(area.width, words.implicitWidth + Theme.gap * 3)
    height: words.height + (words.lineCount > 1 ? Theme.px(10, 2) : Theme.px(18, 10))
    visible: text !== "" && !isCoachs
    border.color: Theme.gold
    Accessible.role: Accessible.Paragraph
    Accessible.name: text

    Label {
        id: words

        anchors.centerIn: parent
        width: root.width - Theme.gap * 3 + 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: root.text
        // A long message gets smaller type before it outgrows its area.
        size: {
            const roomForLetter = root.area.width * Math.max(root.area.height, 30) / Math.max(1, root.text.length);
            const area = root.area;
            const forLines = lines => Math.min(area.height / lines / 1.3, area.width * lines / length.inSizes);
            const fitting = area.height ? Math.max(...[1, 2, 3].map(forLines)) : Infinity;
            return Math.max(Theme.least, Math.min(Theme.type(17, 14), Math.sqrt(roomForLetter / 1.15), fitting));
        }
        tabular: false
    }

    TextMetrics {
        id: length

        // The message's length, in heights of its type, with some to spare for margins and line ends.
        readonly property real inSizes: advanceWidth / font.pixelSize * 1.06 + 2

        text: root.text
        font.family: Theme.textFont
        font.pixelSize: 16
    }
}
