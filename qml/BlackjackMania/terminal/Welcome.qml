pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A new terminal. Nobody has chosen a language, and touch may be anywhere but where it is aimed.
Wandering {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk

    objectName: "welcome-screen"
    Accessible.name: Speech.joined(backend.venue.words.map(words => words.touchToSetUp))
    Keys.onReturnPressed: backend.operator.skipWelcome()

    Tap {
        parent: root
        onTapped: root.desk.screen.checkTouch()
    }

    Title {
        width: parent.width
        bottomPadding: Theme.gap * 2
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Blackjack Mania")
        size: Theme.type(54, 32)
        fontSizeMode: Text.HorizontalFit
    }

    Repeater {
        model: root.backend.venue.words

        Paragraph {
            required property VenueWords modelData

            width: parent?.width ?? 0
            horizontalAlignment: Text.AlignHCenter
            text: modelData.touchToSetUp
            size: Theme.large
        }
    }
}
