pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Every other way to practise, for whoever scrolls past the path.
Column {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Overview overview: pages.overview
    readonly property Standing standing: overview.standing

    component Offer: Tile {
        width: (parent as Columns).cell
        quiet: true
        available: root.standing.ready
    }

    component DrillButton: TextButton {
        width: (parent as OptionGrid).cell
        size: Theme.type(15, 13)
        available: root.standing.ready
        Accessible.name: qsTr("Practise: %1").arg(text)
    }

    component Cost: Item {
        id: cost

        required property string caption
        required property string text

        width: Math.min(parent.width, Theme.type(420, 320))
        height: name.height
        Accessible.role: Accessible.Paragraph
        Accessible.name: `${caption}: ${text}`

        Paragraph {
            id: name

            width: parent.width - figure.width
            text: cost.caption
            size: Theme.type(14, 12)
            color: Theme.quietText
            Accessible.ignored: true
        }

        Label {
            id: figure

            anchors.right: parent.right
            text: cost.text
            size: name.size
            weight: 700
        }
    }

    width: parent.width
    spacing: Theme.gap * 2

    Section {
        title: qsTr("More practice")

        Columns {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap / 2

            Offer {
                objectName: "review"
                icon: "repeat"
                text: RecapWords.title(Exercise.Review, -1)
                detail: LearnWords.review(root.standing)
                onTriggered: root.overview.review()
            }

            Offer {
                objectName: "daily-test"
                available: root.standing.ready && root.standing.today.made < root.standing.testLength
                icon: "calendar"
                text: RecapWords.title(Exercise.DailyTest, -1)
                detail: LearnWords.test(root.standing)
                onTriggered: root.overview.takeTest()
            }

            Offer {
                objectName: "learn-chart"
                icon: "chart"
                text: qsTr("Your chart")
                detail: qsTr("The best moves at this table, and which of them you know.")
                onTriggered: root.overview.choose(LearnTab.Chart)
            }

            Offer {
                objectName: "differences"
                visible: root.standing.differing > 0
                icon: "chart"
                text: RecapWords.title(Exercise.Differences, -1)
                detail: LearnWords.differences(root.standing)
                onTriggered: root.overview.learnDifferences()
            }
        }

        OptionGrid {
            width: parent.width
            columns: width > 420 * Theme.textScale ? 4 : 2

            DrillButton {
                objectName: "drill-hard"
                text: MoveWords.kind(HandKind.Hard)
                onTriggered: root.overview.drillKind(HandKind.Hard)
            }

            DrillButton {
                objectName: "drill-soft"
                text: MoveWords.kind(HandKind.Soft)
                onTriggered: root.overview.drillKind(HandKind.Soft)
            }

            DrillButton {
                objectName: "drill-pairs"
                text: MoveWords.kind(HandKind.Pair)
                onTriggered: root.overview.drillKind(HandKind.Pair)
            }

            DrillButton {
                objectName: "drill-all"
                text: qsTr("Whole chart")
                onTriggered: root.overview.drillAll()
            }
        }

        Switch {
            objectName: "skip-ahead"
            text: qsTr("Review the whole chart, not only the chapters I have done")
            checked: root.standing.skipsAhead
            onToggled: root.overview.skipAhead(checked)
        }

        Switch {
            objectName: "review-indices"
            visible: root.standing.reviewsIndices !== undefined
            text: qsTr("Review the count’s indices too")
            checked: root.standing.reviewsIndices ?? false
            onToggled: root.overview.reviewIndices(checked)
        }

        Switch {
            objectName: "setting-hide-totals"
            text: qsTr("Hide my totals in practice")
            checked: root.backend.preferences.hideTotals
            onToggled: root.backend.preferences.hideTotals = checked
        }
    }

    Section {
        title: qsTr("How you are doing")
        visible: root.standing.ready
        spacing: Theme.gap / 2

        Paragraph {
            objectName: "trend"
            text: LearnWords.trend(root.standing)
        }

        Cost {
            objectName: "choices-cost"
            caption: qsTr("Your choices, per 100 staked")
            text: root.standing.answersMissing ? "–" : Format.number(root.standing.cost * 100, 2)
        }

        Cost {
            objectName: "table-cost"
            caption: qsTr("House edge, per 100 staked")
            text: Format.number(root.standing.houseEdge * 100, 2)
        }
    }

    PastTests {
        visible: root.standing.tests.length > 0
        standing: root.standing
    }
}
