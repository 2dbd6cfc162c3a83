pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../style"
import "../words"

SideGameControls {
    id: root

    required property Pages pages
    readonly property Replay replay: pages.replay
    readonly property bool copyable: backend.can.mayExport
    // A round with a mistake has a button for another try, and so needs all four places.
    readonly property real first: replay.hasMistake ? (copyable ? -1.5 : -1) : copyable ? -1.33 : -0.7
    readonly property real pitch: replay.hasMistake ? 1 : copyable ? 1.33 : 1.4
    readonly property string move: {
        const made = qsTr("Move %1 of %2: %3").arg(replay.position).arg(replay.moves);
        return replay.position ? made.arg(Words.action(replay.lastMove)) : qsTr("The deal");
    }

    component ReplayButton: SlotButton {
        required property int place

        layout: root.layout
        width: layout.rows.slot * Math.min(1.3, root.pitch) - 2
        fromCentre: root.first + place * root.pitch
    }

    function tellMove(): void {
        Speech.introduced(move);
    }

    // The blue cloth hides which table it was.
    title: {
        const table = backend.tables.shown;
        const named = table.ours !== TableName.Mania && layout.banner.width >= Theme.small * 25;
        return qsTr("Replay") + (named ? " · " + RuleWords.shortTitle(table) : "");
    }
    detail: Format.time(replay.time) + "\n" + move
    onAdvanced: replay.forward()
    onSteppedBack: replay.back()
    // Later, as the last replay's move may still be on show.
    onMoveChanged: Qt.callLater(tellMove)
    Component.onCompleted: {
        const keys = qsTr("The left and right arrows step through it, and Escape ends it.");
        Speech.introduced(Speech.joined([qsTr("Replay"), Input.byKeys ? keys : ""]));
    }

    ReplayButton {
        objectName: "replay-back"
        place: 0
        icon: root.replay.position ? "previous" : "repeat"
        text: root.replay.position ? qsTr("Step back") : qsTr("Deal again")
        onTriggered: root.replay.back()
    }

    ReplayButton {
        objectName: "replay-next"
        place: 1
        icon: "next"
        tint: Theme.divide
        text: qsTr("Next move")
        available: root.replay.position < root.replay.moves
        onTriggered: root.replay.forward()
    }

    ReplayButton {
        objectName: "replay-retry"
        place: 2
        visible: root.replay.hasMistake
        available: root.replay.wrongMove !== undefined
        icon: "undo"
        tint: Theme.go
        text: qsTr("Try again")
        onTriggered: root.replay.retry()
    }

    ReplayButton {
        objectName: "replay-copy"
        place: root.replay.hasMistake ? 3 : 2
        visible: root.copyable
        icon: "copy"
        text: qsTr("Copy")
        onTriggered: root.replay.copyCommand()
    }
}
