pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "layout"
import "screens"
import "style"
import "words"

Window {
    id: root

    required property Backend backend
    readonly property bool inMatch: backend.game.mode === Mode.Match
    readonly property Preferences preferences: backend.preferences
    // Between a terminal's visits, the settings are nobody's.
    readonly property bool mayZoom: backend.kiosk.service === Service.Desktop || backend.kiosk.service === Service.Visit
    // A terminal's screen may be mounted on its side. Qt turns the touches with the scene.
    readonly property size upright: backend.venue.rotation % 180 ? Qt.size(height, width) : Qt.size(width, height)
    // A window too small for both the shortest and the narrowest arrangement shrinks the scene.
    readonly property real shrink: {
        const fitTo = (width, height) => Math.min(upright.width / width, upright.height / height);
        return Math.min(1, Math.max(fitTo(480, 320), fitTo(360, 560)));
    }

    title: [backend.plate.name, qsTr("Blackjack Mania")].filter(Boolean).join(" · ")
    color: Theme.night
    minimumWidth: 320
    minimumHeight: 240
    onClosing: close => close.accepted = backend.can.mayQuit

    // The scene is made only now, with the theme set, so that nothing is laid out or drawn twice.
    Component.onCompleted: {
        Input.fingers = backend.fingers;
        Input.reading = backend.reading;
        Theme.unit = Qt.binding(() => layout.unit);
        Theme.textScale = Qt.binding(() => Math.min(preferences.textSize / 100, layout.mostTextScale));
        Theme.largeDeck = Qt.binding(() => preferences.largeDeck);
        const isChosen = language => language.code === preferences.language;
        Format.localeName = Qt.binding(() => backend.languages.find(isChosen).locale);
        Motion.pace = Qt.binding(() => backend.stage.pace);
        Motion.reduced = Qt.binding(() => preferences.reducedMotion);
        Motion.highEffects = Qt.binding(() => preferences.effects === Effects.High);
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

    Connections {
        function onDrawn(): void {
            Theme.pastFirstFrame = true;
        }

        target: root.backend
    }

    Binding {
        target: Format
        property: "inChips"
        value: root.inMatch
    }

    TableLayout {
        id: layout

        size: Qt.size(Math.round(root.upright.width / root.shrink), Math.round(root.upright.height / root.shrink))
        leftHanded: root.preferences.leftHanded
        slots: root.backend.stage.felt.rules.surrender ? 5 : 4
        topButtons: root.backend.can.hasVisits && root.backend.can.matches ? 7 : 6
        bannered: root.backend.game.mode !== Mode.Live && !root.inMatch
        spots: root.backend.stage.felt.spots
        lastingShoe: root.backend.stage.felt.shoe !== null
        counted: lastingShoe && root.preferences.counting && !root.inMatch
        teaching: root.backend.game.mode === Mode.Practice
        coached: {
            // A match's scoreboard takes the coach's place, in a window that has room to spare.
            if (root.inMatch)
                return furnished || root.backend.coach.standing === Notice.Verdict;
            return root.backend.game.mode !== Mode.Live || root.preferences.coach !== CoachMode.Off;
        }
    }

    Loader {
        id: scene

        x: [90, 180].includes(rotation) ? root.width : 0
        y: rotation >= 180 ? root.height : 0
        rotation: root.backend.venue.rotation
        width: layout.width
        height: layout.height
        scale: root.shrink
        transformOrigin: Item.TopLeft
        focus: true
        active: false
        sourceComponent: GameScreen {
            backend: root.backend
            layout: layout
        }
    }

    // The menu is loaded by its address, since only a Mac's build has the module that it imports.
    Loader {
        Component.onCompleted: if (Qt.platform.os === "osx" && root.backend.can.mayQuit)
            setSource("screens/MacMenu.qml", {
                navigation: root.backend.navigation
            })
    }

    // On many layouts plus needs Shift, and shares its key with the equals sign.
    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        autoRepeat: false
        enabled: root.mayZoom
        onActivated: root.preferences.zoom(1)
    }

    Shortcut {
        sequence: "Ctrl+-"
        autoRepeat: false
        enabled: root.mayZoom
        onActivated: root.preferences.zoom(-1)
    }

    // On a Mac, Qt reads Ctrl as Cmd.
    Shortcut {
        sequences: ["Ctrl+Q", "Ctrl+W"]
        enabled: root.backend.can.mayQuit
        onActivated: root.close()
    }
}
