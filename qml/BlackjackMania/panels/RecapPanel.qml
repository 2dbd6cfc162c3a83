pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// The end of an exercise. Closing it leaves the practice table too, so it has no `closed` of its own.
FocusScope {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Recap recap: pages.recap
    readonly property bool missed: recap.missed.length > 0
    readonly property bool endsCounting: recap.score.exercise === Exercise.Indices
    readonly property bool leadsOn: recap.nextChapter >= 0

    component SavingBar: Row {
        id: row

        required property real cost
        property alias text: name.text
        property alias color: bar.color

        width: parent.width

        Label {
            id: name

            width: Theme.small * 6.5
            size: Theme.small
            color: Theme.quietText
        }

        Rectangle {
            id: bar

            anchors.verticalCenter: parent.verticalCenter
            width: Math.max(2, (parent.width - name.width) * row.cost / (root.recap.saving.before || 1))
            height: Theme.px(12, 8)
            radius: 2
        }
    }

    component WayOn: TextButton {
        width: (area.width - Theme.gap * (buttons.count - 1)) / buttons.count
        size: Theme.type(16, 13)
    }

    focus: true

    Panel {
        id: panel

        title: RecapWords.title(root.recap.score.exercise, root.recap.score.chapter)
        wantedWidth: Theme.type(640, 560)
        wantedHeight: area.contentHeight + Theme.gap
        gist: Speech.joined([score.text, mastered.text, saved.text])
        onClosed: root.recap.leave()

        footer: Row {
            id: buttons

            readonly property int count: 1 + root.missed + root.leadsOn + root.endsCounting

            spacing: Theme.gap

            WayOn {
                objectName: "practice-next"
                lit: !root.missed && !root.leadsOn
                text: qsTr("Done")
                onTriggered: root.recap.leave()
            }

            WayOn {
                objectName: "recap-again"
                visible: root.missed
                lit: true
                text: qsTr("Try these again")
                onTriggered: root.recap.tryAgain()
            }

            WayOn {
                objectName: "recap-counting"
                visible: root.endsCounting
                text: qsTr("Count at the table")
                onTriggered: root.backend.navigation.open(Page.Counting)
            }

            WayOn {
                objectName: "recap-chapter"
                visible: root.leadsOn
                lit: !root.missed
                text: qsTr("Next chapter")
                onTriggered: root.pages.course.open(root.recap.nextChapter)
            }
        }

        ScrollArea {
            id: area

            spacing: Theme.gap * 1.5

            Paragraph {
                id: score

                objectName: "recap-score"
                horizontalAlignment: Text.AlignHCenter
                text: RecapWords.score(root.recap.score.right, root.recap.score.made)
                size: panel.low ? Theme.large : Theme.title
                weight: 700
            }

            Plaque {
                width: parent.width
                height: mastered.height + Theme.gap * 2
                visible: mastered.text !== ""
                color: Theme.gold

                Paragraph {
                    id: mastered

                    objectName: "recap-mastered"
                    anchors.centerIn: parent
                    width: parent.width - Theme.gap * 2
                    horizontalAlignment: Text.AlignHCenter
                    text: {
                        const it = root.recap;
                        return RecapWords.mastered(Array.from(it.mastered), it.masteredChart, it.masteredIndices);
                    }
                    weight: 700
                    color: Theme.textOnGold
                }
            }

            Section {
                visible: saved.text !== ""
                title: qsTr("What it saves")
                spacing: Theme.gap / 2

                Paragraph {
                    id: saved

                    objectName: "recap-saving"
                    text: root.recap.saving.before ? RecapWords.saving(root.recap.saving, root.recap.score.chapter) : ""
                }

                SavingBar {
                    cost: root.recap.saving.before
                    text: qsTr("Without")
                    color: Theme.loss
                }

                SavingBar {
                    cost: root.recap.saving.after
                    text: qsTr("With")
                    color: Theme.gold
                }
            }

            Repeater {
                model: root.recap.missed

                Section {
                    id: idea

                    required property MissedIdea modelData
                    readonly property list<Verdict> hands: Array.from(modelData.hands)

                    objectName: "recap-idea"
                    title: qsTr("To go over: %1").arg(IdeaWords.name(modelData.idea))
                    spacing: Theme.gap / 2

                    Paragraph {
                        text: Array.from(idea.hands, hand => CoachWords.answer(hand, hand.byChart)).join("\n")
                        size: Theme.type(15, 13)
                    }

                    Paragraph {
                        objectName: "recap-cause"
                        text: idea.hands.length ? CauseWords.of(idea.hands[0]) : ""
                        size: Theme.type(15, 13)
                        color: Theme.quietText
                    }

                    Thumb {
                        text: idea.hands.length ? CoachWords.thumb(idea.hands[0]) : ""
                        size: Theme.type(15, 13)
                    }
                }
            }
        }
    }
}
