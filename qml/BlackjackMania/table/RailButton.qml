import QtQuick
import "../controls"
import "../layout"
import "../style"

// On the rail beside the dealer's words, with a caption if there is room.
Pressable {
    id: root

    required property TableLayout layout
    required property string icon
    readonly property bool captioned: !layout.low && layout.width >= 700 * Theme.textScale
    readonly property real leftEdge: {
        if (layout.low)
            return layout.width - width - layout.margin;
        return Math.min(layout.width - width - 2, layout.rows.railButtonX);
    }

    x: layout.mirrored(leftEdge, 0, width, 0).x
    y: {
        if (!layout.low)
            return Math.round(layout.rows.railButtonY);
        return Math.round(layout.oneRow ? layout.felt.railY - height - 10 : layout.controls.y);
    }
    width: captioned ? caption.x + caption.width + Theme.gap * 1.8 : height
    height: Theme.touch
    ringRadius: height / 2

    Plaque {
        anchors.fill: parent
        anchors.margins: Theme.px(5, 3)
        radius: height / 2
        color: root.down ? Theme.go : Theme.well
        border.color: root.available ? Theme.brass : Theme.darkBrass
    }

    Drawing {
        x: Math.round((root.height - width) / 2 + (root.captioned ? 3 : 0))
        anchors.verticalCenter: parent.verticalCenter
        across: root.height * 0.46
        name: "icons/" + root.icon
        ink: caption.color
    }

    Label {
        id: caption

        x: Math.round(root.height * 0.9)
        height: root.height
        visible: root.captioned
        text: root.text
        size: Theme.type(15, 12)
        weight: 600
        color: root.available ? Theme.text : Theme.idleText
    }
}
