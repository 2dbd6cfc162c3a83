pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "layout"
import "screens"
import "style"

Window {
    id: root

    required property Backend backend
    readonly property var chosen: backend.preferences.chosen
    readonly property bool terminal: backend.kiosk.state !== ""
    readonly property var beats: Motion.beats

    title: qsTr("Blackjack Mania")
    color: Theme.night
    minimumWidth: 360
    minimumHeight: 360
    onClosing: close => close.accepted = !terminal
    onBeatsChanged: backend.stage.setBeats(beats)
    // The scene is made only now, with the theme set, so that nothing is laid out or drawn twice.
    Component.onCompleted: {
        Theme.unit = Qt.binding(() => layout.unit);
        Theme.largeDeck = Qt.binding(() => chosen.large_deck);
        Motion.speed = Qt.binding(() => chosen.speed);
        Motion.reduced = Qt.binding(() => chosen.reduced_motion);
        Motion.highEffects = Qt.binding(() => chosen.effects === "high");
        backend.stage.setBeats(beats);
        scene.active = true;
    }

    Connections {
        id: firstFrame

        function onFrameSwapped(): void {
            firstFrame.enabled = false;
            Qt.callLater(root.backend.start);
        }

        target: root
    }

    TableLayout {
        id: layout

        width: root.width
        height: root.height
        leftHanded: root.chosen.left_handed
    }

    Loader {
        id: scene

        anchors.fill: parent
        focus: true
        active: false
        sourceComponent: GameScreen {
            backend: root.backend
            layout: layout
        }
    }

    Loader {
        id: menu

        source: Qt.platform.os === "osx" && !root.terminal ? "screens/MacMenu.qml" : ""
    }

    Connections {
        function onOpened(panel: string): void {
            (scene.item as GameScreen).open(panel);
        }

        target: menu.item
    }

    // On a Mac, Qt reads Ctrl as Cmd.
    Shortcut {
        sequences: ["Ctrl+Q", "Ctrl+W"]
        enabled: !root.terminal
        onActivated: root.close()
    }
}
