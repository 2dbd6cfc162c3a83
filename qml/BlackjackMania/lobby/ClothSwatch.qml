import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// One of the cloths that a player's table can have.
Pressable {
    id: root

    required property Swatch row
    required property bool chosen
    readonly property list<color> colours: Theme.cloth(row.cloth)

    objectName: "cloth-" + row.name
    height: Theme.touch
    text: ({
            [ClothColour.Emerald]: qsTr("Emerald cloth"),
            [ClothColour.Teal]: qsTr("Teal cloth"),
            [ClothColour.Olive]: qsTr("Olive cloth"),
            [ClothColour.Copper]: qsTr("Copper cloth"),
            [ClothColour.Flame]: qsTr("Red cloth"),
            [ClothColour.Wine]: qsTr("Wine cloth"),
            [ClothColour.Plum]: qsTr("Plum cloth"),
            [ClothColour.Violet]: qsTr("Violet cloth"),
            [ClothColour.Slate]: qsTr("Slate cloth"),
            [ClothColour.Onyx]: qsTr("Black cloth")
        })[row.cloth]
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen

    Plaque {
        anchors.fill: parent
        anchors.margins: 2
        border.color: root.chosen ? Theme.gold : Theme.darkBrass
        border.width: root.chosen ? 2 : 1
        gradient: Gradient {
            GradientStop {
                position: 0
                color: root.colours[0]
            }
            GradientStop {
                position: 1
                color: root.colours[root.down ? 0 : 1]
            }
        }

        Tick {
            anchors.centerIn: parent
            visible: root.chosen
        }
    }
}
