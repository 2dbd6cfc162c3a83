import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The one message on show. It blocks nothing. A tap on the coach's opens the reasons in full.
Plaque {
    id: root

    required property Backend backend
    required property rect area
    // Which way a message goes that is taller than its area.
    required property bool growsUp
    readonly property string text: NoticeWords.message(backend)
    readonly property bool explains: backend.notices.notice === Notice.Verdict || backend.notices.notice === Notice.Hint
    readonly property real arrowRoom: explains ? Theme.px(16, 10) : 0

    objectName: "notice"
    x: Math.round(area.x + (area.width - width) / 2)
    y: Math.round(area.y + (height <= area.height ? (area.height - height) / 2 : growsUp ? area.height - height : 0))
    width: Math.min(area.width, words.implicitWidth + Theme.gap * 3 + arrowRoom)
    height: words.height + (words.lineCount > 1 ? Theme.px(10, 2) : Theme.px(18, 10))
    visible: text !== ""
    border.color: Theme.gold
    Accessible.role: Accessible.Paragraph
    Accessible.name: text

    Label {
        id: words

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: -root.arrowRoom / 2
        width: root.width - Theme.gap * 3 - root.arrowRoom + 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: root.text
        // A long message gets smaller type before it outgrows its area.
        size: {
            const roomForLetter = root.area.width * Math.max(root.area.height, 30) / Math.max(1, root.text.length);
            return Math.max(Theme.least, Math.min(Theme.type(17, 14), Math.sqrt(roomForLetter / 1.15)));
        }
        tabular: false
    }

    Drawing {
        x: root.width - width - Theme.gap / 2
        anchors.verticalCenter: parent.verticalCenter
        across: Theme.px(20, 14)
        name: root.explains ? "icons/next" : ""
    }

    Tap {
        anchors.topMargin: Math.min(0, (root.height - Theme.touch) / 2)
        anchors.bottomMargin: anchors.topMargin
        visible: root.explains
        onTapped: root.backend.coach.explain()
    }
}
