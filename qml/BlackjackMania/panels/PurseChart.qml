pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The net result round by round, over the band that holds 95% of players.
Plaque {
    id: root

    required property Curve curve
    // The software renderer does not clip a shape that is wholly out of view.
    required property bool inView
    // Copies, because Qt would fetch the bridge's whole list again for each element that is read.
    readonly property list<real> after: curve.rounds
    readonly property list<real> net: curve.net
    readonly property list<real> low: curve.low
    readonly property list<real> high: curve.high
    readonly property real rounds: Math.max(1, ...after)
    readonly property real highest: Math.max(1, ...net, ...high)
    readonly property real lowest: Math.min(-1, ...net, ...low)
    readonly property real inset: Theme.gap
    readonly property real gutter: Theme.small * 1.9

    function level(cents: real): real {
        return gutter + (highest - cents) / (highest - lowest) * (height - gutter * 2);
    }

    function line(amounts: list<real>): list<point> {
        const across = place => inset + (after[place] ?? 0) / rounds * (width - inset * 2);
        return Array.from(amounts, (cents, place) => Qt.point(across(place), level(cents)));
    }

    objectName: "curve"
    width: parent.width
    height: Theme.px(200, 160)
    border.color: Theme.hairline
    Accessible.role: Accessible.Chart

    Rectangle {
        x: root.inset
        y: Math.round(root.level(0))
        z: 1
        width: root.width - x * 2
        height: 1
        color: Theme.hairline
    }

    Shape {
        anchors.fill: parent
        visible: root.inView
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeWidth: -1
            fillColor: Theme.raised

            PathPolyline {
                path: {
                    const low = Array.from(root.line(root.low));
                    return [...root.line(root.high), ...low.reverse()];
                }
            }
        }

        ShapePath {
            strokeColor: Theme.gold
            strokeWidth: Theme.px(2, 2)
            joinStyle: ShapePath.RoundJoin
            fillColor: "transparent"

            PathPolyline {
                path: Array.from(root.line(root.net))
            }
        }
    }

    Label {
        x: root.width - width - root.inset
        y: root.inset / 2
        text: qsTr("Now %1").arg(Format.result(root.net[root.net.length - 1] ?? 0))
        size: Theme.small
        weight: 600
        color: Theme.gold
    }

    Repeater {
        // If the result has never been above zero, or never below, that side of the axis needs no figure.
        model: [root.highest, root.lowest].filter(cents => Math.abs(cents) > 1)

        Label {
            required property real modelData

            x: root.inset
            y: modelData > 0 ? root.inset / 2 : root.height - height - root.inset / 2
            text: Format.result(modelData)
            size: Theme.small
            color: Theme.quietText
        }
    }
}
