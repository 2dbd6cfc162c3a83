import QtQuick
import "../controls"
import "../style"

// Marks the chosen table or cloth.
Rectangle {
    width: Theme.px(24, 20)
    height: width
    radius: width / 2
    color: Theme.gold

    Drawing {
        anchors.centerIn: parent
        across: parent.width * 0.66
        name: "icons/yes"
        ink: Theme.textOnGold
    }
}
