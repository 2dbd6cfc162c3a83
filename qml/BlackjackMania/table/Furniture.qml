import QtQuick
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// The shoe, the discard tray, the dealer's chip rack and the limits plaque.
Item {
    id: root

    required property TableLayout layout
    required property real minimum
    required property real maximum
    // The shoe lies over the cards, so that they slide out from under its mouth.
    required property Item overCards
    // By a notice, which would hide only a part.
    required property bool limitsCovered
    // A notice takes the rack's place, and the rack makes way for it.
    required property bool rackCovered
    required property bool animated
    // A venue's logo takes the rack's place, at the head of the table.
    required property string logo
    // The cards drawn in the shoe and the tray are 175 units high.
    readonly property real grain: layout.cardHeight / 175

    Drawing {
        objectName: "shoe"
        parent: root.overCards
        x: Math.round(root.layout.felt.shoe.x - width / 2)
        y: Math.round(root.layout.felt.shoe.y - height / 2)
        across: 400 * root.grain
        name: "shoe"
        turn: root.layout.felt.shoeAngle
    }

    Drawing {
        objectName: "tray"
        x: Math.round(root.layout.tray.x - width / 2)
        y: Math.round(root.layout.tray.y - height / 2)
        across: 290 * root.grain
        visible: !root.layout.sideCardRoom && !root.layout.lastingShoe
        name: "tray"
        turn: root.layout.felt.trayAngle
    }

    Drawing {
        objectName: "rack"
        x: Math.round(root.layout.felt.rack.x - width / 2)
        y: Math.round(root.layout.felt.rack.y - height / 2)
        across: root.layout.felt.rackHeight * 490 / 150
        down: root.layout.felt.rackHeight
        name: root.logo ? "" : "rack"
        opacity: root.rackCovered ? 0 : 1
        visible: opacity > 0

        Glide on opacity {
            enabled: root.animated && !root.rackCovered
            duration: Motion.fade
        }

        Image {
            objectName: "table-logo"
            anchors.fill: parent
            anchors.margins: Math.round(parent.height * 0.1)
            // The rack may reach over the window's edge.
            anchors.topMargin: Math.max(anchors.margins, Theme.gap - parent.y)
            visible: root.logo !== ""
            source: root.logo
            sourceSize: Qt.size(Math.max(1, width), Math.max(1, height))
            fillMode: Image.PreserveAspectFit
        }
    }

    Plaque {
        objectName: "limits-plaque"
        x: Math.round(Math.max(Theme.gap, root.layout.felt.limits.x - width / 2))
        y: Math.round(root.layout.felt.limits.y - height / 2)
        width: limits.width + Theme.gap * 2.4
        height: limits.height + Theme.gap * 1.8
        visible: !root.layout.sideCardRoom && !root.limitsCovered
        radius: Theme.px(4, 3)
        border.color: Theme.darkBrass
        gradient: Gradient {
            GradientStop {
                position: 0
                color: Theme.gold
            }
            GradientStop {
                position: 1
                color: Theme.brass
            }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(3, 2)
            color: "transparent"
            border.color: Theme.darkBrass
        }

        Label {
            id: limits

            anchors.centerIn: parent
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Min. %1\nMax. %2").arg(Format.onTable(root.minimum)).arg(Format.onTable(root.maximum))
            size: Theme.small
            weight: 700
            color: Theme.textOnGold
        }
    }
}
