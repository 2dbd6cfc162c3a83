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
    readonly property rect row: layout.low ? layout.felt.boxesRow : layout.felt.dealerRow
    readonly property real wanted: start.wanted + dismiss.width + padding * 2
    readonly property bool atFoot: layout.invitesAtFoot

    objectName: "invitation"
    x: {
        const centred = layout.centre - width / 2;
        const inRow = Math.max(row.x, Math.min(row.x + row.width - width, centred));
        return Math.round(atFoot && !layout.low ? centred : inRow);
    }
    y: {
        const cloth = layout.felt, spare = Math.max(0, layout.cardHeight - height);
        if (layout.low)
            return Math.round((layout.notice.y + layout.notice.height + cloth.railY - height) / 2);
        return Math.round(atFoot ? cloth.boxesFoot - height - spare / 2 : cloth.top + spare * 0.3);
    }
    width: Math.min(atFoot && !layout.low ? layout.width - layout.margin * 2 : row.width, wanted)
    height: Math.max(Theme.px(58, 48), words.height) + padding * 2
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
                size: Theme.type(19, 14)
            }

            Label {
                id: offer

                text: qsTr("Take the three-minute lesson")
                size: Theme.type(15, 12)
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
