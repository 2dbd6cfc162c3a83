pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    property int reading: -1

    title: qsTr("About")
    wantedWidth: Theme.type(760, 640)

    ScrollArea {
        spacing: Theme.gap

        Drawing {
            anchors.horizontalCenter: parent.horizontalCenter
            across: Theme.px(96, 64)
            name: "app-icon"
        }

        Paragraph {
            objectName: "version"
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Blackjack Mania %1").arg(root.backend.version)
            size: Theme.large
            weight: 600
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("A play-money game, not certified for gambling. It is free software, and uses Qt and PySide6 under the GNU LGPL version 3. Choose a licence to read it.")
            color: Theme.quietText
        }

        Repeater {
            model: root.pages.about.licences

            Column {
                id: licence

                required property Licence modelData
                required property int index

                width: parent.width
                spacing: Theme.gap

                TextButton {
                    objectName: "licence-" + licence.index
                    width: parent.width
                    text: licence.modelData.title
                    size: Theme.type(15, 13)
                    lit: root.reading === licence.index
                    onTriggered: root.reading = lit ? -1 : licence.index
                }

                Paragraph {
                    objectName: "licence-text"
                    visible: root.reading === licence.index
                    text: visible ? licence.modelData.text : ""
                    size: Theme.small
                    color: Theme.quietText
                }
            }
        }
    }
}
