pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// A counting chapter shows its idea, a slide at a time, and then asks about it.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property CountCourse course: pages.hilo
    readonly property int step: course.step
    readonly property bool reading: step === QuizStep.Reading
    readonly property bool finished: step === QuizStep.Finished
    readonly property bool quizzing: !reading && !finished
    readonly property string spoken: {
        if (finished)
            return Speech.joined([score.text, rule.text, parting.text]);
        return reading ? slide.spoken : question.spoken;
    }

    // The focus stays on the way on, so that one key press too many answers no question.
    function followStep(): void {
        area.toTop();
        next.forceActiveFocus();
        const namesKeys = step === QuizStep.Asked && Input.byKeys && !course.quiz.number;
        Speech.said(Speech.joined([spoken, namesKeys ? qsTr("Choose with the right arrow.") : ""]));
    }

    function reachAnswer(place: int): void {
        if (step === QuizStep.Asked)
            answers.itemAt(place).forceActiveFocus();
    }

    function wayOn(): string {
        const shown = course.slide, quiz = course.quiz;
        if (finished)
            return qsTr("Next chapter");
        if (reading && shown.number === shown.slides - 1)
            return qsTr("Try it");
        if (reading)
            return course.waiting ? qsTr("Go on") : qsTr("Go on (%1 of %2)").arg(shown.number + 1).arg(shown.slides);
        if (step === QuizStep.Watching)
            return qsTr("Go on (%1 of %2)").arg(quiz.flash + 1).arg(quiz.flashes);
        if (step === QuizStep.Asked)
            return qsTr("Question %1 of %2").arg(quiz.number + 1).arg(quiz.length);
        return qsTr("Go on");
    }

    title: CountSlideWords.chapter(course.chapter)
    wantedWidth: Theme.type(720, 640)
    // Every step has the same room, so that the button stays under the finger.
    wantedHeight: Theme.type(450, 450) - (quizzing ? options.height + Theme.gap : 0)
    gist: spoken

    footer: [
        OptionGrid {
            id: options

            width: area.width
            visible: root.quizzing
            columns: Math.max(1, root.course.quiz.options.length)
            // While cards go by, the options would hint at their sum.
            opacity: root.step === QuizStep.Watching ? 0 : 1
            enabled: root.step !== QuizStep.Watching

            Repeater {
                id: answers

                model: root.course.quiz.options.length

                TextButton {
                    id: option

                    required property int index
                    readonly property int value: root.course.quiz.options[index] ?? 0

                    objectName: `count-answer-${index + 1}`
                    width: options.cell
                    available: root.step === QuizStep.Asked
                    lit: root.step === QuizStep.Told && value === root.course.quiz.answer
                    opacity: available || lit ? 1 : 0.5
                    text: QuizWords.option(root.course.chapter, value)
                    onTriggered: root.course.answer(value)

                    Plaque {
                        anchors.fill: parent
                        visible: root.step === QuizStep.Told && !option.lit && option.value === root.course.quiz.given
                        color: "transparent"
                        border.color: Theme.loss
                        border.width: 3
                    }
                }
            }
        },
        Row {
            spacing: Theme.gap

            TextButton {
                id: back

                objectName: "chapter-back"
                visible: !root.quizzing
                available: root.finished || root.course.slide.number > 0
                text: root.finished ? qsTr("Once more") : qsTr("Back")
                onTriggered: root.course.goBack()
            }

            TextButton {
                id: next

                objectName: "chapter-next"
                width: area.width - (back.visible ? back.width + Theme.gap : 0)
                focus: true
                available: root.step !== QuizStep.Asked && !root.course.waiting
                lit: available
                text: root.wayOn()
                onTriggered: root.course.goOn()
                Keys.onRightPressed: root.reachAnswer(0)
                Keys.onLeftPressed: root.reachAnswer(answers.count - 1)
            }
        }
    ]

    Connections {
        function onStepped(): void {
            Qt.callLater(root.followStep);
        }

        target: root.course
    }

    ScrollArea {
        id: area

        focus: false
        spacing: Theme.gap * (root.low ? 1 : 3)

        CountSlide {
            id: slide

            objectName: "count-slide"
            visible: root.reading
            course: root.course
            low: root.low
        }

        CountQuestion {
            id: question

            objectName: "count-quiz"
            visible: root.quizzing
            course: root.course
            low: root.low
        }

        Paragraph {
            id: score

            objectName: "recap-score"
            visible: root.finished
            topPadding: root.low ? 0 : Theme.gap * 4
            horizontalAlignment: Text.AlignHCenter
            text: RecapWords.score(root.course.quiz.right, root.course.quiz.length)
            size: root.low ? Theme.large : Theme.title
            weight: 700
        }

        Thumb {
            id: rule

            visible: root.finished
            text: CountSlideWords.thumb(root.course.chapter)
            size: Theme.type(19, 15)
        }

        Paragraph {
            id: parting

            objectName: "count-parting"
            visible: root.finished
            text: QuizWords.parting(root.course)
            weight: root.course.isNewlyMastered ? 700 : 450
            color: root.course.isNewlyMastered ? Theme.gold : Theme.quietText
        }

        TextButton {
            objectName: "count-outlook"
            width: parent.width
            visible: root.finished && root.course.chapter === CountChapter.Stake
            text: qsTr("What would counting really earn?")
            onTriggered: root.backend.navigation.open(Page.Outlook)
        }
    }
}
