pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One way of staking on the outlook, under the stroke that stands for it in the picture.
Plaque {
    id: root

    required property string name
    required property Prospect prospect
    required property color ink
    // How many dashes its line has in the key.
    required property int dashes
    required property int horizon
    readonly property bool isLevel: Math.abs(prospect.mean) < 2 * prospect.error
    readonly property string text: {
        const figures = [average, scatter, stake, ruin, ruinEver].map(figure => figure.Accessible.name);
        return Speech.joined([name, ...figures]);
    }

    function chance(share: var): string {
        if (typeof share !== "number")
            return "…";
        if (share < 0.01 || share > 0.99)
            return share < 0.01 ? qsTr("under 1%") : qsTr("over 99%");
        return Format.percent(share, 0);
    }

    height: rows.height + Theme.gap * 2
    color: Theme.panelTop
    border.color: Theme.hairline

    Column {
        id: rows

        x: Theme.gap
        y: Theme.gap
        width: root.width - x * 2
        spacing: 3

        Paragraph {
            rightPadding: key.width + Theme.gap
            text: root.name
            weight: 700
            color: root.ink

            Row {
                id: key

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                spacing: 3

                Repeater {
                    model: root.dashes

                    Rectangle {
                        width: 33 / root.dashes - 3
                        height: 3
                        color: root.ink
                    }
                }
            }
        }

        Figure {
            id: average

            name: qsTr("In 100 rounds")
            text: root.isLevel ? qsTr("about 0") : Format.result(Math.round(root.prospect.mean * 100))
            ink: Theme.resultColour(root.isLevel ? 0 : root.prospect.mean)
        }

        Figure {
            id: scatter

            name: qsTr("Give or take")
            text: Format.money(Math.round(root.prospect.deviation * 10))
        }

        Figure {
            id: stake

            name: qsTr("Average stake")
            text: Format.money(Math.round(root.prospect.averageStake))
        }

        Figure {
            id: ruin

            name: qsTr("Broke in %1 rounds").arg(Format.number(root.horizon, 0))
            text: root.chance(root.prospect.ruin)
        }

        Figure {
            id: ruinEver

            name: qsTr("Broke some day")
            text: root.prospect.ruinEver === 1 ? qsTr("certain") : root.chance(root.prospect.ruinEver)
        }
    }
}
