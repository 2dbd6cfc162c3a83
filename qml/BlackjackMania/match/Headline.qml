import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../motion"
import "../style"

// The round, and whose turn it is. In the last round it turns gold.
Plaque {
    id: root

    required property Contest contest
    readonly property bool isFinal: contest.isLastRound && !contest.finished
    readonly property int size: Math.max(Theme.least, Math.min(height * 0.46, width * 0.046))

    color: isFinal ? Theme.bullion : Theme.well
    border.color: isFinal ? Theme.text : Theme.brass
    scale: 1 + call.swing * 0.06

    Pulse {
        id: call

        wanted: root.isFinal
    }

    Title {
        id: round

        objectName: "mode"
        x: Theme.gap
        width: root.width * 0.42 - x * 2
        height: root.height
        horizontalAlignment: Text.AlignHCenter
        text: MatchWords.round(root.contest)
        size: root.size
        fontSizeMode: Text.HorizontalFit
        color: root.isFinal ? Theme.textOnGold : Theme.gold
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: text
    }

    Rectangle {
        id: divider

        x: round.width + round.x * 2
        y: root.height * 0.2
        width: 1
        height: root.height * 0.6
        color: Theme.darkBrass
    }

    Label {
        objectName: "mode-detail"
        x: divider.x + Theme.gap
        width: root.width - x - Theme.gap
        height: root.height
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.WordWrap
        text: MatchWords.turn(root.contest)
        size: root.size
        fontSizeMode: Text.Fit
        weight: 600
        tabular: false
        color: root.isFinal ? Theme.textOnGold : Theme.text
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: text
    }
}
