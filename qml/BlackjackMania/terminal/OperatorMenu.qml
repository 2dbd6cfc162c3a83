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
    readonly property OperatorTools tools: pages.tools
    readonly property Venue venue: backend.venue
    readonly property MeterReadings meters: tools.meters

    function share(value: real): string {
        return meters.rounds ? Format.percent(value, 2) : "–";
    }

    component PageButton: PairButton {
        required property int page

        onTriggered: root.backend.navigation.open(page)
    }

    title: qsTr("Operator")

    EventWords {
        id: events
    }

    ScrollArea {
        Warnings {
            backend: root.backend
            pages: root.pages
        }

        Columns {
            id: columns

            Section {
                width: columns.cell
                title: root.venue.name || qsTr("Terminal")

                ButtonPair {
                    PageButton {
                        objectName: "configure"
                        page: Page.Config
                        text: qsTr("Settings")
                    }

                    PageButton {
                        objectName: "opening-hours"
                        page: Page.Hours
                        text: qsTr("Opening hours")
                    }

                    PageButton {
                        objectName: "equipment"
                        page: Page.Equipment
                        text: qsTr("Screen, sound, clock, PIN")
                    }

                    PageButton {
                        objectName: "usb-stick"
                        visible: (root.pages.desk as Desk).equipment.hasMachine
                        page: Page.Stick
                        text: qsTr("USB stick")
                    }
                }

                Switch {
                    objectName: "closed-switch"
                    text: qsTr("Closed to visitors")
                    checked: root.venue.switchedOff
                    onToggled: root.tools.setClosed(checked)
                }

                Row {
                    Label {
                        id: volume

                        objectName: "max-volume-value"
                        width: Math.round(columns.cell * 0.5)
                        height: Math.max(Theme.touch, contentHeight)
                        wrapMode: Text.WordWrap
                        text: qsTr("Greatest volume: %1").arg(Format.percent(root.venue.volume / 100, 0))
                    }

                    Slider {
                        objectName: "max-volume"
                        width: columns.cell - volume.width
                        text: qsTr("Greatest volume")
                        stepSize: 5
                        setting: root.venue.volume
                        onChosen: value => root.tools.setVolume(value)
                    }
                }

                TextButton {
                    objectName: "device-test"
                    width: parent.width
                    text: qsTr("Test touch and sound")
                    onTriggered: root.backend.navigation.open(Page.DeviceTest)
                }

                TextButton {
                    objectName: "check"
                    width: parent.width
                    visible: !root.tools.damaged
                    available: !root.tools.checking
                    text: {
                        if (root.tools.checking)
                            return qsTr("Checking…");
                        if (root.tools.checked)
                            return qsTr("The journal is sound: %Ln round(s)", "", root.meters.rounds);
                        return qsTr("Check the journal");
                    }
                    onTriggered: root.tools.checkJournal()
                }

                TextButton {
                    objectName: "recover"
                    width: parent.width
                    visible: root.tools.damaged
                    lit: true
                    text: qsTr("Mend the damaged data")
                    onTriggered: root.backend.navigation.open(Page.Recovery)
                }

                ButtonPair {
                    PairButton {
                        objectName: "restart"
                        text: qsTr("Restart")
                        onTriggered: root.backend.operator.ask(Command.Restart)
                    }

                    PairButton {
                        objectName: "shut-down"
                        text: qsTr("Shut down")
                        onTriggered: root.backend.operator.ask(Command.ShutDown)
                    }
                }

                TextButton {
                    objectName: "exit"
                    width: parent.width
                    visible: root.backend.can.mayExit
                    text: qsTr("Exit the game")
                    onTriggered: root.backend.operator.ask(Command.Exit)
                }

                Paragraph {
                    objectName: "terminal-clock"
                    text: {
                        const version = qsTr("Blackjack Mania %1").arg(root.backend.version);
                        const parts = [version, Format.time(root.tools.time)];
                        if (root.venue.closed && !root.venue.switchedOff)
                            parts.push(qsTr("Outside the opening hours"));
                        return parts.join("  ·  ");
                    }
                    size: Theme.small
                    color: Theme.quietText
                }
            }

            Section {
                width: columns.cell
                visible: root.tools.readable
                title: qsTr("Meters")

                Figure {
                    objectName: "meter-visits"
                    name: qsTr("Visits")
                    text: Format.number(root.meters.visits, 0)
                }

                Figure {
                    objectName: "meter-rounds"
                    name: qsTr("Rounds")
                    text: Format.number(root.meters.rounds, 0)
                }

                Figure {
                    objectName: "meter-matches"
                    name: qsTr("Matches, apart from the rounds")
                    text: Format.number(root.meters.matches, 0)
                }

                Figure {
                    objectName: "meter-staked"
                    name: qsTr("Staked")
                    text: Format.money(root.meters.staked)
                }

                Figure {
                    objectName: "meter-returned"
                    name: qsTr("Returned")
                    text: Format.money(root.meters.returned)
                }

                Figure {
                    objectName: "meter-share"
                    name: qsTr("Returned of all staked")
                    text: root.share(root.meters.returnedShare)
                }

                Figure {
                    objectName: "meter-actual"
                    name: qsTr("Actual return")
                    text: root.share(root.meters.actualReturn)
                }

                Figure {
                    objectName: "meter-theoretical"
                    name: qsTr("Theoretical return")
                    text: Format.percent(root.meters.bestReturn, 2)
                }

                Paragraph {
                    text: qsTr("The last two are the net result per initial stake, plus 100%. The theoretical one assumes best play.")
                    size: Theme.small
                    color: Theme.quietText
                }

                ButtonPair {
                    PairButton {
                        objectName: "meters-by-day"
                        text: qsTr("Meters by day")
                        onTriggered: root.backend.navigation.open(Page.DayMeters)
                    }

                    PairButton {
                        objectName: "recall"
                        text: qsTr("Recall a round")
                        onTriggered: root.backend.navigation.open(Page.History)
                    }

                    PageButton {
                        objectName: "match-board"
                        visible: root.backend.can.matchBoard
                        page: Page.MatchBoard
                        text: qsTr("Match board")
                    }
                }
            }
        }

        Section {
            objectName: "event-log"
            visible: root.tools.readable
            title: qsTr("Event log")
            spacing: Theme.gap / 2

            Repeater {
                model: root.tools.log

                Paragraph {
                    required property LogLine modelData

                    width: parent?.width ?? 0
                    text: {
                        const parts = [Format.time(modelData.time), events.names()[modelData.kind], modelData.detail];
                        return parts.filter(Boolean).join("  ·  ");
                    }
                    size: Theme.type(14, 12)
                }
            }
        }
    }
}
