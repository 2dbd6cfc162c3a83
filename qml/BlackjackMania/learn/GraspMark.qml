import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// How well a cell is known, told by shape as well as colour.
Drawing {
    required property int grasp

    across: Theme.px(14, 12)
    name: grasp === Grasp.Known ? "icons/known" : grasp === Grasp.Shaky ? "icons/shaky" : "icons/unseen"
    ink: grasp === Grasp.Known ? Theme.gold : grasp === Grasp.Shaky ? Theme.paper : Theme.quietText
}
