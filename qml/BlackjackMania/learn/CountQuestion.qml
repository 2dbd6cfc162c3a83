pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A counting question with its cards or its tray, and afterwards the reason for its answer.
Column {
    id: root

    required property CountCourse course
    required property bool low
    readonly property QuizState quiz: course.quiz
    readonly property bool told: course.step === QuizStep.Told
    readonly property bool hasTray: course.chapter === CountChapter.Tray || course.chapter === CountChapter.TrueCount
    readonly property list<string> facts: QuizWords.facts(course)
    readonly property list<Face> faces: Array.from(quiz.cards, card => card.faces[0])
    readonly property string spoken: {
        if (told)
            return Speech.joined([heading.text, reason.text]);
        // Suits do not count, and would take as long to say as the rest.
        const isGoingBy = course.step === QuizStep.Watching;
        const cards = Array.from(faces, face => Words.rankName(face.rank)).join(", ");
        if (isGoingBy)
            return Speech.joined([quiz.flash ? "" : heading.text, cards]);
        return Speech.joined([cards, ...facts, hasTray ? tray.Accessible.name : "", heading.text]);
    }

    width: parent.width
    spacing: Theme.gap * (low ? 0.6 : told ? 1.2 : 2.5)

    Paragraph {
        id: heading

        objectName: "count-question"
        horizontalAlignment: Text.AlignHCenter
        text: root.told ? QuizWords.lead(root.course) : QuizWords.asked(root.course)
        size: Theme.type(20, root.low ? 14 : 16)
        weight: root.told ? 700 : 450
        color: !root.told ? Theme.text : root.quiz.given === root.quiz.answer ? Theme.gain : Theme.bullion
    }

    Paragraph {
        id: reason

        objectName: "count-reason"
        visible: root.told
        horizontalAlignment: Text.AlignHCenter
        text: root.told ? QuizWords.reason(root.course) : ""
        size: Theme.type(17, 14)
    }

    Grid {
        id: cards

        readonly property int count: root.quiz.cards.length
        readonly property real cardHeight: {
            const fitting = (root.width / columns - spacing) / Art.cardShape;
            return Math.min(fitting, root.low ? 64 : count > 8 ? Theme.px(96, 64) : Theme.px(200, 140));
        }

        anchors.horizontalCenter: parent.horizontalCenter
        visible: count > 0
        columns: Math.max(1, count > 8 && !root.low ? Math.ceil(count / 2) : count)
        spacing: Theme.gap / 2
        Accessible.role: Accessible.Graphic
        Accessible.name: Words.cards(root.faces)

        Repeater {
            model: root.quiz.cards

            Column {
                id: card

                required property CardGroup modelData

                CardFan {
                    faces: Array.from(card.modelData.faces)
                    cardHeight: cards.cardHeight
                }

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    visible: root.told && root.course.chapter === CountChapter.RunningCount
                    text: Format.signed(card.modelData.adds)
                    size: Theme.type(16, 13)
                    weight: 700
                    color: [Theme.loss, Theme.quietText, Theme.gain][card.modelData.adds + 1]
                }
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.hasTray || root.facts.length > 0
        spacing: Theme.gap * 2

        TrayFigure {
            id: tray

            height: root.low ? 110 : Theme.px(250, 190)
            visible: root.hasTray
            shoe: root.quiz.shoe
            numbered: !root.low && (root.quiz.isHelped || root.told)
        }

        Paragraph {
            objectName: "count-facts"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, root.width - (root.hasTray ? tray.width + parent.spacing : 0))
            visible: root.facts.length > 0
            text: Array.from(root.facts).join("\n")
            size: Theme.type(22, 16)
            weight: 700
            color: Theme.gold
        }
    }

    RampSteps {
        width: parent.width
        visible: root.course.chapter === CountChapter.Stake && (root.quiz.isHelped || root.told)
        ramp: Array.from(root.course.ramp)
    }
}
