import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// The play-money sign, and the sitting so far.
Item {
    id: root

    required property Limits limits
    required property TableLayout layout
    required property bool stripTaken
    readonly property HeaderLayout header: layout.header
    // The two stand in the top bar, on a line under it, or on a low felt at both ends of the notices' strip.
    readonly property bool inBar: header.signInBar
    readonly property bool inStrip: layout.low && !inBar
    readonly property real middle: {
        if (inBar)
            return layout.margin + header.signHeight / 2;
        return inStrip ? layout.felt.dealerLine.y : (header.barBottom + header.bottom) / 2;
    }

    Title {
        id: sign

        readonly property real leftEdge: root.layout.margin + 2

        objectName: "play-money"
        x: {
            if (root.inBar)
                return root.header.signRight - width;
            return root.inStrip ? root.layout.mirrored(leftEdge, 0, width, 0).x : leftEdge;
        }
        y: Math.round(root.middle - (root.inBar ? height : height / 2))
        width: root.inStrip ? 66 : undefined
        wrapMode: root.inStrip ? Text.WordWrap : Text.NoWrap
        lineHeight: root.inStrip ? 0.85 : 1
        text: qsTr("Play money")
        size: Theme.type(15, 12)
        font.letterSpacing: root.inStrip ? 0 : size * 0.05
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: text
    }

    Item {
        id: sitting

        readonly property string text: qsTr("%1 min · net %2").arg(root.limits.minutes).arg(Format.result(root.limits.net))

        objectName: "sitting"
        x: root.inStrip && root.layout.leftHanded ? root.layout.margin : root.header.signRight - width
        y: Math.round(root.middle - (root.inBar ? 0 : height / 2))
        width: words.width
        height: words.height
        visible: !(root.inStrip && root.stripTaken)

        SmallPrint {
            id: words

            width: {
                const besideSign = root.header.signRight - sign.x - sign.width - Theme.gap;
                return Math.min(implicitWidth, root.inStrip ? 122 : root.inBar ? root.header.signWidth : besideSign);
            }
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.WordWrap
            text: root.inStrip ? sitting.text.replace(" · ", "\n") : sitting.text
            Accessible.name: qsTr("Time played and net result: %1").arg(sitting.text)
        }
    }
}
