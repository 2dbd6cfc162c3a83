pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// "I am counting", how the count is shown, and the unit and the ramp.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Preferences preferences: backend.preferences
    readonly property Counter counter: pages.counter

    component ShownOption: Option {
        required property int way

        lit: root.preferences.countShown === way
        onTriggered: root.preferences.countShown = way
    }

    component Note: Paragraph {
        size: Theme.small
        color: Theme.quietText
    }

    function stepName(place: int): string {
        const last = preferences.ramp.length - 1;
        if (place === 0)
            return last ? qsTr("True count 0 or less") : qsTr("Any true count");
        return (place < last ? qsTr("True count %1") : qsTr("True count %1 or more")).arg(Format.signed(place));
    }

    title: qsTr("Counting cards")
    gist: standard.text
    wantedHeight: area.contentHeight

    footer: TextButton {
        objectName: "outlook"
        width: parent.width
        text: qsTr("What would this earn?")
        onTriggered: root.backend.navigation.open(Page.Outlook)
    }

    ScrollArea {
        id: area

        Columns {
            id: columns

            Column {
                width: columns.cell
                spacing: Theme.gap

                Switch {
                    objectName: "setting-counting"
                    visible: root.counter.canCount
                    text: qsTr("I am counting")
                    checked: root.preferences.counting
                    onToggled: root.counter.switchTo(checked)
                }

                Paragraph {
                    id: standard

                    text: {
                        if (!root.counter.canCount)
                            return qsTr("This table is shuffled for every round, so there is nothing to count. Bratislava and Vegas have a shoe that lasts.");
                        if (root.preferences.counting)
                            return qsTr("Your moves are judged by Hi-Lo and this table’s indices, and your stakes by your ramp. Each shoe ends with a report.");
                        return qsTr("Your moves are judged by the chart. Switch this on to be judged by the Hi-Lo count instead.");
                    }
                    size: Theme.type(15, 13)
                }

                TextButton {
                    objectName: "counting-tables"
                    width: parent.width
                    visible: !root.counter.canCount && root.backend.can.mayChangeTable
                    lit: true
                    text: qsTr("Choose a table")
                    onTriggered: root.backend.navigation.open(Page.Lobby)
                }

                Choice {
                    visible: root.counter.canCount && root.preferences.counting
                    text: qsTr("The count")

                    ShownOption {
                        objectName: "count-always"
                        way: CountShown.Always
                        text: qsTr("Show it")
                    }

                    ShownOption {
                        objectName: "count-peeked"
                        way: CountShown.Peeked
                        text: qsTr("Let me peek")
                    }

                    ShownOption {
                        objectName: "count-asked"
                        way: CountShown.Asked
                        text: qsTr("Ask me")
                    }
                }

                Note {
                    visible: root.counter.canCount
                    text: qsTr("2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1. For the true count (TC), take the decks unseen to the nearest half, divide the sum by that, and round down: −0.2 is −1.")
                }

                TextButton {
                    objectName: "last-shoe"
                    width: parent.width
                    visible: root.pages.debrief.hasReport
                    text: qsTr("Report on the last shoe")
                    onTriggered: root.backend.navigation.open(Page.ShoeReport)
                }
            }

            Section {
                width: columns.cell
                spacing: Theme.gap / 2
                title: qsTr("Your ramp")

                Stepper {
                    objectName: "unit"
                    name: qsTr("One unit")
                    text: Format.money(root.preferences.unit)
                    valueWidth: Theme.body * 6.4
                    onStepped: steps => root.counter.stepUnit(steps)
                }

                Repeater {
                    model: root.preferences.ramp.length

                    Stepper {
                        required property int index

                        objectName: `ramp-${index + 1}`
                        name: root.stepName(index)
                        text: qsTr("%n unit(s)", "", root.preferences.ramp[index] ?? 1)
                        valueWidth: Theme.body * 6.4
                        onStepped: steps => root.counter.stepRamp(index, steps)
                    }
                }

                Note {
                    text: qsTr("A ramp says what to stake at each true count, on all spots together. While the count is shown, a tap on it lays that stake.")
                }
            }
        }
    }
}
