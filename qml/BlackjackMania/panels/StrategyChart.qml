pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

// The best move for each hand against each open card. The dealer's cards head the columns, and stay in view.
Item {
    id: root

    required property Pages pages
    required property bool printable
    readonly property Chart chart: pages.chart
    readonly property Sheet sheet: chart.sheet
    // The three parts stand side by side where there is room. Otherwise the player chooses one.
    readonly property bool whole: width >= 1000 * Theme.textScale
    readonly property list<int> shown: whole ? [HandKind.Hard, HandKind.Soft, HandKind.Pair] : [chart.kind]
    // In a short panel the kinds stand beside the chart, which needs the height.
    readonly property bool low: !whole && (height < 300 || height <= 480 && width >= 560)
    // Where there is room, the key stays in view under the chart.
    readonly property bool keyPinned: height > (low ? 300 : whole ? 680 : 480) * Theme.textScale
    readonly property real leftEdge: low ? kinds.width + Theme.gap : 0
    readonly property int between: Theme.gap * 1.5
    readonly property int partWidth: (width - leftEdge + between) / shown.length - between
    readonly property int cell: partWidth / 11.8

    component KindOption: Option {
        required property int kind

        text: MoveWords.kind(kind)
        lit: !root.whole && root.chart.kind === kind
        onTriggered: {
            root.chart.choose(kind);
            area.toTop();
        }
    }

    component Note: Paragraph {
        topPadding: Theme.gap / 2
        size: Theme.small
        lineHeight: 1
        color: Theme.quietText
    }

    Component.onCompleted: chart.choose(chart.kind)

    ChartSheet {
        id: words

        sheet: root.sheet
        mark: qsTr("A filled corner")
    }

    Choice {
        id: kinds

        width: root.low ? 84 : root.width
        perRow: root.low ? 1 : 3

        KindOption {
            objectName: "chart-hard"
            kind: HandKind.Hard
        }

        KindOption {
            objectName: "chart-soft"
            kind: HandKind.Soft
        }

        KindOption {
            objectName: "chart-pair"
            kind: HandKind.Pair
        }
    }

    Row {
        id: header

        objectName: "chart-header"
        x: root.leftEdge
        y: root.low ? 0 : kinds.height + Theme.gap / 2
        spacing: root.between

        Repeater {
            model: root.shown.length

            Row {
                Label {
                    width: root.partWidth - root.cell * 10
                    height: Theme.body * 1.5
                    fontSizeMode: Text.HorizontalFit
                    text: qsTr("Dealer")
                    size: Theme.small
                    color: Theme.quietText
                }

                Repeater {
                    model: root.sheet.openCards

                    Label {
                        required property int modelData

                        width: root.cell
                        height: Theme.body * 1.5
                        horizontalAlignment: Text.AlignHCenter
                        fontSizeMode: Text.HorizontalFit
                        text: CardWords.rank(modelData)
                        weight: 700
                        color: Theme.gold
                    }
                }
            }
        }
    }

    ScrollArea {
        id: area

        x: root.leftEdge
        y: header.y + header.height
        width: root.width - x
        height: pinned.y - y
        spacing: 2

        Row {
            spacing: root.between

            Repeater {
                model: root.sheet.parts.length ? root.shown : []

                Column {
                    id: part

                    required property int modelData

                    spacing: 2

                    Repeater {
                        model: root.sheet.parts[part.modelData]?.rows ?? []

                        ChartLine {
                            required property SheetRow modelData
                            required property int index

                            width: root.partWidth
                            chart: root.chart
                            kind: part.modelData
                            row: modelData
                            marks: root.chart.marks[kind]?.rows[index] ?? null
                            cell: root.cell
                            onLitChanged: if (lit)
                                Qt.callLater(area.reveal, this)
                        }
                    }
                }
            }
        }

        Loader {
            width: parent.width
            active: !root.keyPinned
            visible: active
            sourceComponent: key
        }

        Switch {
            objectName: "chart-indices"
            visible: root.chart.offersIndices
            text: qsTr("Show the indices, for counting")
            checked: root.chart.wantsIndices
            onToggled: root.chart.showIndices(checked)
        }

        Note {
            objectName: "chart-index-list"
            visible: root.chart.offersIndices && root.chart.wantsIndices
            text: {
                if (!words.indices.length)
                    return qsTr("Working out this table…");
                return [words.indexNote, ...words.indices].join("\n");
            }
            color: Theme.text
        }

        Note {
            text: {
                if (!root.sheet.parts.length)
                    return qsTr("Working out this table…");
                return words.notes + " " + qsTr("Choose a row to practise it.");
            }
        }

        Note {
            objectName: "chart-warning"
            visible: text !== ""
            text: words.warning
            color: Theme.gold
        }
    }

    Loader {
        id: pinned

        y: root.height - (active ? height : 0)
        width: root.width
        active: root.keyPinned
        sourceComponent: key
    }

    Component {
        id: key

        Item {
            implicitHeight: Math.max(entries.height, pdf.visible ? pdf.height : 0) + Theme.gap / 2

            ChartKey {
                id: entries

                y: Math.round((parent.height + Theme.gap / 2 - height) / 2)
                width: pdf.visible ? pdf.x - Theme.gap : parent.width
                sheet: root.sheet
            }

            TextButton {
                id: pdf

                objectName: "chart-print"
                x: parent.width - width
                y: Theme.gap / 2
                visible: root.printable && root.sheet.parts.length > 0
                text: parent.width > 760 * Theme.textScale ? Accessible.name : qsTr("PDF")
                size: Theme.type(15, 13)
                Accessible.name: qsTr("Save as PDF, for printing")
                onTriggered: root.pages.printer.save(root.sheet.indices.length > 0)
            }
        }
    }
}
