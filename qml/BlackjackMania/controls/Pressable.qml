import QtQuick
import "../style"

// What every button shares: touch, mouse, keys, a focus ring and an accessible action.
Item {
    id: root

    property string text
    // An unavailable control still takes a press, so that it can say why.
    property bool available: true
    // Tab passes it by, and a screen reader calls it greyed. A short wait should not count.
    property bool greyed: !available
    property real ringRadius: Theme.gap
    readonly property alias tap: tap
    readonly property bool down: tap.down

    signal pressBegan
    signal pressEnded(bool tapped)
    signal triggered

    function activate(): void {
        if (visible && enabled) {
            pressBegan();
            pressEnded(true);
            triggered();
        }
    }

    activeFocusOnTab: !greyed || activeFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.ignored: !enabled || !activeFocusOnTab
    Accessible.onPressAction: activate()
    Accessible.onToggleAction: activate()
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            activate();
    }

    Tap {
        id: tap

        onBegan: root.pressBegan()
        onEnded: tapped => root.pressEnded(tapped)
        onTapped: root.triggered()
    }

    Greyed {
        visible: !root.activeFocusOnTab
        Accessible.ignored: !root.enabled
        Accessible.role: root.Accessible.role
        Accessible.name: root.Accessible.name
        Accessible.checkable: root.Accessible.checkable
        Accessible.checked: root.Accessible.checked
    }

    FocusRing {
        radius: root.ringRadius
    }
}
