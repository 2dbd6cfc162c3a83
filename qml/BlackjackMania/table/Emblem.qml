import QtQuick
import "../controls"

// The house's mark, faint in the cloth while no cards lie there.
Column {
    id: root

    required property real size
    // Of any table but the rule book's.
    required property string tableName

    opacity: 0.3

    Drawing {
        anchors.horizontalCenter: parent.horizontalCenter
        across: root.size * 8
        down: across * 44 / 240
        name: "crest"
    }

    Title {
        anchors.horizontalCenter: parent.horizontalCenter
        text: root.tableName || qsTr("Blackjack Mania")
        size: root.size
    }
}
