import QtQuick
import QtQuick.Shapes
import "../controls"
import "../style"

// The cost of the player's choices over their latest answers, against the house's edge.
Item {
    id: root

    required property list<real> costs
    required property real houseEdge
    readonly property real highest: Math.max(houseEdge * 2.5, 0.005, ...costs)
    readonly property list<point> line: {
        const all = Array.from(costs.length === 1 ? [costs[0], costs[0]] : costs);
        return all.map((cost, place) => Qt.point(place / (all.length - 1) * (width - 5), level(cost)));
    }
    readonly property point latest: line[line.length - 1] ?? Qt.point(0, foot)
    readonly property int foot: height - key.height

    function level(cost: real): real {
        return foot - 1 - Math.max(0, cost) / highest * (foot - 6);
    }

    Rectangle {
        y: root.foot - 1
        width: root.width
        height: 1
        color: Theme.hairline
    }

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeWidth: -1
            fillColor: Qt.alpha(Theme.brass, 0.16)

            PathPolyline {
                path: [Qt.point(0, root.foot), ...root.line, Qt.point(root.latest.x, root.foot)]
            }
        }

        ShapePath {
            strokeColor: Theme.quietText
            strokeStyle: ShapePath.DashLine
            startY: Math.round(root.level(root.houseEdge)) + 0.5

            PathLine {
                relativeX: root.width
                relativeY: 0
            }
        }

        ShapePath {
            strokeColor: Theme.gold
            strokeWidth: Theme.px(2, 2)
            joinStyle: ShapePath.RoundJoin
            fillColor: "transparent"

            PathPolyline {
                path: Array.from(root.line)
            }
        }
    }

    Label {
        id: key

        anchors.right: parent.right
        y: root.foot
        text: "- - -  " + qsTr("House edge")
        size: Theme.small
        color: Theme.quietText
    }

    Rectangle {
        x: root.latest.x - radius
        y: root.latest.y - radius
        width: 8
        height: width
        radius: width / 2
        visible: root.costs.length > 0
        color: Theme.gold
    }
}
