pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Statistics statistics: pages.statistics
    readonly property bool charted: statistics.tab === Tab.Strategy

    component TabOption: Option {
        required property int tab

        lit: root.statistics.tab === tab
        onTriggered: {
            root.statistics.choose(tab);
            area.toTop();
        }
    }

    function sayGist(): void {
        Speech.said(gist);
    }

    title: qsTr("Statistics")
    wantedWidth: Theme.type(1320, 760)
    gist: charted || statistics.behind ? "" : (results.item as Results)?.spoken ?? status.text
    // Another tab has been chosen, or the count has ended.
    onGistChanged: Qt.callLater(sayGist)

    footer: TextButton {
        objectName: "practise-mistakes"
        width: parent.width
        visible: !root.charted && root.statistics.figures.habits.length > 0
        lit: true
        text: qsTr("Practise my mistakes")
        onTriggered: root.statistics.practiseMistakes()
    }

    Choice {
        id: tabs

        TabOption {
            objectName: "tab-sitting"
            tab: Tab.Sitting
            text: root.backend.can.hasVisits ? qsTr("This visit") : qsTr("This sitting")
        }

        TabOption {
            objectName: "tab-all"
            tab: Tab.AllTime
            visible: root.backend.can.hasAllTime
            text: qsTr("All time")
        }

        TabOption {
            objectName: "tab-strategy"
            tab: Tab.Strategy
            visible: root.backend.can.hasCoach
            text: qsTr("Strategy")
        }
    }

    ScrollArea {
        id: area

        y: tabs.height + Theme.gap * 1.5
        visible: !root.charted
        focus: visible

        Paragraph {
            id: status

            objectName: "statistics-status"
            horizontalAlignment: Text.AlignHCenter
            visible: root.statistics.behind > 0 || !results.active
            text: {
                if (root.statistics.behind)
                    return qsTr("Still counting %Ln round(s)…", "", root.statistics.behind);
                return qsTr("Play a round, and this page will show how much of your result is the house’s edge, how much your own choices, and how much luck.");
            }
            color: Theme.quietText
        }

        Loader {
            id: results

            width: parent.width
            active: !root.charted && root.statistics.figures.rounds > 0
            visible: active
            sourceComponent: Results {
                figures: root.statistics.figures
                inView: Qt.rect(0, area.scrolled - results.y, area.width, area.height)
            }
        }
    }

    Loader {
        y: tabs.height + Theme.gap
        width: parent.width
        height: parent.height - y
        active: root.charted
        focus: active
        sourceComponent: StrategyChart {
            pages: root.pages
            printable: root.backend.can.mayExport
        }
    }
}
