pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// The tables to choose from, and on a second tab the one that the player is building.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Lobby lobby: pages.lobby
    readonly property TableEditor editor: lobby.editor
    readonly property bool editing: editor.editing

    title: qsTr("Tables")
    gist: key.text
    wantedWidth: Theme.type(1240, 760)
    onEditingChanged: area.toTop()

    footer: [
        Paragraph {
            objectName: "lobby-status"
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (root.editing && !root.editor.hasRoom && !root.editor.table.number)
                    return qsTr("Your list of tables is full. Remove one to save another.");
                const waits = root.editing ? !root.editor.mayPlay : root.lobby.inRound;
                return waits ? qsTr("Finish this round before you change tables.") : "";
            }
            size: Theme.type(16, 12)
            color: Theme.gold
        },
        DraftActions {
            visible: root.editing
            editor: root.editor
        }
    ]

    Choice {
        id: tabs

        question: root.title

        Option {
            objectName: "tab-tables"
            text: qsTr("Choose a table")
            lit: !root.editing
            onTriggered: root.editor.showTab(false)
        }

        Option {
            objectName: "tab-rules"
            text: root.editor.table.number ? qsTr("Change your table") : qsTr("Build your own")
            lit: root.editing
            onTriggered: root.editor.showTab(true)
        }
    }

    ScrollArea {
        id: area

        y: tabs.height + Theme.gap * (root.low ? 1 : 1.2)
        spacing: Theme.gap

        Paragraph {
            id: key

            text: {
                if (root.editing)
                    return qsTr("Under each choice is what it would add to the return with best play, or take from it.");
                return qsTr("Each card says what differs from the table where you play: + helps you, − helps the house. The costs are averages with best play.");
            }
            size: Theme.type(14, 12)
            color: Theme.quietText
        }

        Loader {
            width: parent.width
            active: !root.editing
            visible: active
            sourceComponent: TableGrid {
                lobby: root.lobby
            }
        }

        Loader {
            width: parent.width
            active: root.editing
            visible: active
            sourceComponent: DraftForm {
                editor: root.editor
            }
        }

        Paragraph {
            visible: !root.editing
            text: qsTr("Every table but Mania lets you stake on up to three spots. Our tables’ names stand for typical rules, not for any one casino’s.")
            size: Theme.small
            color: Theme.quietText
        }
    }
}
