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
    // In the top bar, on a line under it, or on a short felt at both ends of the notices' strip.
    readonly property bool inStrip: layout.low && !layout.header.signInBar
    readonly property real middle: layout.header.signInBar ? layout.margin + Theme.touch / 2 : inStrip ? layout.felt.dealerLine.y : (layout.topBarBottom + layout.header.bottom) / 2

    Title {
        objectName: "play-money"
        x: root.layout.header.signInBar ? root.layout.header.signRight - width : root.inStrip ? root.layout.mirrored(root.layout.margin + 2, 0, width, 0).x : root.layout.margin + 2
        y: Math.round(root.middle - (root.layout.header.signInBar ? height : height / 2))
        width: root.inStrip ? 66 : undefined
        wrapMode: Text.WordWrap
        lineHeight: root.inStrip ? 0.85 : 1
        text: qsTr("Play money")
        size: Theme.px(15, 12)
        font.letterSpacing: root.inStrip ? 0 : size * 0.05
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: text
    }

    Item {
        id: sitting

        readonly property string text: qsTr("%1 min · net %2").arg(root.limits.minutes).arg(Format.result(root.limits.net))

        objectName: "sitting"
        x: root.inStrip && root.layout.leftHanded ? root.layout.margin : root.layout.header.signRight - width
        y: Math.round(root.middle - (root.layout.header.signInBar ? 0 : height / 2))
        width: words.width
        height: words.height
        visible: !(root.inStrip && root.stripTaken)

        SmallPrint {
            id: words

            width: Math.min(implicitWidth, root.inStrip ? 122 : root.layout.header.signInBar ? root.layout.header.signWidth : root.layout.centre + 40)
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.WordWrap
            text: root.inStrip ? sitting.text.replace(" · ", "\n") : sitting.text
            Accessible.name: qsTr("Time played and net result: %1").arg(sitting.text)
        }
    }
}
