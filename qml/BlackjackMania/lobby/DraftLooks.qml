pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The picture of the table being built, with its name and cloth, and what can be done with it.
Column {
    id: root

    required property TableEditor editor
    required property bool roomy
    readonly property LobbyTable table: editor.table

    spacing: Theme.gap

    TablePicture {
        objectName: "draft-picture"
        width: root.width
        sceneHeight: root.roomy ? Math.round(width * 0.44) : Theme.px(56, 56)
        table: root.table
        title: root.table.name || root.table.number ? RuleWords.title(root.table) : qsTr("New table")

        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: Theme.brass
        }
    }

    TextButton {
        objectName: "name-table"
        width: root.width
        text: root.table.name ? qsTr("Change the name") : qsTr("Give it a name")
        onTriggered: root.editor.rename()
    }

    Grid {
        id: cloths

        readonly property real cell: Math.floor(width / columns)

        width: root.width
        columns: root.width >= 10 * Theme.touch ? 10 : 5

        Repeater {
            model: root.editor.swatchesModel

            ClothSwatch {
                width: cloths.cell
                chosen: row.cloth === root.table.cloth
                onTriggered: root.editor.chooseCloth(row.cloth)
            }
        }
    }

    Row {
        visible: root.table.number > 0
        spacing: Theme.gap

        TextButton {
            objectName: "copy-table"
            width: Math.floor((root.width - Theme.gap) / 2)
            available: root.editor.hasRoom
            text: qsTr("Copy")
            onTriggered: root.editor.copy()
        }

        TextButton {
            objectName: "remove-table"
            width: Math.floor((root.width - Theme.gap) / 2)
            text: qsTr("Remove")
            onTriggered: root.editor.askToRemove()
        }
    }
}
