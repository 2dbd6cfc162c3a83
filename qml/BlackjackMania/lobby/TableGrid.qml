pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../style"

// Tables' cards in rows. The cards of a row are as tall as its tallest.
Grid {
    id: root

    required property Lobby lobby
    readonly property list<TableCard> cards: children.filter(child => child instanceof TableCard)

    function rowHeight(index: int): real {
        const first = index - index % columns;
        return Math.max(0, ...Array.from(cards).slice(first, first + columns).map(card => card.implicitHeight));
    }

    width: parent.width
    columns: Math.max(1, Math.min(4, Math.floor(width / Theme.type(232, 205))))
    spacing: Theme.gap * 1.2

    Repeater {
        model: root.lobby.offersModel

        TableCard {
            required property int index

            width: Math.floor((root.width - root.spacing * (root.columns - 1)) / root.columns)
            height: root.rowHeight(index)
            onTriggered: root.lobby.sitAt(index)
            onAskedToChange: root.lobby.editor.takeUp(row.table.number)
        }
    }
}
