import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The rule of thumb that an explanation leads to.
Column {
    id: root

    required property Explanation explanation
    property int size: Theme.px(15, 12)
    property bool titled: true

    width: parent.width
    spacing: 2

    Title {
        visible: root.titled
        text: qsTr("Rule of thumb")
        size: Theme.small
    }

    Paragraph {
        objectName: "rule-of-thumb"
        text: CoachWords.thumb(root.explanation)
        size: root.size
        lineHeight: 1
        weight: 600
        color: root.titled ? Theme.text : Theme.gold
    }
}
