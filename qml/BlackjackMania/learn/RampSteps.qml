pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"
import "../words"

// The stake at each true count, as a pile of chips.
Column {
    id: root

    required property list<real> ramp
    property real tallest: Theme.px(130, 70)
    readonly property int pitch: Math.min(Theme.type(96, 64), width / ramp.length)
    readonly property real most: Math.max(...Array.from(ramp))

    function count(step: int): string {
        return (step === 0 ? "≤" : step === ramp.length - 1 ? "≥" : "") + Format.signed(step);
    }

    spacing: 3
    Accessible.role: Accessible.Graphic
    Accessible.name: {
        const words = qsTr("true count %1, units: %2");
        return Array.from(ramp, (units, step) => words.arg(count(step)).arg(units)).join("; ");
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter

        Repeater {
            model: root.ramp.length

            Column {
                id: step

                required property int index
                readonly property real units: root.ramp[index] ?? 0
                readonly property int chips: Math.max(1, Math.round(units * Math.min(1, 16 / root.most)))

                anchors.bottom: parent?.bottom
                width: root.pitch
                spacing: 1

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: step.units
                    weight: 700
                    color: Theme.gold
                }

                Repeater {
                    model: step.chips

                    Rectangle {
                        x: (root.pitch - width) / 2
                        width: Math.round(root.pitch * 0.62)
                        height: Math.round(root.tallest / Math.max(8, Math.min(16, root.most))) - 1
                        radius: 2
                        color: Theme.brass
                        border.color: Theme.gold
                    }
                }

                Label {
                    width: parent.width
                    topPadding: 3
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.HorizontalFit
                    text: root.count(step.index)
                    size: Theme.type(15, 12)
                }
            }
        }
    }

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Units to stake at each true count.")
        size: Theme.small
        color: Theme.quietText
        Accessible.ignored: true
    }
}
