import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// The stake spot. Every finger that lands adds a chip, and a held one keeps adding.
Item {
    id: root

    required property Game game
    required property Staking staking
    required property TableLayout layout
    required property bool betting
    required property bool empty
    // The amounts of three or four boxes leave the arrow no room.
    required property bool crowded
    readonly property bool available: game.readyChips.includes(staking.selected)
    readonly property bool arrowOnRight: layout.low && layout.leftHanded

    function place(): bool {
        return visible && enabled && staking.place();
    }

    objectName: "spot"
    x: layout.felt.spot.x
    y: layout.felt.spot.y
    width: layout.felt.spot.width
    height: layout.felt.spot.height
    activeFocusOnTab: betting || activeFocus
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Add %1 to the stake").arg(Format.money(staking.selected))
    Accessible.ignored: !enabled || !activeFocusOnTab
    Accessible.onPressAction: place()
    Keys.onReturnPressed: event => event.isAutoRepeat || place()
    Keys.onEnterPressed: event => event.isAutoRepeat || place()

    Drawing {
        anchors.centerIn: parent
        across: root.width * 1.4
        down: root.height * 180 / 140
        name: "spot"
        ink: Theme.invitation
        opacity: root.betting ? 1 : 0.22
        scale: tap.down && root.betting ? 0.95 : 1 + beckon.swing * 0.16
    }

    Drawing {
        readonly property real away: Theme.gap * (root.layout.low ? 0.7 : 1.2) * (1 + Math.max(pulse.swing, beckon.swing))

        objectName: "spot-arrow"
        x: root.arrowOnRight ? root.width + away : -width - away
        anchors.verticalCenter: parent.verticalCenter
        across: root.layout.felt.spotArrow
        name: "arrow"
        ink: Theme.invitation
        rotation: root.arrowOnRight ? -90 : 90
        visible: root.betting && !root.crowded
        opacity: root.empty ? 1 : 0.55
    }

    Pulse {
        id: pulse

        wanted: root.betting && root.empty && root.enabled
    }

    Pulse {
        id: beckon

        objectName: "spot-beckon"
    }

    Tap {
        id: tap

        onBegan: root.staking.pressSpot()
        onEnded: root.staking.releaseSpot()
    }

    Connections {
        function onPointed(): void {
            if (Motion.moving)
                beckon.restart();
        }

        target: root.staking
    }

    FocusRing {}
}
