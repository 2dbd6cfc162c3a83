pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The notice shows in every language at once, since nobody can choose one here.
Wandering {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Venue venue: backend.venue
    readonly property Configuring config: (pages.desk as Desk).config
    readonly property ConfigMistake mistake: config.mistake
    readonly property bool low: height < 480

    objectName: "out-of-service"
    wide: low
    Accessible.name: venue.words.map(words => words.outOfService).join(". ")

    readonly property ConfigWords configWords: ConfigWords {
        backend: root.backend
    }

    Repeater {
        model: root.venue.words

        Column {
            id: notice

            required property VenueWords modelData

            width: parent?.width ?? 0
            bottomPadding: root.low ? 0 : Theme.gap * 2

            Title {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: notice.modelData.outOfService
                size: root.low ? Theme.title : Theme.type(44, 28)
                fontSizeMode: Text.HorizontalFit
            }

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: notice.modelData.callTheOperator
                size: root.low ? Theme.body : Theme.large
            }
        }
    }

    VenueText {
        objectName: "contact"
        text: Array.from(new Set(root.venue.words.map(words => words.contact))).join("\n")
        color: Theme.text
    }

    VenueText {
        objectName: "problem"
        text: root.mistake ? root.configWords.mistake(root.mistake) : root.venue.problem
        visible: text !== "" && !root.config.serves
        color: Theme.loss
    }

    VenueText {
        objectName: "terminal-name"
        text: root.venue.name
        color: Theme.idleText
    }
}
