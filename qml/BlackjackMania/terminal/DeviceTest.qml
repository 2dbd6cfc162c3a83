pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The whole screen as tiles that light where a finger passes, so that dead areas show.
FocusScope {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property int columns: Math.max(4, width / Theme.px(110, 70))
    readonly property int rows: Math.max(4, height / Theme.px(110, 70))
    property list<int> touched

    signal closed

    anchors.fill: parent
    focus: true
    Keys.onEscapePressed: closed()

    Repeater {
        model: root.columns * root.rows

        Rectangle {
            required property int index

            objectName: "tile-" + index
            x: index % root.columns * width
            y: Math.floor(index / root.columns) * height
            width: root.width / root.columns
            height: root.height / root.rows
            color: root.touched.includes(index) ? Theme.brass : Theme.panel
            border.color: Theme.darkBrass
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent
        onTouchUpdated: points => {
            const rowOf = point => Math.floor(point.y / height * root.rows);
            const columnOf = point => Math.floor(point.x / width * root.columns);
            const tiles = points.map(point => rowOf(point) * root.columns + columnOf(point));
            root.touched = Array.from(new Set([...root.touched, ...tiles]));
        }
    }

    Plaque {
        anchors.centerIn: parent
        width: buttons.width + Theme.gap * 4
        height: buttons.height + Theme.gap * 4

        Column {
            id: buttons

            anchors.centerIn: parent
            width: Theme.px(280, 220)
            spacing: Theme.gap

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Every tile you touch should light.")
            }

            TextButton {
                objectName: "sound-test"
                width: parent.width
                text: qsTr("Play a sound and the voice")
                onTriggered: root.pages.tools.testSound()
            }

            TextButton {
                objectName: "close"
                width: parent.width
                text: qsTr("Close")
                onTriggered: root.closed()
            }
        }
    }
}
