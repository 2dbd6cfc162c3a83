pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// What the coach adds to the table: its notice's words, and a picture of the two moves.
Item {
    id: root

    required property Backend backend
    required property Pages pages
    required property TableLayout layout
    required property bool noticeIsAside
    readonly property Explanation noticed: pages.explainer.noticed
    readonly property Felt felt: backend.stage.felt
    // A right answer gets no picture, because the next hand is dealt at once.
    readonly property bool pictured: noticed.ruling >= 0 && !(layout.teaching && CoachWords.isRight(noticed))
    // In a real round, the picture takes the tray's place only where no hand can reach it.
    readonly property bool besideHands: layout.teaching ? layout.oneRow : layout.holdsCoach && felt.boxes.length === 1

    // How many letters of the smallest type a notice holds. On a crowded felt, three lines would reach the cards.
    readonly property int noticeRoom: {
        const letterWidth = noticeIsAside ? 7.4 : 6.8;
        const lineWidth = noticeIsAside ? layout.banner.width - 40 : layout.notice.width - 30;
        const cramped = layout.low || layout.height < 640 && felt.boxes.length > 2;
        const lines = cramped && !noticeIsAside ? 2 : 3;
        return lineWidth / letterWidth * lines;
    }

    Binding {
        target: Teaching
        property: "notice"
        value: {
            if (root.backend.notices.notice === Notice.Term)
                return TermWords.ofHand(root.felt, root.backend.coach.definedHand);
            return CoachWords.notice(root.noticed, root.noticeRoom);
        }
    }

    Binding {
        target: Teaching
        property: "picturedOnFelt"
        value: root.pictured && root.besideHands
    }

    LearnLayout {
        id: places

        table: root.layout
    }

    Loader {
        active: root.pictured && root.besideHands
        sourceComponent: Pressable {
            id: card

            objectName: "coach-card"
            x: places.side.x
            y: places.side.y
            width: places.side.width
            // In a real round the picture is tall enough to hide the whole discard tray.
            height: {
                const overTray = root.layout.teaching ? 0 : root.layout.tray.y + root.layout.cardHeight * 0.72 - y;
                return Math.max(parts.height + Theme.px(28, 16), overTray);
            }
            text: qsTr("Why?")
            onTriggered: root.backend.coach.explain()

            Board {
                lit: card.down
            }

            Column {
                id: parts

                x: Theme.px(16, 10)
                anchors.verticalCenter: parent.verticalCenter
                width: card.width - x * 2
                spacing: Theme.px(9, 3)

                Paragraph {
                    text: CoachWords.situation(root.noticed)
                    size: Theme.px(18, 13)
                    lineHeight: 1
                    weight: 700
                    color: Theme.gold
                }

                ChancesPicture {
                    explanation: root.noticed
                }

                Thumb {
                    explanation: root.noticed
                    titled: !root.layout.low
                }
            }
        }
    }

    Loader {
        active: root.pictured && root.layout.teaching && !root.besideHands
        sourceComponent: Pressable {
            id: strip

            objectName: "coach-card"
            x: places.aside.x
            y: places.aside.y
            width: places.aside.width
            height: places.aside.height
            text: qsTr("Why?")
            onTriggered: root.backend.coach.explain()

            Board {
                lit: strip.down
            }

            ChancesPicture {
                anchors.centerIn: parent
                width: strip.width - Theme.gap * 2
                explanation: root.noticed
                compact: true
                barHeight: Math.min(Theme.px(26, 22), (strip.height - 20) / 2)
            }
        }
    }
}
