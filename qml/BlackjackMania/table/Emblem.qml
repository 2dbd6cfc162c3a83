import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The table's mark, faint in the cloth while no cards lie there, over the rules that the arcs leave out.
Column {
    id: root

    required property real size
    required property LobbyTable table
    required property bool roomy

    Drawing {
        anchors.horizontalCenter: parent.horizontalCenter
        across: root.size * 8
        down: across * 44 / 240
        name: "crest"
        opacity: 0.3
    }

    Title {
        width: root.width
        height: Math.ceil(size * 1.35)
        horizontalAlignment: Text.AlignHCenter
        text: {
            if (root.table.ours === TableName.Mania)
                return qsTr("Blackjack Mania");
            const fits = root.table.name.length * Theme.least * 1.15 < root.width;
            return fits ? RuleWords.title(root.table) : RuleWords.shortTitle(root.table);
        }
        size: root.size
        fontSizeMode: Text.HorizontalFit
        opacity: 0.3
        clip: true // A name can stack accents far past its line.
    }

    Title {
        objectName: "house-rules"
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        visible: root.roomy && text !== ""
        text: RuleWords.housePrint(root.table.rules)
        size: Math.max(Theme.least, root.size * 0.52)
        opacity: 0.9
    }
}
