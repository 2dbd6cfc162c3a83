pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"

Section {
    id: root

    required property Backend backend
    readonly property Preferences preferences: backend.preferences

    component EffectsOption: Option {
        required property int effects

        lit: root.preferences.effects === effects
        onTriggered: root.preferences.effects = effects
    }

    component SpeedOption: Option {
        required property int speed

        lit: root.preferences.speed === speed
        onTriggered: root.preferences.speed = speed
    }

    title: qsTr("Table")

    Choice {
        text: qsTr("Language")

        Repeater {
            model: root.backend.languages

            Option {
                required property Language modelData

                objectName: "language-" + modelData.code
                // The rule book names its two languages in the one in force. Others name themselves.
                text: ({
                        sk: qsTr("Slovak"),
                        en: qsTr("English")
                    })[modelData.code] ?? modelData.name
                lit: root.preferences.language === modelData.code
                onTriggered: root.preferences.language = modelData.code
            }
        }
    }

    Choice {
        text: qsTr("Graphic effects")

        EffectsOption {
            objectName: "effects-high"
            effects: Effects.High
            text: qsTr("High")
        }

        EffectsOption {
            objectName: "effects-low"
            effects: Effects.Low
            text: qsTr("Low")
        }
    }

    Choice {
        text: qsTr("Speed")

        SpeedOption {
            objectName: "speed-normal"
            speed: Speed.Normal
            text: qsTr("Normal")
        }

        SpeedOption {
            objectName: "speed-fast"
            speed: Speed.Fast
            text: qsTr("Fast")
        }

        SpeedOption {
            objectName: "speed-instant"
            speed: Speed.Instant
            text: qsTr("Instant")
        }
    }

    Switch {
        objectName: "setting-stand-on-21"
        text: qsTr("Stand on 21 automatically")
        checked: root.preferences.standOn21
        onToggled: root.preferences.standOn21 = checked
    }
}
