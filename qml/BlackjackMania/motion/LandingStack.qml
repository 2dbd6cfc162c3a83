import QtQuick
import "../controls"

// A stack that grows only when the chips on their way to it have landed.
ChipStack {
    id: root

    required property list<real> wanted
    required property point at
    // How long chips are in the air. 0 shows them at once.
    required property int delay

    function worth(stack: list<real>): real {
        return stack.reduce((sum, chip) => sum + chip, 0);
    }

    function follow(): void {
        if (delay && worth(wanted) > worth(chips)) {
            landing.start();
        } else {
            landing.stop();
            chips = Array.from(wanted);
        }
    }

    x: Math.round(at.x)
    y: Math.round(at.y)
    chips: []
    onWantedChanged: follow()
    Component.onCompleted: follow()

    SequentialAnimation {
        id: landing

        PauseAnimation {
            duration: root.delay
        }
        ScriptAction {
            script: root.chips = Array.from(root.wanted)
        }
    }
}
