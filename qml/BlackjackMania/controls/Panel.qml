pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// A framed board over the table. It takes all input until it closes.
FocusScope {
    id: root

    property string title
    // What a screen reader says after the title. As a description, Orca 48 would say it twice.
    property string gist
    property bool closable: true
    property bool closesOnScrim: closable
    property real wantedWidth: Theme.type(960, 760)
    // How tall the body would like to be. The panel never outgrows the window.
    property real wantedHeight: Infinity
    readonly property bool low: height < 480
    readonly property int padding: low ? 10 : Theme.px(24, 14)
    default property alias body: body.data
    // The main action goes here, where it never scrolls out of view.
    property alias footer: footer.data

    signal closed

    function readingArea(within: Item): Item {
        const shown = Array.from(within.visibleChildren);
        return shown.find(child => child instanceof ScrollArea) ?? shown.map(readingArea).find(Boolean) ?? null;
    }

    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    // From a tab or a button outside the text, the down arrow leads into it.
    Keys.onDownPressed: event => {
        const area = readingArea(body);
        event.accepted = area !== null;
        area?.forceActiveFocus();
    }
    Keys.onEscapePressed: event => {
        if (closable && !event.isAutoRepeat)
            closed();
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim

        Tap {
            onTapped: if (root.closesOnScrim)
                root.closed()
        }
    }

    Rectangle {
        id: board

        readonly property real room: root.height - Theme.noticeRoom
        readonly property real footerRoom: footer.height ? footer.height + Theme.gap : 0

        objectName: "board"
        x: Math.round((root.width - width) / 2)
        y: Math.round(Math.min((root.height - height) / 2, room - height - 3))
        width: Math.min(root.width - Theme.gap * 2, root.wantedWidth)
        height: {
            const wanted = body.y + root.wantedHeight + footerRoom + root.padding;
            return Math.min(room - (root.height > 600 ? Theme.gap * 5 : 6), Theme.type(900, 820), wanted);
        }
        color: Theme.panel
        border.color: Theme.brass
        border.width: Theme.px(2, 1)

        Tap {}

        Rectangle {
            x: board.border.width
            y: x
            width: board.width - x * 2
            height: heading.height + Theme.gap * 2
            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: Theme.raised
                }
                GradientStop {
                    position: 1
                    color: Theme.panel
                }
            }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(6, 3)
            color: "transparent"
            border.color: Theme.hairline
        }

        Item {
            id: heading

            x: root.padding
            y: root.low ? 3 : Theme.gap
            width: board.width - x * 2
            height: Math.max(Theme.px(60, 48), words.height)

            Title {
                id: words

                anchors.centerIn: parent
                width: Math.min(implicitWidth, parent.width - (root.closable ? Theme.touch * 2 : 0))
                text: root.title
                size: Theme.title
                fontSizeMode: Text.HorizontalFit
            }

            Repeater {
                model: 2

                Drawing {
                    required property int index

                    x: Math.round(parent.width / 2 + (index - 0.5) * (words.width + width + Theme.gap * 4) - width / 2)
                    anchors.verticalCenter: parent.verticalCenter
                    across: Theme.px(120, 90)
                    down: across * 44 / 240
                    name: "crest"
                    ink: Theme.brass
                    visible: words.width + (width + Theme.touch + Theme.gap * 3) * 2 < parent.width
                }
            }

            RoundButton {
                objectName: root.closable ? "close" : ""
                anchors.right: parent.right
                anchors.rightMargin: -Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                visible: root.closable
                icon: "no"
                text: qsTr("Close")
                onTriggered: root.closed()
            }
        }

        Item {
            id: body

            x: root.padding
            y: heading.y + heading.height + (root.low ? 0 : Theme.gap / 2)
            width: board.width - x * 2
            height: board.height - y - board.footerRoom - root.padding
        }

        Column {
            id: footer

            x: body.x
            y: board.height - height - root.padding
            width: body.width
            spacing: Theme.gap
        }
    }
}
