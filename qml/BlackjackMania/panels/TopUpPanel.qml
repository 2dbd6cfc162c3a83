import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages

    closable: true
    title: qsTr("Add play money?")
    text: qsTr("It is free, and does not count as a win.")

    TextButton {
        objectName: "top-up-confirm"
        width: parent.width
        lit: true
        text: qsTr("Add %1").arg(Format.money(root.backend.topUp))
        onTriggered: root.backend.navigation.confirmTopUp()
    }
}
