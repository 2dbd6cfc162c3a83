import QtQuick

// A hand's total, with the ribbon of its result coming out from behind it. Where the ribbon has no room, the total's
// colour tells the result.
Item {
    id: root

    // The total is a child of this item.
    required property HandTotal total
    required property real room
    required property bool animated
    property alias stampName: stamp.objectName
    readonly property color ground: stamp.text ? stamp.ground : "transparent"
    readonly property real tuck: height * 0.7

    width: total.width + (stamp.visible ? (stamp.width - tuck) * stamp.unrolled : 0)

    HandStamp {
        id: stamp

        x: root.total.width - root.tuck
        anchors.verticalCenter: parent.verticalCenter
        height: root.height
        tuck: root.tuck
        room: root.room - x
        stamp: root.total.hand.stamp
        animated: root.animated
    }
}
