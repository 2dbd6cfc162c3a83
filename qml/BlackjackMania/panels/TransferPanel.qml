import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// How far a backup or a restore has got.
Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Transfer transfer: pages.people.transfer

    title: transfer.restoring ? qsTr("Restoring") : qsTr("Backing up")
    text: transfer.name + "\n" + qsTr("Every round is being played through and checked.")
    Keys.onEscapePressed: transfer.cancel()

    Row {
        width: parent.width
        spacing: Theme.gap

        Plaque {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - share.width - parent.spacing
            height: Theme.px(18, 14)
            radius: height / 2

            Rectangle {
                x: 3
                y: 3
                width: height + (parent.width - 6 - height) * root.transfer.done
                height: parent.height - 6
                radius: height / 2
                gradient: Gradient {
                    GradientStop {
                        position: 0
                        color: Theme.gold
                    }
                    GradientStop {
                        position: 1
                        color: Theme.brass
                    }
                }
            }
        }

        Label {
            id: share

            objectName: "transfer-progress"
            width: size * 3.4
            horizontalAlignment: Text.AlignRight
            text: Format.percent(root.transfer.done, 0)
            weight: 600
            color: Theme.gold
            Accessible.role: Accessible.ProgressBar
            Accessible.name: text
        }
    }

    TextButton {
        objectName: "transfer-cancel"
        width: parent.width
        text: qsTr("Cancel")
        onTriggered: root.transfer.cancel()
    }
}
