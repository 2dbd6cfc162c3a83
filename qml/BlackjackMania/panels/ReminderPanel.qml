import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages

    title: qsTr("Time check")
    text: qsTr("You have played for %n minute(s). Your net result is %1.", "", backend.limits.minutes).arg(Format.result(backend.limits.net))

    TextButton {
        objectName: "acknowledge"
        width: parent.width
        text: qsTr("I understand")
        onTriggered: root.backend.limits.acknowledge()
    }
}
