import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"

// Offers a new player the first lesson. It lies on bare felt, where the first cards will go.
Plaque {
    id: root

    required property Pages pages
    required property TableLayout layout
    readonly property int padding: Theme.px(8, 4)

    objectName: "invitation"
    x: Math.round(layout.low ? Math.max(layout.felt.boxesRow.x, Math.min(layout.felt.boxesRow.x + layout.felt.boxesRow.width - width, layout.centre - width / 2)) : layout.centre - width / 2)
    y: Math.round(layout.low ? (layout.notice.y + layout.notice.height + layout.felt.railY - height) / 2 : layout.felt.top + Math.max(0, layout.cardHeight - height) * 0.3)
    width: Math.min(layout.low ? layout.felt.boxesRow.width : layout.width - layout.margin * 2, start.wanted + dismiss.width + padding * 2)
    height: Theme.px(58, 48) + padding * 2
    radius: height / 2
    color: start.down ? Theme.raised : Theme.panel
    border.color: Theme.gold

    Pressable {
        id: start

        readonly property real wanted: words.x + Math.max(question.implicitWidth, offer.implicitWidth) + Theme.gap * 2

        objectName: "invitation-start"
        x: root.padding
        y: root.padding
        width: dismiss.x - x
        height: root.height - y * 2
        ringRadius: height / 2
        text: `${question.text} ${offer.text}`
        onTriggered: root.pages.lesson.start()

        Drawing {
            x: Math.round((start.height - width) / 2)
            anchors.verticalCenter: parent.verticalCenter
            across: (start.height - 4) * Art.discPicture
            name: "disc"
            ink: Theme.go

            Drawing {
                anchors.centerIn: parent
                across: start.height * 0.52
                name: "icons/learn"
                ink: Theme.text
            }
        }

        Column {
            id: words

            x: start.height + Theme.gap * 1.2
            anchors.verticalCenter: parent.verticalCenter

            Title {
                id: question

                text: qsTr("New to blackjack?")
                size: Theme.px(19, 14)
            }

            Label {
                id: offer

                text: qsTr("Take the three-minute lesson")
                size: Theme.px(15, 12)
            }
        }
    }

    RoundButton {
        id: dismiss

        objectName: "invitation-dismiss"
        x: root.width - width - root.padding
        anchors.verticalCenter: parent.verticalCenter
        diameter: Theme.touch * 0.7
        icon: "no"
        text: qsTr("No lesson, thank you")
        onTriggered: root.pages.lesson.decline()
    }
}
