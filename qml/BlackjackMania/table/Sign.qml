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
    readonly property bool inStrip: layout.low && !layout.signInBar
    readonly property real middle: layout.signInBar ? layout.margin + Theme.touch / 2 : inStrip ? layout.dealerLine.y : (layout.topBarBottom + layout.headerBottom) / 2

    Title {
        objectName: "play-money"
        x: root.layout.signInBar ? root.layout.signRight - width : root.inStrip ? root.layout.mirrored(root.layout.margin + 2, 0, width, 0).x : root.layout.margin + 2
        y: Math.round(root.middle - (root.layout.signInBar ? height : height / 2))
        width: root.inStrip ? 66 : undefined
        wrapMode: Text.WordWrap
        lineHeight: root.inStrip ? 0.85 : 1
        text: qsTr("Play money")
        size: Theme.px(15, 12)
        font.letterSpacing: root.inStrip ? 0 : size * 0.05
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    Item {
        id: sitting

        readonly property string text: qsTr("%1 min · net %2").arg(root.limits.minutes).arg(Format.result(root.limits.net))

        objectName: "sitting"
        x: root.inStrip && root.layout.leftHanded ? root.layout.margin : root.layout.signRight - width
        y: Math.round(root.middle - (root.layout.signInBar ? 0 : height / 2))
        width: words.width
        height: words.height
        visible: !(root.inStrip && root.stripTaken)

        SmallPrint {
            id: words

            width: Math.min(implicitWidth, root.inStrip ? 122 : root.layout.signInBar ? root.layout.signWidth : root.layout.centre + 40)
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.WordWrap
            text: root.inStrip ? sitting.text.replace(" · ", "\n") : sitting.text
            Accessible.name: qsTr("Time played and net result: %1").arg(sitting.text)
        }
    }
}
