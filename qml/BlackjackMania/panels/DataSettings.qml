import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

Section {
    id: root

    required property Players players

    title: qsTr("Where the data is")

    Row {
        width: parent.width
        spacing: Theme.gap

        Paragraph {
            objectName: "data-folder"
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - open.width - parent.spacing
            text: root.players.folder
            size: Theme.type(14, 12)
            color: Theme.quietText
        }

        TextButton {
            id: open

            objectName: "open-data-folder"
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Open the folder")
            size: Theme.type(15, 13)
            onTriggered: root.players.showFolder()
        }
    }
}
