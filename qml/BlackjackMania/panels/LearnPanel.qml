pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

// The way to the lesson, to practice and to the chart, and how far the player has come.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Overview overview: pages.overview
    readonly property Standing standing: overview.standing
    readonly property bool coached: backend.can.hasCoach

    // The lesson comes first for someone who has made no choice yet, and the review for the rest.
    readonly property bool beginner: standing.known + standing.shaky + overview.behind === 0

    component LearnOption: Option {
        required property int tab

        lit: root.overview.tab === tab
        onTriggered: root.overview.choose(tab)
    }

    component LessonTile: Tile {
        objectName: "lesson"
        icon: "learn"
        tint: Theme.giveUp
        text: qsTr("First lesson")
        detail: qsTr("The whole game in a few guided hands. About three minutes.")
        onTriggered: root.pages.lesson.start()
    }

    component DrillButton: TextButton {
        width: (parent as OptionGrid).cell
        size: Theme.px(15, 13)
        available: root.standing.ready
        Accessible.name: qsTr("Practise: %1").arg(text)
    }

    title: qsTr("Learn")
    wantedWidth: coached ? Theme.px(960, 760) : Theme.px(560, 440)
    wantedHeight: coached ? Infinity : Theme.px(110, 90)

    Choice {
        id: tabs

        visible: root.coached

        LearnOption {
            objectName: "tab-progress"
            tab: LearnTab.Progress
            text: qsTr("Progress")
        }

        LearnOption {
            objectName: "tab-chart"
            tab: LearnTab.Chart
            text: qsTr("Chart")
        }

        LearnOption {
            objectName: "tab-words"
            tab: LearnTab.Words
            text: qsTr("Words")
        }
    }

    Loader {
        y: root.coached ? tabs.height + Theme.gap : 0
        width: parent.width
        height: parent.height - y
        focus: true
        sourceComponent: {
            if (!root.coached)
                return lessonOnly;
            if (root.overview.tab === LearnTab.Chart)
                return chart;
            return root.overview.tab === LearnTab.Words ? words : progress;
        }
    }

    Component {
        id: lessonOnly

        ScrollArea {
            LessonTile {
                lit: true
            }
        }
    }

    Component {
        id: chart

        StrategyChart {
            pages: root.pages
            printable: root.backend.can.mayExport
        }
    }

    Component {
        id: words

        ScrollArea {
            Glossary {}
        }
    }

    Component {
        id: progress

        ScrollArea {
            spacing: Theme.gap * 1.4

            Paragraph {
                objectName: "learn-status"
                visible: root.overview.behind > 25
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Still counting %Ln round(s)…", "", root.overview.behind)
                color: Theme.quietText
            }

            Headline {
                standing: root.standing
            }

            Grid {
                id: tiles

                readonly property real cell: Math.floor((width - spacing * (columns - 1)) / columns)

                width: parent.width
                columns: width > 560 ? 2 : 1
                spacing: Theme.gap

                LessonTile {
                    width: tiles.cell
                    visible: root.beginner
                    lit: true
                }

                Tile {
                    objectName: "review"
                    width: tiles.cell
                    available: root.standing.ready
                    lit: !root.beginner
                    icon: "repeat"
                    tint: Theme.go
                    text: qsTr("Review")
                    detail: {
                        if (root.standing.due)
                            return qsTr("%n hand(s) due, the costliest first.", "", root.standing.due);
                        return qsTr("Twenty quick hands: those that matter most to you now.");
                    }
                    onTriggered: root.overview.review()
                }

                Tile {
                    readonly property PastTest today: root.standing.today
                    readonly property bool done: today.made === root.standing.testLength

                    objectName: "daily-test"
                    width: tiles.cell
                    available: root.standing.ready && !done
                    icon: done ? "yes" : "calendar"
                    text: qsTr("Daily test")
                    detail: {
                        if (done)
                            return qsTr("Today: %1 of %2 right.").arg(today.right).arg(today.made);
                        if (today.made)
                            return qsTr("Go on from hand %1.").arg(today.made + 1);
                        return qsTr("Twenty choices, the same for everyone today.");
                    }
                    onTriggered: root.overview.takeTest()
                }

                LessonTile {
                    width: tiles.cell
                    visible: !root.beginner
                }

                Tile {
                    objectName: "learn-chart"
                    width: tiles.cell
                    icon: "chart"
                    tint: Theme.raise
                    text: qsTr("Your chart")
                    detail: qsTr("The best moves at this table, and which of them you know.")
                    onTriggered: root.overview.choose(LearnTab.Chart)
                }
            }

            Section {
                title: qsTr("Drills")

                OptionGrid {
                    width: parent.width
                    columns: width > 420 ? 4 : 2

                    DrillButton {
                        objectName: "drill-hard"
                        text: qsTr("Hard totals")
                        onTriggered: root.overview.drillKind(HandKind.Hard)
                    }

                    DrillButton {
                        objectName: "drill-soft"
                        text: qsTr("Soft totals")
                        onTriggered: root.overview.drillKind(HandKind.Soft)
                    }

                    DrillButton {
                        objectName: "drill-pairs"
                        text: qsTr("Pairs")
                        onTriggered: root.overview.drillKind(HandKind.Pair)
                    }

                    DrillButton {
                        objectName: "drill-all"
                        text: qsTr("Whole chart")
                        onTriggered: root.overview.drillAll()
                    }
                }

                Switch {
                    objectName: "setting-hide-totals"
                    text: qsTr("Hide my totals in practice")
                    checked: root.backend.preferences.hideTotals
                    onToggled: root.backend.preferences.hideTotals = checked
                }
            }

            PastTests {
                visible: root.standing.tests.length > 0
                standing: root.standing
            }

            Paragraph {
                text: qsTr("Table: %1. Each table has its own chart and its own progress.").arg(RuleWords.shortTitle(root.backend.tables.playing))
                size: Theme.small
                color: Theme.quietText
            }
        }
    }
}
