import QtQuick
import "../controls"
import "../layout"
import "../motion"
import "../style"

// The light under the box in play. Among several boxes it also has a frame.
Rectangle {
    id: root

    required property HandsLayout layout
    // -1 while no box is in play.
    required property int position
    required property bool animated
    readonly property rect area: layout.areaOf(Math.max(0, position))
    readonly property real reach: Math.min(layout.boxRow.gap * 0.4, layout.cloth.underCards, Theme.gap)
    readonly property bool gliding: animated && visible

    objectName: "active-box"
    x: area.x - reach
    y: area.y - reach
    width: area.width + reach * 2
    height: area.height + reach * 2
    radius: reach + layout.cardHeight * 0.05
    visible: position >= 0
    color: layout.count > 1 ? Theme.hairline : "transparent"
    border.color: Theme.gold
    border.width: layout.count > 1 ? Theme.px(3, 2) : 0

    Drawing {
        objectName: "glow"
        anchors.centerIn: parent
        z: -1
        across: root.layout.table.cardHeight * 2.3
        down: root.layout.table.cardHeight * 1.7
        name: Motion.highEffects ? "glow" : ""
        visible: Motion.highEffects
    }

    Glide on x {
        enabled: root.gliding
    }

    Glide on y {
        enabled: root.gliding
    }

    Glide on width {
        enabled: root.gliding
    }
}
