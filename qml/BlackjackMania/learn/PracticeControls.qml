import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../table"
import "../words"

// The flash cards' own controls: the score, what is special about a hand, and the way on.
SideGameControls {
    id: root

    required property Pages pages
    readonly property Practice practice: pages.practice
    readonly property string note: {
        if (practice.trueCount !== undefined)
            return CountWords.trueCount(practice.trueCount);
        return practice.paused ? "" : RecapWords.narrowing(practice.closed);
    }
    readonly property string spoken: practice.paused && Input.byKeys ? qsTr("Press Enter to go on.") : note
    // Where the coach has no room of its own, a verdict takes the place of the moves.
    readonly property bool verdictInRow: practice.paused && layout.coachSharesNotice

    bannered: false
    title: RecapWords.title(practice.exercise, practice.chapter)
    detail: {
        if (note && layout.low)
            return note;
        if (practice.finished)
            return qsTr("Finished: %1 of %2 right.").arg(practice.right).arg(practice.made);
        return practice.made ? RecapWords.score(practice.right, practice.made) : qsTr("Nothing is staked.");
    }
    verdictPlace: Qt.rect(layout.margin, next.y, verdictInRow ? next.x - layout.margin : 0, next.height)
    onAdvanced: practice.goOn()
    Component.onCompleted: Speech.said(spoken)

    // Two hands in a row may have the same note, and each must say it.
    Connections {
        function onStepped(): void {
            Speech.said(root.spoken);
        }

        target: root.practice
    }

    Item {
        id: strip

        readonly property bool low: height < Theme.small * 4.6

        x: root.layout.banner.x
        y: root.layout.banner.y
        width: root.layout.banner.width
        height: root.layout.banner.height

        RoundButton {
            id: leave

            objectName: "close"
            anchors.verticalCenter: parent.verticalCenter
            icon: "no"
            text: qsTr("Back to the game")
            onTriggered: root.backend.game.backToPlay()
        }

        Column {
            x: leave.width + Theme.gap / 2
            anchors.verticalCenter: parent.verticalCenter
            width: strip.width - x - Theme.gap - (root.layout.tall && finish.visible ? finish.width : 0)
            spacing: strip.low ? 1 : 3

            Paragraph {
                objectName: "mode"
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                text: root.title
                size: strip.low ? Theme.small : Theme.body
                lineHeight: 1
                weight: 700
                color: Theme.gold
            }

            Paragraph {
                objectName: "mode-detail"
                text: root.detail
                size: Theme.small
                lineHeight: 1
            }

            Marks {
                width: parent.width
                visible: root.practice.length !== 1
                practice: root.practice
            }
        }
    }

    // A drill has no end of its own.
    TextButton {
        id: finish

        readonly property rect fields: root.layout.tall ? root.layout.banner : root.layout.fields

        objectName: "practice-finish"
        x: Math.round((root.layout.tall ? strip.x + strip.width : fields.x + fields.width) - width)
        y: Math.round(fields.y + (fields.height - height) / 2)
        visible: !root.practice.length && root.practice.made > 0
        text: qsTr("Sum up")
        size: Theme.small
        onTriggered: root.backend.navigation.open(Page.Recap)
    }

    Plaque {
        x: Math.round(root.layout.felt.dealerLine.x - width / 2)
        y: Math.round(root.layout.felt.dealerLine.y - height / 2)
        width: noted.width + height
        height: root.layout.felt.railThickness + 2
        radius: height / 2
        visible: root.note !== "" && !root.layout.low
        border.color: Theme.brass

        Label {
            id: noted

            objectName: "practice-note"
            anchors.centerIn: parent
            text: root.note
            size: Theme.type(15, 12)
            weight: 600
            color: Theme.gold
        }
    }

    SlotButton {
        id: next

        objectName: "practice-next"
        layout: root.layout
        fromCentre: root.verdictInRow ? (root.layout.centre - root.layout.margin) / root.layout.rows.slot - 0.65 : 0
        visible: root.practice.paused
        available: !root.backend.game.waiting
        icon: root.practice.finished ? "yes" : "deal"
        tint: Theme.divide
        text: root.practice.finished ? qsTr("Done") : qsTr("Next hand")
        onTriggered: root.practice.goOn()
    }
}
