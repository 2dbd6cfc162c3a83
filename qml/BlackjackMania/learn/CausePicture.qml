pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The picture that shows a cause, with a line that says what it is.
Column {
    id: root

    required property Verdict verdict
    property bool withChances: false
    readonly property bool isMoney: verdict.picture.subject === Subject.Money

    width: parent.width
    spacing: 3

    Tiles {
        width: parent.width
        visible: root.verdict.picture.tiles.length > 0
        picture: root.verdict.picture
    }

    Loader {
        width: parent.width
        active: root.verdict.turn !== null
        visible: active
        sourceComponent: CountScale {
            turn: root.verdict.turn
            trueCount: root.verdict.trueCount ?? NaN
        }
    }

    MoneyBars {
        width: parent.width
        visible: root.isMoney
        verdict: root.verdict
        withChances: root.withChances
    }

    Paragraph {
        text: CoachWords.caption(root.verdict)
        size: Theme.small
        lineHeight: 1
        color: Theme.quietText
        Accessible.ignored: true // It is about colours, and the cause says the same in words.
    }
}
