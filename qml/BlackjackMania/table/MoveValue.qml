import QtQuick
import "../controls"
import "../style"
import "../words"

// The coach's mark on a button: what the move gains on average, and a ring if it is the best.
Item {
    id: root

    required property real diameter
    required property int largestSize
    required property real cents
    required property bool best
    required property bool showsMoney

    objectName: best ? "best-move" : "move-value"
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: {
        if (!showsMoney)
            return qsTr("Best move");
        return (best ? qsTr("Best move, worth %1 on average") : qsTr("Worth %1 on average")).arg(Format.result(cents));
    }

    Rectangle {
        x: -width / 2
        y: 1 - border.width
        width: root.diameter + border.width * 2
        height: width
        radius: width / 2
        visible: root.best
        color: "transparent"
        border.color: Theme.paper
        border.width: Theme.px(4, 3)
    }

    Plaque {
        x: Math.round(-width / 2)
        y: Math.round(Theme.px(11, 11) - height)
        width: value.width + Theme.gap * 1.2
        height: value.height + 2
        radius: height / 2
        visible: root.showsMoney
        color: root.best ? Theme.gold : Theme.well

        Label {
            id: value

            anchors.centerIn: parent
            text: qsTr("avg %1", "on average").arg(Format.result(root.cents))
            size: Math.min(Theme.type(12, 12), root.largestSize)
            weight: 600
            color: root.best ? Theme.textOnGold : Theme.text
        }
    }
}
