pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

// The way to the lesson, to practice and to the chart, and how far the player has come.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Overview overview: pages.overview
    readonly property bool coached: backend.can.hasCoach

    component LearnOption: Option {
        required property int tab

        lit: root.overview.tab === tab
        onTriggered: root.overview.choose(tab)
    }

    title: qsTr("Learn")
    gist: coached ? LearnWords.gist(overview.standing) : LearnWords.lesson
    wantedWidth: !coached ? Theme.type(560, 440) : Theme.type(overview.tab === LearnTab.Chart ? 1320 : 860, 760)
    wantedHeight: coached ? Infinity : Theme.type(130, 110)

    Choice {
        id: tabs

        visible: root.coached

        LearnOption {
            objectName: "tab-progress"
            tab: LearnTab.Progress
            text: qsTr("Course")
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
            Tile {
                objectName: "lesson"
                icon: "learn"
                text: qsTr("First lesson")
                detail: LearnWords.lesson
                onTriggered: root.pages.lesson.start()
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
            Paragraph {
                objectName: "learn-status"
                visible: root.overview.behind > 25
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Still counting %Ln round(s)…", "", root.overview.behind)
                color: Theme.quietText
            }

            LearnPath {
                backend: root.backend
                pages: root.pages
            }

            MorePractice {
                backend: root.backend
                pages: root.pages
            }
        }
    }
}
