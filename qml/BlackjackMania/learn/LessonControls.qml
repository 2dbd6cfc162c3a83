pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../table"
import "../words"

// The lesson's words, and the buttons that lead on from them.
SideGameControls {
    id: root

    required property Pages pages
    readonly property Lesson lesson: pages.lesson
    readonly property bool ended: lesson.point === LessonPoint.End
    readonly property bool staking: lesson.point === LessonPoint.Stake || lesson.point === LessonPoint.Deal
    readonly property bool hasCoach: backend.can.hasCoach
    readonly property string words: LessonWords.text(lesson, backend.stage.felt.rules, hasCoach)
    readonly property string wayOn: {
        if (!Input.byKeys)
            return "";
        if (ended)
            return qsTr("Tab leads to the buttons.");
        return lesson.reading ? qsTr("Press Enter to go on.") : "";
    }
    readonly property rect place: {
        if (!takesChipsPlace)
            return layout.coach;
        const top = layout.controls.y + layout.controls.height, left = layout.tall ? layout.fields.x : layout.margin;
        return Qt.rect(left, top, layout.width - left - layout.margin, layout.height - top - 1);
    }

    component LeadOn: SlotButton {
        layout: root.layout
        available: !root.backend.game.waiting
        tint: Theme.divide
    }

    bannered: false
    wantsStake: staking || lesson.point === LessonPoint.Repeat
    takesChipsPlace: layout.coachSharesNotice && !layout.oneRow && !staking
    title: qsTr("First lesson")
    onAdvanced: lesson.reading ? lesson.goOn() : backend.game.act(staking ? Action.Deal : Action.Repeat)
    Component.onDestruction: Teaching.spoken = ""

    Binding {
        target: Teaching
        property: "spoken"
        value: Speech.joined([root.words, root.wayOn])
    }

    Plaque {
        id: card

        readonly property int padding: root.place.height < 100 ? 1 : Theme.px(16, 8)

        objectName: "lesson-card"
        x: root.place.x
        y: root.place.y + (root.place.height - height) * (root.layout.coachBeside ? 1 : 0.5)
        width: root.place.width
        height: speech.height + padding * 2 + progress.height
        // A notice in the same place would hide only a part of it.
        visible: root.backend.notices.notice < 0 || root.takesChipsPlace || !root.layout.coachSharesNotice
        color: Theme.panel
        border.color: Theme.gold
        Accessible.role: Accessible.Paragraph
        Accessible.name: root.words
        Accessible.ignored: !enabled

        FittedWords {
            id: speech

            x: card.padding + Theme.gap / 2
            y: card.padding
            width: card.width - x * 2
            room: root.place.height - card.padding * 2 - progress.height
            heading: LessonWords.title(root.lesson.point)
            text: root.words
            textName: "lesson-text"
        }

        Rectangle {
            id: progress

            readonly property string text: root.title

            objectName: "mode"
            x: speech.x
            y: card.height - height - card.padding / 2
            width: speech.width
            height: card.padding > 1 ? 3 : 1
            color: Theme.hairline
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("Round %1 of %2").arg(root.lesson.hand + 1).arg(root.lesson.hands)
            Accessible.ignored: !enabled

            Rectangle {
                width: parent.width * (root.lesson.hand + 1) / root.lesson.hands
                height: parent.height
                color: Theme.gold
            }
        }
    }

    LeadOn {
        objectName: "lesson-next"
        fromCentre: 0
        visible: root.lesson.reading && root.backend.game.offered === Phase.Betting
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

    // The lesson's purse needs no topping up, so the way out has that button's place.
    RoundButton {
        objectName: "close"
        x: root.layout.rows.topUp.x
        y: root.layout.rows.topUp.y
        icon: "no"
        text: qsTr("Back to the game")
        onTriggered: root.backend.game.backToPlay()
    }
}
