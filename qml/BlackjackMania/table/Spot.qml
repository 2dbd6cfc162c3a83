import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// A place to stake. Every finger that lands adds a chip, and a held one keeps adding.
Item {
    id: root

    required property Game game
    required property Staking staking
    required property TableLayout layout
    // From the left, from 0.
    required property int spot
    required property real stake
    required property bool betting
    // From 0 to 1: how much it glows, and how far it swells to catch the eye.
    required property real lit
    property real swell: 0
    property bool reachedByArrow: false
    readonly property rect place: layout.felt.spotAt(spot)
    readonly property bool available: staking.selected <= (game.largestChips[spot] ?? 0)
    readonly property string text: stake ? Format.onTable(stake) : ""

    function add(): bool {
        return visible && enabled && staking.place(spot);
    }

    // Enter adds a chip on a spot that Tab has reached. After the arrow keys it still deals.
    function enter(event: KeyEvent): void {
        event.accepted = !reachedByArrow;
        if (event.accepted && !event.isAutoRepeat)
            add();
    }

    objectName: ["spot-1", "spot", "spot-3"][spot]
    x: place.x
    y: place.y
    width: place.width
    height: place.height
    activeFocusOnTab: betting || activeFocus
    Accessible.role: Accessible.Button
    Accessible.name: {
        const chip = Format.onTable(staking.selected);
        if (layout.spots === 1)
            return qsTr("Add %1 to the stake").arg(chip);
        return qsTr("%1: add %2").arg(Words.spot(spot)).arg(chip);
    }
    Accessible.ignored: !enabled || !activeFocusOnTab
    Accessible.onPressAction: add()
    Keys.onReturnPressed: event => enter(event)
    Keys.onEnterPressed: event => enter(event)
    onActiveFocusChanged: {
        if (activeFocus)
            staking.pointAt(spot);
        else
            reachedByArrow = false;
    }

    Drawing {
        anchors.centerIn: parent
        across: root.width * 1.4
        down: root.height * 180 / 140
        name: root.lit ? "spot" : "spot-outline"
        ink: root.lit ? Theme.invitation : Theme.gold
        opacity: root.lit || 0.45
        scale: tap.down && root.available ? 0.95 : 1 + root.swell * 0.16
    }

    Tap {
        id: tap

        onBegan: root.staking.pressSpot(root.spot)
        onEnded: root.staking.releaseSpot()
    }

    FocusRing {}
}
