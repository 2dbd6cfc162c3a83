pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// A chapter shows its idea, a slide at a time, before it deals.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Course course: pages.course
    readonly property bool last: course.number === course.slides - 1
    readonly property string rule: IdeaWords.thumb(course.thumb, course.verdict.rules)
    readonly property string spoken: [words.text, rule].join(" ").trim()

    component Holder: Column {
        id: holder

        required property string text
        required property list<Face> faces

        spacing: Theme.gap / 2
        Accessible.role: Accessible.Graphic
        Accessible.name: `${text}: ${Words.cards(faces)}`

        CardFan {
            anchors.horizontalCenter: parent.horizontalCenter
            faces: holder.faces
            cardHeight: root.low ? 56 : Theme.px(140, 96)
            step: cardHeight * 0.45
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: holder.text
            size: Theme.small
            color: Theme.quietText
        }
    }

    title: IdeaWords.chapter(course.chapter)
    wantedWidth: Theme.type(720, 640)
    // Every slide has the same room, so that the button stays under the finger.
    wantedHeight: Theme.type(440, 420)
    gist: spoken
    onSpokenChanged: area.toTop()

    footer: Row {
        spacing: Theme.gap

        TextButton {
            id: back

            objectName: "chapter-back"
            available: root.course.number > 0
            text: qsTr("Back")
            onTriggered: {
                root.course.goBack();
                Speech.said(root.spoken);
            }
        }

        TextButton {
            objectName: "chapter-next"
            width: area.width - back.width - Theme.gap
            focus: true
            lit: true
            text: {
                if (root.last)
                    return qsTr("Try it on ten hands");
                return qsTr("Go on (%1 of %2)").arg(root.course.number + 1).arg(root.course.slides);
            }
            onTriggered: {
                const isTurned = !root.last;
                root.course.goOn();
                if (isTurned)
                    Speech.said(root.spoken);
            }
        }
    }

    ScrollArea {
        id: area

        focus: false
        spacing: Theme.gap * 1.6

        Paragraph {
            id: words

            objectName: "chapter-text"
            text: SlideWords.text(root.course.point, root.course.verdict.inTen)
            size: Theme.type(19, root.low ? 14 : 16)
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.course.hand.length > 0
            spacing: Theme.gap * 5

            Holder {
                text: qsTr("You")
                faces: Array.from(root.course.hand)
            }

            Holder {
                text: qsTr("Dealer")
                faces: Array.from(root.course.up)
            }
        }

        // Each slide with such hands plays its own out afresh.
        Repeater {
            model: root.course.playedOut.length ? [root.course.point] : []

            PlayedOutHands {
                width: area.width
                course: root.course
            }
        }

        CausePicture {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width, Theme.type(isMoney ? 460 : 46 * verdict.picture.tiles.length, 380))
            visible: !root.course.playedOut.length
            verdict: root.course.verdict
        }

        Thumb {
            visible: text !== ""
            text: root.rule
            size: Theme.type(18, 15)
        }
    }
}
