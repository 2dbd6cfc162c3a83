import QtQuick
import BlackjackMania.Bridge
import "../controls"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages

    title: qsTr("End your visit?")
    closable: true
    text: qsTr("Your purse and history will be cleared from the table. An unfinished round is finished by declining insurance and standing.")

    TextButton {
        objectName: "leave"
        width: parent.width
        text: qsTr("End visit")
        onTriggered: root.backend.kiosk.endVisit()
    }

    TextButton {
        objectName: "stay"
        width: parent.width
        text: qsTr("Stay")
        onTriggered: root.closed()
    }
}
