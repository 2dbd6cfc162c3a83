pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// What the player's choices cost now, beside the house's edge, and where that is heading.
Item {
    id: root

    required property Standing standing
    readonly property bool measured: standing.ready && !standing.answersMissing
    readonly property bool wide: width > Theme.px(520, 430)
    readonly property int padding: Theme.px(20, 12)
    readonly property real half: wide ? Math.max(Theme.px(300, 256), (width - padding * 3.5) / 2) : width - padding * 2
    readonly property string trend: {
        if (!standing.ready)
            return qsTr("Working out this table…");
        if (!measured)
            return qsTr("Make %n more choice(s), in a review or in real rounds without hints, to see what yours cost.", "", standing.answersMissing);
        const before = amount(standing.trend[0] ?? 0);
        if (before === amount(standing.cost))
            return standing.cost ? qsTr("Steady so far.") : qsTr("No mistakes so far.");
        return (standing.trend[0] > standing.cost ? qsTr("Down from %1.") : qsTr("Up from %1.")).arg(before);
    }

    component Cost: Column {
        id: cost

        required property string caption
        required property string text
        required property color ink

        Accessible.role: Accessible.StaticText
        Accessible.name: `${caption}: ${text} ${unit.text}`

        Title {
            text: cost.caption
            size: Theme.px(14, 12)
            color: Theme.brass
        }

        Label {
            width: cost.width - Theme.gap
            fontSizeMode: Text.HorizontalFit
            text: cost.text
            size: Theme.px(50, 36)
            weight: 700
            color: cost.ink
        }
    }

    component Count: Row {
        id: count

        required property int grasp
        required property int cells

        spacing: 4

        GraspMark {
            anchors.verticalCenter: parent.verticalCenter
            grasp: count.grasp
        }

        Paragraph {
            width: implicitWidth
            text: `${CoachWords.grasp(count.grasp)} ${count.cells}`
            size: Theme.small
            lineHeight: 1
        }
    }

    function amount(share: real): string {
        return Format.number(share * 100, 2);
    }

    width: parent.width
    height: Math.max(figures.y + figures.height, pictures.y + pictures.height) + padding

    Board {}

    Column {
        id: figures

        x: root.padding
        y: root.padding
        width: root.half
        spacing: 2

        Row {
            Cost {
                objectName: "choices-cost"
                width: Math.round(root.half * 0.56)
                caption: qsTr("Your choices cost")
                text: root.measured ? root.amount(root.standing.cost) : "–"
                ink: Theme.gold
            }

            Cost {
                objectName: "table-cost"
                width: root.half - x + Theme.gap
                caption: qsTr("House edge")
                text: root.standing.ready ? root.amount(root.standing.houseEdge) : "–"
                ink: Theme.text
            }
        }

        Label {
            id: unit

            text: qsTr("for every 100 staked")
            size: Theme.px(14, 12)
            color: Theme.quietText
        }

        Paragraph {
            objectName: "trend"
            topPadding: Theme.gap / 2
            text: root.trend
            size: Theme.px(15, 13)
            weight: 600
        }

        Paragraph {
            visible: root.measured && root.standing.coverage < 0.95
            text: qsTr("An estimate: you have met %1 of a real game’s choices.").arg(Format.percent(root.standing.coverage, 0))
            size: Theme.small
            color: Theme.quietText
        }
    }

    Column {
        id: pictures

        x: root.width - root.padding - width
        y: root.wide ? root.padding : figures.y + figures.height + Theme.gap
        width: root.wide ? root.width - root.half - root.padding * 3.5 : root.half
        spacing: Theme.gap * 0.7

        TrendLine {
            width: parent.width
            height: Theme.px(96, 70)
            visible: root.wide || root.measured
            costs: root.measured ? root.standing.trend : []
            houseEdge: root.standing.houseEdge
        }

        Plaque {
            id: bar

            readonly property int hands: root.standing.known + root.standing.shaky + root.standing.unseen
            readonly property real cell: width / Math.max(1, hands)

            width: parent.width
            height: Theme.px(10, 8)
            radius: 0

            Rectangle {
                width: bar.cell * (root.standing.known + root.standing.shaky)
                height: bar.height
                color: Theme.darkBrass
            }

            Rectangle {
                width: bar.cell * root.standing.known
                height: bar.height
                color: Theme.gold
            }
        }

        Flow {
            width: parent.width
            spacing: Theme.gap * 1.5

            Count {
                grasp: Grasp.Known
                cells: root.standing.known
            }

            Count {
                grasp: Grasp.Shaky
                cells: root.standing.shaky
            }

            Count {
                grasp: Grasp.Unseen
                cells: root.standing.unseen
            }
        }
    }
}
