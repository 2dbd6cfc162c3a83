import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"

// Marks the table as not being the real game: a banner, and the way back.
Item {
    id: root

    required property Backend backend
    required property TableLayout layout
    property string title
    property string detail
    property bool bannered: true
    // The lesson has steps that use the staking buttons.
    property bool wantsStake: false
    // In a small window, the lesson's words and a verdict borrow the place of idle controls.
    property bool takesChipsPlace: false
    property bool takesButtonsPlace: false
    property rect verdictPlace
    // In a small window, the cards can reach the notices’ place.
    property bool noticeCovered: false

    signal advanced
    signal steppedBack

    function handle(event: KeyEvent): void {
        event.accepted = [Qt.Key_Escape, Qt.Key_Left, Qt.Key_Right, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (!event.accepted || event.isAutoRepeat)
            return;
        if (event.key === Qt.Key_Escape)
            backend.game.backToPlay();
        else if (event.key === Qt.Key_Left)
            steppedBack();
        else
            advanced();
    }

    Plaque {
        x: root.layout.banner.x
        y: root.layout.banner.y
        width: root.layout.banner.width
        height: root.layout.banner.height
        visible: root.bannered
        color: Theme.sideCloth[1]
        border.color: Theme.brass

        Column {
            x: Theme.gap * 1.4
            anchors.verticalCenter: parent.verticalCenter
            width: leave.x - x

            Title {
                objectName: "mode"
                width: parent.width
                fontSizeMode: Text.HorizontalFit
                text: root.title
                size: root.layout.banner.height < Theme.small * 5.3 ? Theme.small + 1 : Theme.large
                Accessible.ignored: !enabled
                Accessible.role: Accessible.Paragraph
                Accessible.name: text
            }

            Paragraph {
                objectName: "mode-detail"
                text: root.detail
                size: Theme.small
                lineHeight: 1
            }
        }

        RoundButton {
            id: leave

            objectName: "close"
            anchors.right: parent.right
            anchors.rightMargin: Theme.gap / 2
            anchors.verticalCenter: parent.verticalCenter
            icon: "no"
            text: qsTr("Back to the game")
            onTriggered: root.backend.game.backToPlay()
        }
    }
}
