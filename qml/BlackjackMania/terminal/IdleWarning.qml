import QtQuick
import BlackjackMania.Bridge
import "../controls"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages

    title: qsTr("Still there?")
    text: qsTr("The table will be reset in %n second(s).", "", backend.kiosk.countdown)
    Keys.onPressed: backend.kiosk.stay()

    TextButton {
        objectName: "stay"
        width: parent.width
        lit: true
        text: qsTr("I am here")
        onTriggered: root.backend.kiosk.stay()
    }

    // A touch anywhere is an answer.
    Tap {
        parent: root
        onTapped: root.backend.kiosk.stay()
    }
}
