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
    // A right answer's picture would lie beside the next hand.
    readonly property bool pictured: noticed.ruling >= 0 && !(layout.teaching && CoachWords.isRight(noticed))
    // In a real round, the picture takes the tray's place only where no hand can reach it.
    readonly property bool besideHands: layout.teaching ? layout.oneRow : layout.holdsCoach && felt.boxes.length === 1

    // In letters of the smallest type. Three lines would reach the cards on a crowded felt.
    readonly property int noticeRoom: noticeIsAside ? (layout.banner.width - 40) / 7.4 * 3 : (layout.notice.width - 30) / 6.8 * (layout.low || layout.height < 640 && felt.boxes.length > 2 ? 2 : 3)

    Binding {
        target: Teaching
        property: "notice"
        value: root.backend.notices.notice === Notice.Term ? TermWords.ofHand(root.felt, root.backend.coach.definedHand) : CoachWords.notice(root.noticed, root.noticeRoom)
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
            // In a real round it hides the tray whole, and not by half.
            height: Math.max(parts.height + Theme.px(28, 16), root.layout.teaching ? 0 : root.layout.tray.y + root.layout.cardHeight * 0.72 - y)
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
