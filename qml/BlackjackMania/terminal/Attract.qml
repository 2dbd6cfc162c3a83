pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../match"
import "../style"
import "../words"

Wandering {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property string language: backend.preferences.language
    readonly property VenueWords words: backend.venue.words.find(words => words.language === language)
    readonly property list<string> contacts: [words, ...backend.venue.words].map(words => words.contact)
    readonly property bool hasLogo: backend.venue.logo !== ""
    readonly property bool low: height < 480
    readonly property bool crowded: hasLogo || words.welcome !== "" || words.contact !== ""
    readonly property int cardHeight: Math.min(Theme.px(190, 130), height * (height < 400 || hasLogo ? 0.18 : 0.24))
    readonly property DemoScene demo: (pages.desk as Desk).attraction.demo
    readonly property bool demonstrates: demo !== null && !low
    // The best matches. They stand beside the invitation on a wide screen, and under it on an upright one.
    readonly property MatchBoard board: pages.contest.board
    readonly property bool hasRoom: Math.min(width, height) >= 600 * Theme.textScale
    readonly property bool hasBoard: backend.can.matchBoard && board.week.length > 0 && hasRoom
    readonly property bool boardBeside: hasBoard && width > height

    objectName: "attract"
    wantedWidth: (wide ? Theme.px(900, 760) : Theme.px(560, 340)) * (boardBeside ? 2 : 1)
    wide: low && crowded
    Accessible.name: Speech.joined([qsTr("Blackjack Mania"), qsTr("Touch to play")])
    Keys.onPressed: event => {
        if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key) && !event.isAutoRepeat)
            backend.kiosk.beginVisit("");
    }

    // A screen reader is not told of a focus that was there before the window was.
    Connections {
        function onDrawn(): void {
            root.focus = false;
            root.forceActiveFocus();
        }

        target: root.backend
    }

    Tap {
        parent: root
        onTapped: root.backend.kiosk.beginVisit("")
    }

    Grid {
        id: halves

        readonly property real cell: Math.floor((width - columnSpacing * (columns - 1)) / columns)

        width: parent.width
        columns: root.boardBeside ? 2 : 1
        columnSpacing: Theme.gap * 5
        rowSpacing: Theme.gap * 3
        verticalItemAlignment: Grid.AlignVCenter

        Column {
            width: halves.cell
            spacing: Theme.gap

            Image {
                objectName: "logo"
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.round(parent.width * 0.7)
                height: Math.round(Math.min(Theme.px(120, 80), root.height * 0.15))
                z: 1
                visible: root.hasLogo
                source: root.backend.venue.logo
                sourceSize: Qt.size(Math.max(1, width), Math.max(1, height))
                fillMode: Image.PreserveAspectFit
            }

            Item {
                width: parent.width
                height: root.cardHeight * (root.low ? 1.25 : 1.5)
                visible: !(root.low && root.crowded)

                Loader {
                    anchors.fill: parent
                    z: 1
                    active: root.demonstrates
                    sourceComponent: DemoHand {
                        scene: root.demo
                    }
                }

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
                    visible: !root.demonstrates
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
                        visible: !root.demonstrates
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
                text: Array.from(new Set(root.contacts)).join("\n")
            }

            VenueText {
                objectName: "clock-notice"
                text: root.backend.venue.clockWrong ? qsTr("The clock needs setting. Please tell the operator.") : ""
                color: Theme.loss
            }
        }

        Loader {
            width: halves.cell
            active: root.hasBoard
            visible: active
            sourceComponent: Leaderboard {
                board: root.board
                size: Math.max(Theme.least, Math.min(Theme.type(26, 14), width / 20))
            }
        }
    }

    // The day can change while this screen is up.
    Timer {
        interval: 60000
        running: root.hasBoard
        repeat: true
        onTriggered: root.board.refresh()
    }
}
