pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The screen, the clock, the sound and the PIN. On a new terminal this page is the set-up.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Equipment equipment: desk.equipment
    readonly property bool isSetUp: backend.operator.home === Home.SetUp
    readonly property bool clockWrong: backend.venue.clockWrong

    function open(page: int): void {
        backend.navigation.open(page);
    }

    objectName: isSetUp ? "set-up" : ""
    title: isSetUp ? qsTr("Set up the terminal") : qsTr("Screen, sound, clock, PIN")
    closable: !isSetUp
    wantedWidth: Theme.type(620, 520)
    wantedHeight: area.contentHeight + Theme.gap
    Component.onCompleted: {
        Date.timeZoneUpdated();
        clock.text = Qt.binding(() => Format.time(equipment.time));
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Footnote {
            objectName: "way-back"
            visible: root.isSetUp
            text: qsTr("The other settings are in the operator’s menu. After the set-up, hold a finger in the top right corner for three seconds and enter the PIN.")
        }

        Choice {
            visible: root.isSetUp
            question: qsTr("Language")

            Repeater {
                model: root.backend.languages

                Option {
                    required property Language modelData

                    objectName: "language-" + modelData.code
                    text: modelData.name
                    lit: modelData.code === root.backend.preferences.language
                    onTriggered: root.desk.config.choose("language", modelData.code)
                }
            }
        }

        Choice {
            text: qsTr("Turn the picture clockwise")

            Repeater {
                model: [0, 90, 180, 270]

                Option {
                    required property int modelData

                    objectName: "rotation-" + modelData
                    text: modelData + "°"
                    lit: modelData === root.backend.venue.rotation
                    onTriggered: root.desk.screen.turn(modelData)
                }
            }
        }

        ValueButton {
            objectName: "new-pin"
            name: qsTr("Operator’s PIN")
            text: root.equipment.hasPin ? qsTr("Change") : qsTr("Choose one")
            lit: !root.equipment.hasPin
            onTriggered: root.open(Page.NewPin)
        }

        ValueButton {
            objectName: "config-name"
            visible: root.isSetUp
            name: qsTr("Terminal’s name")
            text: root.backend.venue.name || qsTr("Choose one")
            onTriggered: root.desk.config.begin("name")
        }

        ValueButton {
            objectName: "time-zone"
            visible: root.equipment.hasZone
            name: qsTr("Time zone")
            text: root.equipment.zone.split("/").pop().replace(/_/g, " ") || qsTr("Choose one")
            onTriggered: root.open(Page.TimeZone)
        }

        ValueButton {
            id: clock

            objectName: "clock"
            visible: root.equipment.hasMachine
            name: root.clockWrong ? qsTr("The clock seems wrong") : qsTr("Date and time")
            lit: root.clockWrong
            onTriggered: root.open(Page.Clock)
        }

        ButtonPair {
            PairButton {
                objectName: "touch-check"
                visible: root.equipment.hasMachine
                text: qsTr("Calibrate touch")
                onTriggered: root.desk.screen.checkTouch()
            }

            PairButton {
                objectName: "usb-stick"
                visible: root.isSetUp
                text: qsTr("Load from a USB stick")
                onTriggered: root.open(Page.Stick)
            }
        }

        Choice {
            visible: root.equipment.outputs.length > 1
            text: qsTr("Sound comes from")
            perRow: 1

            Repeater {
                model: root.equipment.outputs

                Option {
                    required property SoundOutput modelData
                    required property int index

                    objectName: "sound-output-" + (index + 1)
                    text: modelData.name
                    lit: modelData.isChosen
                    onTriggered: root.equipment.chooseOutput(modelData.key)
                }
            }
        }
    }

    footer: TextButton {
        objectName: "set-up-done"
        width: parent.width
        visible: root.isSetUp
        available: root.equipment.hasPin
        lit: available
        text: available ? qsTr("Open to visitors") : qsTr("Choose a PIN first")
        onTriggered: if (available)
            root.backend.operator.close()
    }
}
