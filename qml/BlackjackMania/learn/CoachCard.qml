import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A hint or a verdict. As the room allows, it adds a picture and then the rule of thumb. A tap opens all of it.
Pressable {
    id: root

    required property Explanation it
    required property rect place
    required property bool atFoot
    readonly property Verdict verdict: it.verdict
    readonly property bool isWrong: it.ruling === Ruling.Mistake
    readonly property color tint: {
        if (!isWrong)
            return it.ruling === Ruling.Hint ? Theme.gold : Theme.gain;
        return [Theme.focus, Theme.bullion, Theme.loss][verdict.gravity] ?? Theme.gold;
    }
    readonly property int padding: place.height < 100 ? 1 : Theme.px(14, 8)
    readonly property real across: it.isPast ? Math.min(place.width, Theme.type(330, 320)) : place.width
    readonly property real inside: across - padding * 2 - Theme.gap
    readonly property real room: place.height - padding * 2
    // In a wide and low band, the picture stands beside the words.
    readonly property bool beside: inside > 620 * Theme.textScale && room > Theme.body * 5 && room < Theme.body * 10
    // The words give up some size to keep the picture, but stay easy to read.
    readonly property real overPicture: room - picture.height - Theme.gap
    readonly property bool shares: !beside && !it.isPast && speech.sizeIn(overPicture) > Theme.least
    readonly property real pictureY: beside ? 0 : speech.height + Theme.gap
    readonly property bool pictured: !it.isPast && pictureY + picture.height <= room
    readonly property real thumbY: (pictured ? pictureY + picture.height : speech.height) + Theme.gap
    readonly property bool thumbed: !it.isPast && thumbY + thumb.height <= room
    readonly property real used: {
        const ends = [speech.height, pictured ? pictureY + picture.height : 0, thumbed ? thumbY + thumb.height : 0];
        return Math.max(...ends);
    }

    objectName: "coach-card"
    x: place.x + (place.width - width) / 2
    y: place.y + (place.height - height) * (atFoot ? 1 : 0.5)
    width: across
    height: Math.max(Math.min(place.height, Theme.touch), used + padding * 2)
    // In a strip between the hands, it takes touches a little way beyond its edges.
    tap.anchors.topMargin: Math.min(0, (height - Theme.touch) / 2)
    tap.anchors.bottomMargin: tap.anchors.topMargin
    text: CoachWords.spoken(it)

    Plaque {
        anchors.fill: parent
        color: {
            const isBlunder = root.isWrong && root.verdict.gravity === Gravity.Blunder;
            return root.down ? Theme.raised : isBlunder ? Qt.darker(Theme.stop, 2.6) : Theme.panel;
        }
        border.color: root.it.isPast ? Theme.hairline : root.tint
        border.width: root.isWrong && root.verdict.gravity !== Gravity.CloseCall ? 2 : 1
    }

    // The released name of the coach's words.
    Item {
        readonly property string text: CoachWords.notice(root.it)

        objectName: "notice"
        anchors.fill: parent
    }

    Item {
        x: root.padding + Theme.gap / 2
        y: Math.round((root.height - height) / 2)
        width: root.inside
        height: root.used

        FittedWords {
            id: speech

            width: root.beside && !root.it.isPast ? Math.round(root.inside * 0.56) : root.inside
            room: root.shares ? root.overPicture : root.room
            heading: root.it.isPast ? CoachWords.past(root.it) : CoachWords.lead(root.it)
            textInk: root.it.isPast ? Theme.quietText : Theme.text
            largest: root.it.isPast ? Theme.small : Theme.type(18, 16)
            text: root.it.isPast ? CoachWords.answer(root.verdict, root.it.made) : CoachWords.cause(root.it)
            runOn: CoachWords.shortening(root.it)
            ink: root.tint
            headingInset: Theme.body * 1.2
        }

        Drawing {
            id: more

            x: speech.width - width
            y: 2
            across: Theme.body
            visible: !root.it.isPast && !speech.cramped
            name: "icons/next"
            ink: Theme.quietText
        }

        CausePicture {
            id: picture

            x: parent.width - width
            y: root.pictureY
            width: root.beside ? Math.round(root.inside * 0.41) : root.inside
            visible: root.pictured
            verdict: root.verdict
        }

        Thumb {
            id: thumb

            x: picture.x
            y: root.thumbY
            width: picture.width
            visible: root.thumbed
            text: CoachWords.thumb(root.verdict)
            size: Theme.type(14, 12)
        }
    }
}
