import QtQuick
import BlackjackMania.Bridge
import "../style"
import "../words"

SideGameControls {
    id: root

    readonly property Replay replay: backend.replay
    readonly property bool copyable: backend.can.mayExport

    title: qsTr("Replay")
    detail: Format.time(replay.time) + "\n" + (replay.position ? qsTr("Move %1 of %2: %3").arg(replay.position).arg(replay.moves).arg(Words.action(replay.lastMove)) : qsTr("The deal"))
    onAdvanced: replay.forward()
    onSteppedBack: replay.back()

    SlotButton {
        objectName: "replay-back"
        layout: root.layout
        fromCentre: root.copyable ? -1.33 : -0.7
        icon: root.replay.position ? "previous" : "repeat"
        text: root.replay.position ? qsTr("Step back") : qsTr("Deal again")
        onTriggered: root.replay.back()
    }

    SlotButton {
        objectName: "replay-next"
        layout: root.layout
        fromCentre: root.copyable ? 0 : 0.7
        icon: "next"
        tint: Theme.divide
        text: qsTr("Next move")
        available: root.replay.position < root.replay.moves
        onTriggered: root.replay.forward()
    }

    SlotButton {
        objectName: "replay-copy"
        layout: root.layout
        fromCentre: 1.33
        visible: root.copyable
        icon: "copy"
        text: qsTr("Copy")
        onTriggered: root.replay.copyCommand()
    }
}
