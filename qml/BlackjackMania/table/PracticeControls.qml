import QtQuick
import BlackjackMania.Bridge
import "../style"

SideGameControls {
    id: root

    readonly property Practice practice: backend.practice

    title: qsTr("Practice")
    detail: qsTr("%1 of %2 right. Nothing is staked.").arg(practice.right).arg(practice.made)
    onAdvanced: practice.dealNext()

    SlotButton {
        objectName: "practice-next"
        layout: root.layout
        fromCentre: 0
        visible: root.backend.game.offered === Phase.Betting
        available: !root.backend.game.waiting
        icon: "deal"
        tint: Theme.divide
        text: qsTr("Next hand")
        onTriggered: root.practice.dealNext()
    }
}
