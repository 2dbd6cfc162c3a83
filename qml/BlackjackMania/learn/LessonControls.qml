pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../table"
import "../words"

// The lesson's words, and the buttons that lead on from them.
Item {
    id: root

    required property Backend backend
    required property Lesson lesson
    required property TableLayout layout
    required property LearnLayout places
    readonly property bool besideHands: layout.oneRow
    readonly property bool reading: lesson.wanted < 0 && backend.game.offered === Phase.Betting
    readonly property bool ended: lesson.point === LessonPoint.End
    readonly property bool hasCoach: backend.can.hasCoach

    component LeadOn: SlotButton {
        layout: root.layout
        available: !root.backend.game.waiting
        tint: Theme.divide
    }

    Item {
        id: card

        readonly property rect place: root.besideHands ? root.places.side : root.places.dock

        x: place.x
        y: place.y
        width: place.width
        height: root.besideHands ? parts.height + Theme.px(48, 32) : place.height

        Board {}

        Column {
            id: parts

            x: Theme.px(18, 10)
            y: Math.round((card.height - height - (heading.visible ? Theme.px(10, 8) : 2)) / 2)
            width: (leave.visible ? leave.x : card.width - x) - x
            spacing: Theme.px(8, 3)

            Title {
                id: heading

                width: parent.width
                visible: root.besideHands || root.layout.tall && card.height > 90
                text: LessonWords.title(root.lesson.point)
                fontSizeMode: Text.HorizontalFit
            }

            Paragraph {
                id: words

                objectName: "lesson-text"
                text: Teaching.spoken
                // Under the controls, the words are as large as their place allows.
                height: {
                    const taken = heading.visible ? heading.height + parts.spacing + Theme.px(24, 18) : 6;
                    return root.besideHands ? undefined : card.height - taken;
                }
                fontSizeMode: root.besideHands ? Text.FixedSize : Text.VerticalFit
                size: Theme.px(root.besideHands ? 18 : 17, 14)
                lineHeight: root.besideHands ? 1.12 : 1
            }
        }

        Rectangle {
            x: parts.x
            y: card.height - height - (heading.visible ? Theme.px(13, 9) : 2)
            width: card.width - x * 2
            height: heading.visible ? 3 : 2
            color: Theme.hairline
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("Step %1 of %2").arg(root.lesson.step + 1).arg(root.lesson.steps)

            Rectangle {
                width: parent.width * (root.lesson.step + 1) / root.lesson.steps
                height: parent.height
                color: Theme.gold
            }
        }

        RoundButton {
            id: leave

            objectName: visible ? "close" : ""
            x: card.width - width - Theme.gap / 2
            anchors.verticalCenter: parent.verticalCenter
            visible: !root.besideHands
            icon: "no"
            text: qsTr("Back to the game")
            onTriggered: root.backend.game.backToPlay()
        }
    }

    LeadOn {
        objectName: "lesson-next"
        fromCentre: 0
        visible: root.reading && !root.ended
        icon: "next"
        text: qsTr("Go on")
        onTriggered: root.lesson.goOn()
    }

    LeadOn {
        objectName: "lesson-coach"
        fromCentre: -0.8
        visible: root.ended && root.hasCoach
        icon: "hint"
        tint: Theme.go
        text: qsTr("With a coach")
        onTriggered: root.lesson.finish(true)
    }

    LeadOn {
        objectName: "lesson-done"
        fromCentre: root.hasCoach ? 0.8 : 0
        visible: root.ended
        icon: "deal"
        text: root.hasCoach ? qsTr("On my own") : qsTr("To the table")
        onTriggered: root.lesson.finish(false)
    }

    RailButton {
        objectName: "lesson-words"
        layout: root.layout
        icon: "question"
        text: qsTr("Words")
        onTriggered: root.backend.navigation.open(Page.Glossary)
    }
}
