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
    readonly property Desk desk: pages.desk as Desk
    readonly property OpeningHours hours: desk.hours

    function dayName(fromMonday: int): string {
        return Qt.locale(Format.localeName).standaloneDayName((fromMonday + 1) % 7);
    }

    title: qsTr("Opening hours")
    wantedHeight: area.contentHeight + Theme.gap

    ScrollArea {
        id: area

        Columns {
            id: columns

            Section {
                width: columns.cell
                title: qsTr("Each week")

                Repeater {
                    model: 7

                    ValueButton {
                        required property int index
                        readonly property string times: root.hours.days[index]

                        objectName: "hours-" + (index + 1)
                        name: root.dayName(index).replace(/^./, first => first.toUpperCase())
                        text: times === "0:00-24:00" ? qsTr("All day") : times.replace(/-/g, "–") || qsTr("Closed")
                        onTriggered: root.hours.ask(HoursQuestion.Hours, index)
                    }
                }

                TextButton {
                    objectName: "hours-daily"
                    width: parent.width
                    text: qsTr("Set all days")
                    onTriggered: root.hours.ask(HoursQuestion.Hours, 7)
                }
            }

            Section {
                width: columns.cell
                title: qsTr("Closed dates")

                Repeater {
                    model: root.hours.closedDays

                    Item {
                        id: row

                        required property ClosedDays modelData
                        required property int index
                        readonly property string days: modelData.dates.replace("-", " – ")

                        width: columns.cell
                        height: Math.max(remove.height, dates.height)

                        Paragraph {
                            id: dates

                            objectName: "closed-dates-" + (row.index + 1)
                            anchors.verticalCenter: parent.verticalCenter
                            width: remove.x - Theme.gap
                            text: row.modelData.isYearly ? qsTr("%1 every year").arg(row.days) : row.days
                        }

                        RoundButton {
                            id: remove

                            objectName: "reopen-" + (row.index + 1)
                            anchors.right: parent.right
                            icon: "no"
                            text: qsTr("Remove %1").arg(dates.text)
                            onTriggered: root.hours.reopen(row.index)
                        }
                    }
                }

                Footnote {
                    text: qsTr("On these days the terminal does not open. Hours past midnight belong to the day before.")
                }

                ButtonPair {
                    PairButton {
                        objectName: "add-dates"
                        text: qsTr("Add a date")
                        onTriggered: root.hours.ask(HoursQuestion.Dates, 0)
                    }

                    PairButton {
                        objectName: "add-yearly-dates"
                        text: qsTr("Add a yearly date")
                        onTriggered: root.hours.ask(HoursQuestion.YearlyDates, 0)
                    }
                }
            }
        }
    }
}
