import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../motion"
import "../style"
import "../words"

RoundButton {
    id: root

    required property Backend backend
    readonly property Game game: backend.game

    objectName: "top-up"
    visible: game.mode === Mode.Live && backend.can.mayTopUp
    icon: "plus"
    tint: game.broke ? Theme.go : Theme.well
    scale: 1 + pulse.swing * 0.14
    text: qsTr("Add %1 of play money").arg(Format.money(backend.topUp))
    available: game.ready.includes(Action.TopUp)
    onPressBegan: game.press(Action.TopUp)
    onPressEnded: tapped => game.release(Action.TopUp, tapped)

    Pulse {
        id: pulse

        wanted: root.game.broke
    }
}
