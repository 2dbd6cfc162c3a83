import QtQuick
import "../controls"
import "../style"

// The initial of the player at the table.
Rectangle {
    property alias initial: letter.text

    width: Theme.px(22, 19)
    height: width
    radius: width / 2
    color: Theme.gold
    border.color: Theme.darkBrass

    Label {
        id: letter

        objectName: "player-initial"
        anchors.centerIn: parent
        size: Theme.px(14, 12)
        weight: 700
        color: Theme.textOnGold
    }
}
