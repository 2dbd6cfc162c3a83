pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"

// The buttons that open pages.
Row {
    id: root

    required property Backend backend
    required property TableLayout layout

    component PageButton: RoundButton {
        id: button

        required property int page

        icon: objectName
        tint: Theme.well
        onTriggered: root.backend.navigation.open(page)

        Tip {
            control: button
        }
    }

    x: layout.margin
    y: layout.margin

    PageButton {
        objectName: "settings"
        page: Page.Settings
        text: qsTr("Settings")

        Loader {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            active: root.backend.plate.initial !== ""
            sourceComponent: PlayerBadge {
                initial: root.backend.plate.initial
            }
        }
    }

    PageButton {
        objectName: "info"
        page: Page.Info
        text: qsTr("Information")
    }

    PageButton {
        objectName: "history"
        page: Page.History
        text: qsTr("History")
    }

    PageButton {
        objectName: "statistics"
        page: Page.Statistics
        text: qsTr("Statistics")
    }

    PageButton {
        objectName: "learn"
        page: Page.Learn
        text: qsTr("Learn")
        Accessible.description: due.visible ? qsTr("A review is due") : ""

        Rectangle {
            id: due

            objectName: "review-due"
            x: parent.width * 0.68
            y: parent.height * 0.12
            width: Theme.px(10, 9)
            height: width
            radius: width / 2
            visible: root.backend.coach.reviewDue
            color: Theme.gold
            border.color: Theme.well
        }
    }

    PageButton {
        objectName: "lobby"
        page: Page.Lobby
        visible: root.backend.can.mayChangeTable || root.backend.can.matches
        icon: root.backend.can.mayChangeTable ? objectName : "crown"
        text: root.backend.can.mayChangeTable ? qsTr("Tables") : qsTr("Match")
    }

    PageButton {
        objectName: "end-visit"
        page: Page.Leave
        visible: root.backend.can.hasVisits && [Mode.Live, Mode.Match].includes(root.backend.game.mode)
        icon: "leave"
        tint: Theme.stop
        text: qsTr("End visit")
    }
}
