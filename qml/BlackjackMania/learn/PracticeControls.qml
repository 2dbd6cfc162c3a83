pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../table"
import "../words"

// The practice table's own controls: for flash cards, or for the first lesson.
SideGameControls {
    id: root

    required property Pages pages
    readonly property Practice practice: pages.practice
    readonly property Lesson lesson: pages.lesson
    readonly property Explanation noticed: pages.explainer.noticed
    readonly property bool inLesson: lesson.point >= 0
    readonly property bool explained: noticed.ruling >= 0 && !CoachWords.isRight(noticed)
    // Without a card on the felt, the rule of thumb takes the place of the moves.
    readonly property bool thumbInRow: practice.paused && explained && !layout.oneRow

    bannered: !inLesson || layout.oneRow
    title: inLesson ? qsTr("First lesson") : {
        [Exercise.Review]: qsTr("Review"),
        [Exercise.DailyTest]: qsTr("Daily test"),
        [Exercise.Retry]: qsTr("Another try")
    }[practice.exercise] ?? qsTr("Practice")
    detail: {
        if (inLesson || !practice.made && !practice.finished)
            return qsTr("Nothing is staked.");
        if (practice.finished)
            return qsTr("Finished: %1 of %2 right.").arg(practice.right).arg(practice.made);
        return qsTr("%1 of %2 right. Nothing is staked.").arg(practice.right).arg(practice.made);
    }
    onAdvanced: inLesson ? lesson.goOn() : practice.goOn()

    Binding {
        target: Teaching
        property: "spoken"
        value: {
            if (root.inLesson)
                return LessonWords.text(root.lesson.point, root.backend.stage.felt.rules, root.backend.can.hasCoach);
            return root.practice.finished ? root.detail : "";
        }
    }

    LearnLayout {
        id: places

        table: root.layout
    }

    Loader {
        active: root.inLesson
        sourceComponent: LessonControls {
            backend: root.backend
            lesson: root.lesson
            layout: root.layout
            places: places
        }
    }

    Marks {
        x: places.aside.x
        y: places.aside.y
        width: places.aside.width
        height: places.aside.height
        visible: root.practice.exercise >= 0 && (root.layout.oneRow || !root.explained)
        practice: root.practice
    }

    // The score, where the dealer would call a result. A short felt has a notice there.
    Plaque {
        x: Math.round(root.layout.centre - width / 2)
        y: Math.round(root.layout.controls.y - height - Theme.gap / 2)
        width: Math.max(Theme.px(270, 190), score.width + height)
        height: Theme.px(60, 42)
        radius: height / 2
        visible: root.practice.finished && root.practice.length > 1 && !root.layout.low
        color: Theme.gold
        border.color: Theme.paper

        Label {
            id: score

            anchors.centerIn: parent
            text: qsTr("%1 of %2 right").arg(root.practice.right).arg(root.practice.made)
            size: Theme.px(28, 19)
            weight: 700
            color: Theme.textOnGold
        }
    }

    Thumb {
        x: root.layout.controls.x + Theme.gap
        y: Math.round(root.layout.controls.y + (root.layout.controls.height - height) / 2)
        width: next.x - x - Theme.gap
        visible: root.thumbInRow
        explanation: root.noticed
        titled: !root.layout.low
    }

    SlotButton {
        id: next

        objectName: "practice-next"
        layout: root.layout
        fromCentre: root.thumbInRow ? (root.layout.slots - 1.3) / 2 : 0
        visible: root.practice.paused
        available: !root.backend.game.waiting
        icon: root.practice.finished ? "yes" : "deal"
        tint: Theme.divide
        text: root.practice.finished ? qsTr("Done") : qsTr("Next hand")
        onTriggered: root.practice.goOn()
    }
}
