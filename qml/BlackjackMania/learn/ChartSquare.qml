pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// One square of the chart, in the printed chart's colours.
Rectangle {
    id: root

    required property Square square
    property int grasp: Grasp.Unseen
    readonly property string text: MoveWords.letters(square.move, square.fallback)
    // An index takes the mark's place.
    readonly property string turns: square.turn ? CountWords.change(square.turn, square.move, isWide) : ""
    readonly property bool isWide: width > Theme.least * 3.4

    radius: 3
    color: square.ground
    border.color: Theme.brass
    border.width: square.move === Move.Surrender ? 1 : 0

    Label {
        anchors.fill: parent
        anchors.bottomMargin: root.turns ? Theme.small : root.grasp === Grasp.Unseen ? 0 : Theme.px(8, 8)
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        text: root.text
        weight: 700
        color: root.square.ink
    }

    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 3
        active: root.grasp !== Grasp.Unseen && !root.turns
        sourceComponent: GraspMark {
            grasp: root.grasp
            ink: root.square.ink
        }
    }

    Loader {
        anchors.bottom: parent.bottom
        width: parent.width
        active: root.turns !== ""
        sourceComponent: Label {
            objectName: "chart-index"
            horizontalAlignment: Text.AlignHCenter
            elide: Text.ElideRight
            text: root.turns
            size: Theme.least
            tabular: false
            weight: 700
            color: root.square.ink
        }
    }

    Loader {
        anchors.right: parent.right
        active: root.square.usual >= 0
        sourceComponent: Drawing {
            across: Theme.px(13, 10)
            name: "icons/corner"
            ink: root.square.ink
        }
    }
}
