pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Wandering {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property string language: backend.preferences.language
    readonly property VenueWords words: backend.venue.words.find(words => words.language === language)
    readonly property bool hasLogo: backend.venue.logo !== ""
    readonly property bool low: height < 480
    readonly property bool crowded: hasLogo || words.welcome !== "" || words.contact !== ""
    readonly property int cardHeight: Math.min(Theme.px(190, 130), height * (height < 400 || hasLogo ? 0.18 : 0.24))

    objectName: "attract"
    wide: low && crowded
    Accessible.name: Speech.joined([qsTr("Blackjack Mania"), qsTr("Touch to play")])
    Keys.onPressed: event => {
        if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key) && !event.isAutoRepeat)
            backend.kiosk.beginVisit("");
    }

    Tap {
        parent: root
        onTapped: root.backend.kiosk.beginVisit("")
    }

    Image {
        objectName: "logo"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.round(parent.width * 0.7)
        height: Math.round(Math.min(Theme.px(120, 80), root.height * 0.15))
        z: 1
        visible: root.hasLogo
        source: root.backend.venue.logo
        sourceSize.height: Math.max(1, height)
        fillMode: Image.PreserveAspectFit
        autoTransform: true
    }

    Item {
        width: parent.width
        height: root.cardHeight * (root.hasLogo ? 1.5 : 1.25)
        visible: !(root.low && root.crowded)

        Drawing {
            anchors.centerIn: parent
            across: root.cardHeight * 5
            down: root.cardHeight * 3.6
            name: "glow"
            ink: Theme.emeraldCloth[0]
        }

        Drawing {
            anchors.centerIn: parent
            across: root.cardHeight * 1.9
            name: "burst"
            anchors.verticalCenterOffset: -root.cardHeight * 0.1
        }

        Repeater {
            model: ["A", "K"]

            CardFace {
                required property string modelData
                required property int index

                anchors.centerIn: parent
                anchors.horizontalCenterOffset: (index - 0.5) * root.cardHeight * 0.45
                cardHeight: root.cardHeight
                rotation: (index - 0.5) * 18
                rank: modelData
                suit: index ? Suit.Hearts : Suit.Spades
            }
        }
    }

    Title {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Blackjack Mania")
        size: Theme.type(54, 32)
        fontSizeMode: Text.HorizontalFit
    }

    VenueText {
        objectName: "welcome"
        text: root.words.welcome
        size: root.low ? Theme.body : Theme.large
        color: Theme.text
    }

    Paragraph {
        bottomPadding: root.wide ? 0 : Theme.gap
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Play money only")
        size: root.words.welcome ? Theme.body : Theme.large
        color: root.words.welcome ? Theme.gold : Theme.text
    }

    TextButton {
        objectName: "begin"
        width: parent.width
        height: Math.max(implicitHeight, Theme.touch * (root.height > 500 ? 1.4 : 1))
        lit: true
        text: qsTr("Touch to play")
        size: Theme.title
        onTriggered: root.backend.kiosk.beginVisit("")
    }

    // Each button names its language in that language, so that its speakers can find it.
    Choice {
        Repeater {
            model: root.backend.languages

            Option {
                required property Language modelData

                objectName: "language-" + modelData.code
                text: modelData.name
                onTriggered: root.backend.kiosk.beginVisit(modelData.code)
            }
        }
    }

    // A visitor has not chosen a language yet, and an age notice must reach everyone.
    VenueText {
        objectName: "contact"
        topPadding: root.low ? 0 : Theme.gap
        text: Array.from(new Set([root.words, ...root.backend.venue.words].map(words => words.contact))).join("\n")
    }
}
