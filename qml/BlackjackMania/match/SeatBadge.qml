import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A seat's colour, with a robot's head for a computer.
Rectangle {
    id: root

    required property int seat
    required property int sitter

    height: width
    radius: sitter === Sitter.Person ? width / 2 : width * 0.22
    color: sitter === Sitter.Nobody ? Theme.well : [Theme.giveUp, Theme.go, Theme.raise][seat]
    border.color: Theme.brass

    Drawing {
        anchors.centerIn: parent
        across: Math.max(1, root.width * 0.72)
        name: root.sitter === Sitter.Person ? "icons/person" : "icons/robot"
        ink: Theme.text
        visible: root.sitter !== Sitter.Nobody
    }
}
