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
    readonly property Upkeep upkeep: pages.upkeep
    readonly property MeterReadings meters: upkeep.meters

    function eventName(kind: int): string {
        switch (kind) {
        case LogKind.Start:
            return qsTr("Started");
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

    title: qsTr("Operator")

    ScrollArea {
        Paragraph {
            objectName: "unusable"
            visible: root.backend.kiosk.service === Service.OutOfService && !root.upkeep.damaged
            text: qsTr("The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.")
            color: Theme.loss
        }

        Columns {
            id: columns

            Section {
                width: columns.cell
                visible: root.upkeep.readable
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
            }

            Section {
                width: columns.cell
                title: qsTr("Blackjack Mania %1").arg(root.backend.version)

                TextButton {
                    objectName: root.upkeep.damaged ? "recover" : "recall"
                    width: parent.width
                    lit: root.upkeep.damaged
                    text: root.upkeep.damaged ? qsTr("Mend the damaged data") : qsTr("Recall a round")
                    onTriggered: root.backend.navigation.open(root.upkeep.damaged ? Page.Recovery : Page.History)
                }

                TextButton {
                    objectName: "check"
                    width: parent.width
                    visible: !root.upkeep.damaged
                    available: !root.upkeep.checking
                    text: root.upkeep.checking ? qsTr("Checking…") : root.upkeep.checked ? qsTr("The journal is sound: %Ln round(s)", "", root.meters.rounds) : qsTr("Check the journal")
                    onTriggered: root.upkeep.checkJournal()
                }

                TextButton {
                    objectName: "device-test"
                    width: parent.width
                    text: qsTr("Test touch and sound")
                    onTriggered: root.backend.navigation.open(Page.DeviceTest)
                }

                TextButton {
                    objectName: "exit"
                    width: parent.width
                    text: qsTr("Exit the game")
                    onTriggered: root.backend.operator.exit()
                }
            }
        }

        Section {
            objectName: "event-log"
            visible: root.upkeep.readable
            title: qsTr("Event log")
            spacing: Theme.gap / 2

            Repeater {
                model: root.upkeep.log

                Paragraph {
                    required property LogLine modelData

                    width: parent?.width ?? 0
                    text: [Format.time(modelData.time), root.eventName(modelData.kind), modelData.detail].filter(Boolean).join("  ·  ")
                    size: Theme.px(14, 12)
                }
            }
        }
    }
}
