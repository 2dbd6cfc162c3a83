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
    readonly property UsbStick stick: desk.stick
    readonly property int step: stick.step
    readonly property bool updated: step === StickStep.Done && stick.task === StickTask.Update
    readonly property bool isSetUp: backend.operator.home === Home.SetUp

    component TaskButton: TextButton {
        required property int task

        width: parent.width
        text: words.task(task)
        onTriggered: root.stick.begin(task)
    }

    component StepButton: TextButton {
        width: parent.width
    }

    title: step === StickStep.Tasks ? qsTr("USB stick") : words.task(stick.task)
    closable: step !== StickStep.Working
    gist: status.text
    wantedWidth: Theme.type(620, 520)
    wantedHeight: area.contentHeight + Theme.gap
    onStepChanged: Qt.callLater(() => Speech.said(status.text))
    Component.onCompleted: Object.entries(events.names()).forEach(([kind, name]) => stick.nameEvent(Number(kind), name))

    StickWords {
        id: words

        backend: root.backend
        stick: root.stick
    }

    EventWords {
        id: events
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Paragraph {
            id: status

            objectName: "stick-status"
            horizontalAlignment: Text.AlignHCenter
            text: {
                switch (root.step) {
                case StickStep.Working:
                    return qsTr("Working… Leave the stick in.");
                case StickStep.Choosing:
                    return qsTr("Choose what to take from the stick.");
                case StickStep.Asking:
                    return words.question();
                case StickStep.Done:
                    return words.success();
                case StickStep.Failed:
                    return words.trouble();
                }
                return qsTr("Plug in one stick, then choose.");
            }
            color: root.step === StickStep.Failed ? Theme.loss : Theme.text
        }

        Footnote {
            objectName: "stick-note"
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: {
                const isHarmless = ![StickTrouble.NothingFound, StickTrouble.Failed].includes(root.stick.trouble);
                if (root.step === StickStep.Failed && isHarmless)
                    return qsTr("Nothing on the terminal was lost.");
                return root.step === StickStep.Done ? qsTr("You can take the stick out.") : "";
            }
        }

        Plaque {
            objectName: "stick-progress"
            width: parent.width
            height: Theme.px(14, 12)
            visible: root.step === StickStep.Working && root.stick.percent !== undefined
            Accessible.role: Accessible.ProgressBar
            Accessible.name: Format.percent((root.stick.percent ?? 0) / 100, 0)

            Rectangle {
                width: parent.width * (root.stick.percent ?? 0) / 100
                height: parent.height
                radius: parent.radius
                color: Theme.brass
            }
        }

        Section {
            visible: root.step === StickStep.Tasks && !root.isSetUp
            title: qsTr("To the stick")

            TaskButton {
                objectName: "stick-meters"
                task: StickTask.Meters
            }

            TaskButton {
                objectName: "stick-save-settings"
                task: StickTask.SaveSettings
            }

            TaskButton {
                objectName: "stick-back-up"
                task: StickTask.BackUp
            }
        }

        Section {
            visible: root.step === StickStep.Tasks
            title: qsTr("From the stick")

            TaskButton {
                objectName: "stick-load-settings"
                task: StickTask.LoadSettings
            }

            TaskButton {
                objectName: "stick-logo"
                task: StickTask.Logo
            }

            TaskButton {
                objectName: "stick-restore"
                task: StickTask.Restore
            }

            TaskButton {
                objectName: "stick-update"
                visible: !root.isSetUp
                task: StickTask.Update
            }
        }

        Repeater {
            model: root.step === StickStep.Choosing ? root.stick.names : []

            TextButton {
                id: offer

                required property string modelData
                required property int index

                objectName: "stick-offer-" + (index + 1)
                width: parent?.width ?? 0
                height: Math.max(Theme.touch, caption.height + Theme.gap)
                Accessible.name: caption.text
                onTriggered: root.stick.choose(index)

                // A file's name may be long, and have no space to break it at.
                Label {
                    id: caption

                    anchors.centerIn: parent
                    width: parent.width - Theme.gap * 2
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                    text: words.offer(offer.modelData)
                    weight: 600
                }
            }
        }
    }

    footer: [
        StepButton {
            objectName: "stick-confirm"
            visible: root.step === StickStep.Asking
            text: words.task(root.stick.task)
            onTriggered: root.stick.confirm()
        },
        StepButton {
            objectName: "stick-restart"
            visible: root.updated
            lit: true
            text: qsTr("Restart now")
            onTriggered: root.backend.operator.restart()
        },
        StepButton {
            objectName: "stick-again"
            visible: root.step === StickStep.Failed && !root.stick.isLast
            lit: true
            text: qsTr("Try again")
            onTriggered: root.stick.begin(root.stick.task)
        },
        StepButton {
            objectName: "stick-back"
            visible: ![StickStep.Tasks, StickStep.Working].includes(root.step)
            text: {
                if (root.stick.isLast)
                    return qsTr("Leave the menu");
                return root.step === StickStep.Asking ? qsTr("Cancel") : qsTr("Back");
            }
            onTriggered: root.stick.back()
        }
    ]
}
