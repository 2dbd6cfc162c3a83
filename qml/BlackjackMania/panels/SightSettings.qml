pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Section {
    id: root

    required property Preferences preferences

    title: qsTr("Accessibility")
    spacing: 2

    Choice {
        text: qsTr("Text size")
        topPadding: Theme.gap * 0.6

        Repeater {
            model: [100, 125, 150, 175, 200]

            Option {
                required property int modelData

                objectName: "text-size-" + modelData
                text: Format.percent(modelData / 100, 0)
                lit: root.preferences.textSize === modelData
                onTriggered: root.preferences.textSize = modelData
            }
        }
    }

    Paragraph {
        objectName: "text-size-status"
        visible: text !== ""
        text: NoticeWords.textSizeLimit(root.preferences.textSize)
        size: Theme.small
        color: Theme.quietText
    }

    Switch {
        objectName: "setting-reduced-motion"
        text: qsTr("Reduced motion")
        checked: root.preferences.reducedMotion
        onToggled: root.preferences.reducedMotion = checked
    }

    Switch {
        objectName: "setting-large-deck"
        text: qsTr("Large four-colour cards")
        checked: root.preferences.largeDeck
        onToggled: root.preferences.largeDeck = checked
    }

    Switch {
        objectName: "setting-left-handed"
        text: qsTr("Left-handed controls")
        checked: root.preferences.leftHanded
        onToggled: root.preferences.leftHanded = checked
    }
}
