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

    function eventName(kind: int): string {
        switch (kind) {
        case LogKind.Start:
            return qsTr("Started");
        case LogKind.BadEnd:
            return qsTr("The last run did not end well: a crash, a hang or a power cut");
        case LogKind.LostScreen:
            return qsTr("Monitor lost");
        case LogKind.Closed:
            return qsTr("Terminal closed");
        case LogKind.Opened:
            return qsTr("Terminal opened");
        case LogKind.Restart:
            return qsTr("Restart");
        case LogKind.ShutDown:
            return qsTr("Shut down");
        case LogKind.Fault:
            return qsTr("Fault");
        case LogKind.WrongPin:
            return qsTr("Wrong PIN");
        case LogKind.Menu:
            return qsTr("Menu opened");
        case LogKind.Check:
            return qsTr("Journal checked");
        case LogKind.Restored:
            return qsTr("Backup restored");
        case LogKind.Reset:
            return qsTr("New journal");
        case LogKind.Exit:
            return qsTr("Exit");
        }
        return "";
    }

    function share(value: real): string {
        return meters.rounds ? Format.percent(value, 2) : "–";
    }

    component HalfButton: TextButton {
        width: Math.floor((columns.cell - Theme.gap) / 2)
    }

    title: qsTr("Operator")

    ScrollArea {
        Paragraph {
            objectName: "unusable"
            visible: root.backend.kiosk.service === Service.OutOfService && !root.tools.damaged
            text: {
                if (root.venue.problem)
                    return root.venue.problem;
                return qsTr("The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.");
            }
            color: Theme.loss
        }

        Columns {
            id: columns

            Section {
                width: columns.cell
                title: root.venue.name || qsTr("Terminal")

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

                Row {
                    spacing: Theme.gap

                    HalfButton {
                        objectName: "restart"
                        text: qsTr("Restart")
                        onTriggered: root.backend.operator.ask(Command.Restart)
                    }

                    HalfButton {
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

                Row {
                    spacing: Theme.gap

                    HalfButton {
                        objectName: "meters-by-day"
                        text: qsTr("Meters by day")
                        onTriggered: root.backend.navigation.open(Page.DayMeters)
                    }

                    HalfButton {
                        objectName: "recall"
                        text: qsTr("Recall a round")
                        onTriggered: root.backend.navigation.open(Page.History)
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
                        const parts = [Format.time(modelData.time), root.eventName(modelData.kind), modelData.detail];
                        return parts.filter(Boolean).join("  ·  ");
                    }
                    size: Theme.type(14, 12)
                }
            }
        }
    }
}
