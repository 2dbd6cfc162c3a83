import QtQuick
import QtQuick.Templates as T
import "../style"

// It shows `setting`, and asks for another value with `chosen`.
T.Slider {
    id: root

    property string text
    property real setting

    signal chosen(int value)

    function choose(wanted: real): void {
        chosen(Math.round(Math.max(from, Math.min(to, wanted))));
    }

    height: Theme.touch
    to: 100
    stepSize: 10
    snapMode: T.Slider.SnapAlways
    leftPadding: 4
    rightPadding: 4
    focusPolicy: Qt.TabFocus
    value: setting
    Accessible.role: Accessible.Slider
    Accessible.name: text
    Accessible.onIncreaseAction: choose(value + stepSize)
    Accessible.onDecreaseAction: choose(value - stepSize)
    onMoved: {
        if (!Input.fingers.anyRested())
            choose(value);
        if (!pressed || Input.fingers.anyRested())
            value = Qt.binding(() => setting);
    }

    background: Item {
        Plaque {
            x: root.leftPadding + knob.width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: root.availableWidth - knob.width
            height: Theme.px(7, 6)

            Rectangle {
                width: parent.width * root.visualPosition
                height: parent.height
                radius: height / 2
                color: Theme.brass
            }
        }
    }

    handle: Rectangle {
        id: knob

        x: root.leftPadding + root.visualPosition * (root.availableWidth - width)
        y: (root.height - height) / 2
        width: Theme.px(22, 20)
        height: width
        radius: width / 2
        color: Theme.gold
        border.color: Theme.darkBrass
    }

    FocusRing {}
}
