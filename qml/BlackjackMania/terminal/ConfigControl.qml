pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The control that suits one key of the configuration.
Loader {
    id: root

    required property string modelData
    required property Configuring config
    required property ConfigWords words
    readonly property ConfigEntry entry: config.entries.find(entry => entry.key === modelData)
    readonly property string name: "config-" + modelData
    // Without these two keys, the machine decides.
    readonly property bool mayBeUnset: ["language", "settings.effects"].includes(modelData)
    readonly property list<string> options: [...(mayBeUnset ? [""] : []), ...entry.choices]

    width: parent?.width ?? 0
    sourceComponent: ({
            [Editor.Switch]: yesOrNo,
            [Editor.Choice]: choice
        })[entry.editor] ?? button

    Component {
        id: yesOrNo

        Switch {
            objectName: root.name
            text: root.words.name(root.modelData)
            checked: root.entry.value === "true"
            onToggled: {
                root.config.choose(root.modelData, String(checked));
                checked = Qt.binding(() => root.entry.value === "true");
            }
        }
    }

    Component {
        id: choice

        Choice {
            text: root.words.name(root.modelData)
            perRow: root.modelData !== "table" ? 3 : width > Theme.type(400, 400) ? 4 : 2

            Repeater {
                model: root.options

                Option {
                    required property string modelData
                    required property int index

                    objectName: `${root.name}-${modelData || "automatic"}`
                    text: root.words.choice(root.modelData, modelData, index)
                    lit: root.entry.value === modelData
                    onTriggered: root.config.choose(root.modelData, modelData)
                }
            }
        }
    }

    Component {
        id: button

        ValueButton {
            objectName: root.name
            name: root.words.name(root.modelData)
            text: root.words.value(root.entry)
            onTriggered: root.config.begin(root.modelData)
        }
    }
}
