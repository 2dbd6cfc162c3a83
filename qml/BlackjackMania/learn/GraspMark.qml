import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// How well a cell is known, told by its shape.
Drawing {
    required property int grasp

    across: Theme.px(12, 11)
    name: grasp === Grasp.Known ? "icons/known" : "icons/shaky"
    ink: Theme.paper
}
