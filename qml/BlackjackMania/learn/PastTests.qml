pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The daily tests' scores, newest first.
Section {
    id: root

    required property Standing standing

    title: qsTr("Past tests")

    Flow {
        width: parent.width
        spacing: 4

        Repeater {
            model: root.standing.tests

            Plaque {
                id: test

                required property PastTest modelData
                readonly property string text: `${modelData.right} / ${modelData.made}`

                objectName: "past-test"
                width: Math.floor((root.width + 4) / Math.floor(root.width / Theme.type(84, 72))) - 4
                height: Theme.type(58, 50)
                color: Theme.panelTop
                border.color: modelData.right === root.standing.testLength ? Theme.gold : Theme.darkBrass
                Accessible.role: Accessible.Paragraph
                Accessible.name: `${day.text}: ${text}`

                Column {
                    anchors.centerIn: parent

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: test.text
                        weight: 700
                        color: Theme.gold
                    }

                    Label {
                        id: day

                        anchors.horizontalCenter: parent.horizontalCenter
                        text: {
                            const day = new Date(`${test.modelData.day}T12:00`);
                            return day.toLocaleDateString(Qt.locale(Format.localeName), qsTr("d MMM"));
                        }
                        size: Theme.small
                        color: Theme.quietText
                    }
                }
            }
        }
    }
}
