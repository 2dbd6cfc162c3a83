pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"

// Names the icon that it lies in, under the mouse, with the keyboard's focus, or during a long press.
Item {
    id: root

    required property Pressable control
    property bool hovered: false
    property bool waited: false
    readonly property bool lingering: control.enabled && (hovered || control.down)

    anchors.fill: parent
    onLingeringChanged: waited = false

    // Qt never tells a disabled item that the pointer has left, so the handler goes while a page covers the table.
    Loader {
        anchors.fill: parent
        active: root.control.enabled && Theme.pastFirstFrame
        onActiveChanged: root.hovered = false
        sourceComponent: Item {
            HoverHandler {
                onHoveredChanged: root.hovered = hovered
            }
        }
    }

    Timer {
        interval: Motion.tipDelay
        running: root.lingering
        onTriggered: root.waited = true
    }

    Loader {
        y: root.height + Theme.gap / 2
        active: root.waited || root.control.activeFocus && Input.fingers.byKeys
        sourceComponent: Plaque {
            readonly property real leftEdge: root.control.parent.x + root.control.x

            objectName: "tip"
            x: Math.round(Math.max(2 - leftEdge, (root.width - width) / 2))
            width: words.width + Theme.gap * 2
            height: words.height + Theme.gap
            color: Theme.paper

            Label {
                id: words

                anchors.centerIn: parent
                text: root.control.text
                size: Theme.type(14, 13)
                weight: 600
                color: Theme.textOnGold
            }
        }
    }
}
