pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The result's parts and their sum, as signed bars from one axis.
Column {
    id: root

    required property Figures figures
    readonly property real counting: figures.counting ?? 0
    readonly property list<real> amounts: [0, figures.houseEdge, counting, figures.mistakes, figures.luck, figures.net]
    readonly property real most: Math.max(...amounts)
    readonly property real least: Math.min(...amounts)
    readonly property string spoken: Speech.joined(Array.from(visibleChildren, part => part.Accessible.name))
    readonly property real perCent: width * 0.3 / Math.max(1, most - least)

    component ResultPart: Figure {
        id: part

        required property real cents
        property bool sum: false

        height: Math.max(Theme.px(38, 30), Theme.body * 1.5)
        text: Format.result(cents)
        ink: Theme.resultColour(cents)

        Rectangle {
            width: parent.width
            height: 1
            visible: part.sum
            color: Theme.brass
        }

        Rectangle {
            x: Math.round(root.width * 0.37 - root.least * root.perCent)
            width: 1
            height: parent.height
            color: Theme.hairline

            Rectangle {
                x: part.cents < 0 ? -width : 1
                anchors.verticalCenter: parent.verticalCenter
                width: part.cents ? Math.max(1, Math.abs(part.cents) * root.perCent) : 0
                height: parent.height * 0.5
                color: part.sum ? Theme.gold : part.ink
            }
        }
    }

    width: parent.width

    ResultPart {
        objectName: "house-edge"
        name: qsTr("House edge")
        cents: root.figures.houseEdge
    }

    ResultPart {
        objectName: "counting-part"
        visible: root.figures.counting !== undefined && root.figures.counting !== null
        name: qsTr("Counting")
        cents: root.counting
    }

    ResultPart {
        objectName: "mistakes"
        name: qsTr("Mistakes")
        cents: root.figures.mistakes
    }

    ResultPart {
        objectName: "luck"
        name: qsTr("Luck")
        cents: root.figures.luck
    }

    ResultPart {
        objectName: "net"
        name: qsTr("Net result")
        cents: root.figures.net
        sum: true
    }
}
