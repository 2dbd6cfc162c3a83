pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A solid bar for what was seen, beside an outline for what was expected.
Column {
    id: root

    required property list<Frequency> rows
    property bool numbered: false
    readonly property real most: Math.max(1, ...Array.from(rows, row => Math.max(row.seen, row.expected)))
    readonly property real tallest: Theme.px(numbered ? 70 : 86, numbered ? 56 : 72)

    component CountBar: Rectangle {
        property bool expected: false

        color: expected ? "transparent" : Theme.brass
        border.color: Theme.quietText
        border.width: expected ? 1 : 0
    }

    function nameOf(row: Frequency): string {
        switch (row.kind) {
        case RoundKind.Win:
            return qsTr("Wins");
        case RoundKind.Push:
            return qsTr("Pushes");
        case RoundKind.Loss:
            return qsTr("Losses");
        case RoundKind.Blackjack:
            return qsTr("Blackjacks");
        }
        return row.rank;
    }

    width: parent.width
    spacing: Theme.gap * 0.6

    Row {
        Repeater {
            model: root.rows

            Column {
                id: pair

                required property Frequency modelData
                readonly property real seen: modelData.seen
                readonly property real expected: modelData.expected

                width: root.width / root.rows.length
                spacing: 2
                Accessible.role: Accessible.Paragraph
                Accessible.name: qsTr("%1: seen %2, expected %3").arg(root.nameOf(modelData)).arg(seen).arg(Format.number(expected, 1))

                Item {
                    width: pair.width
                    height: root.tallest

                    CountBar {
                        x: Math.round(pair.width / 2) - width - 1
                        anchors.bottom: parent.bottom
                        width: Math.round(pair.width * 0.3)
                        height: Math.max(1, pair.seen / root.most * root.tallest)
                    }

                    CountBar {
                        x: Math.round(pair.width / 2) + 1
                        anchors.bottom: parent.bottom
                        width: Math.round(pair.width * 0.3)
                        height: Math.max(1, pair.expected / root.most * root.tallest)
                        expected: true
                    }
                }

                Label {
                    width: pair.width
                    horizontalAlignment: Text.AlignHCenter
                    text: {
                        const expected = Format.number(pair.expected, pair.expected < 100 ? 1 : 0);
                        const counts = root.numbered ? `\n${Format.number(pair.seen, 0)} / ${expected}` : "";
                        return root.nameOf(pair.modelData) + counts;
                    }
                    size: Theme.small
                    wrapMode: Text.WordWrap
                }
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap * 2

        Repeater {
            model: 2

            Label {
                id: key

                required property int index

                leftPadding: Theme.small * 1.3
                text: index ? (root.numbered ? qsTr("expected with best play") : qsTr("expected")) : qsTr("seen")
                size: Theme.small
                color: Theme.quietText

                CountBar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.small * 0.8
                    height: width
                    expected: key.index > 0
                }
            }
        }
    }
}
