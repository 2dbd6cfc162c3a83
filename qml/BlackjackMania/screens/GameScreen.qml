pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../table"
import "../words"

// The table, what covers it, the keyboard's focus, and what a screen reader is told.
FocusScope {
    id: root

    required property Backend backend
    required property TableLayout layout
    readonly property bool covered: backend.navigation.covered
    readonly property bool isUnattended: [Service.Attract, Service.OutOfService].includes(backend.kiosk.service)
    readonly property Item focused: Window.activeFocusItem
    // The control on the table that last had the keyboard's focus.
    property Item opener

    // Keys must always reach something, and never a button that has just appeared.
    function keepFocus(): void {
        const owner = covered ? overlays.page : table;
        if (owner && (!focused || focused === root || !focused.visible || !focused.enabled))
            owner.forceActiveFocus();
        if (!covered)
            opener = focused;
    }

    function returnFocus(): void {
        const byKeys = backend.fingers.byKeys && backend.game.mode === Mode.Live;
        if (!covered)
            (byKeys && opener?.visible ? opener : table).forceActiveFocus();
    }

    objectName: "screen"
    focus: true
    onFocusedChanged: Qt.callLater(keepFocus)
    onCoveredChanged: returnFocus()

    Binding {
        target: Theme
        property: "noticeRoom"
        value: root.covered && notice.visible ? notice.height + Theme.gap : 0
    }

    Tabletop {
        id: table

        anchors.fill: parent
        focus: true
        enabled: !root.covered
        backend: root.backend
        layout: root.layout
        noticeShown: !root.covered && (notice.visible || notice.isCoachs && coachSharesNotice)
        Accessible.ignored: root.covered
        onEnabledChanged: root.returnFocus()
        onAskedToRead: announcer.announce(spoken)
    }

    Overlays {
        id: overlays

        readonly property Item page: item as Item

        anchors.fill: parent
        backend: root.backend
        onPageChanged: {
            page?.forceActiveFocus();
            announcer.say((page as Panel)?.gist ?? "");
        }
    }

    // The second half of a double tap must not land on the page that the first half opened.
    Item {
        readonly property LastPress press: root.backend.navigation.openedBy
        readonly property point at: root.mapFromItem(null, press.x, press.y)

        x: at.x - width / 2
        y: at.y - height / 2
        width: Theme.touch
        height: width
        visible: !press.byKeys

        Tap {}
    }

    NoticeBar {
        id: notice

        backend: root.backend
        area: {
            if (root.covered)
                return Qt.rect(Theme.gap, root.height - Theme.gap / 2, root.width - Theme.gap * 2, 0);
            return table.needsNoticePlace ? table.asidePlace : root.layout.notice;
        }
        growsUp: root.covered || root.layout.low
    }

    Announcer {
        id: announcer

        backend: root.backend
        notice: notice.isCoachs ? Teaching.verdict : notice.text
    }

    // Where touch is so wrong that the PIN cannot be entered, a very long press starts its calibration.
    Item {
        anchors.fill: parent
        visible: root.backend.operator.access === Access.Closed && root.isUnattended

        PointHandler {
            onActiveChanged: root.backend.operator.holdAnywhere(active)
        }
    }

    // The way to the operator's PIN pad: a long press in the top right corner.
    Item {
        objectName: "operator-corner"
        anchors.right: parent.right
        width: Theme.touch * 1.5
        height: width
        visible: root.backend.can.hasVisits && root.backend.operator.access === Access.Closed

        PointHandler {
            onActiveChanged: active ? root.backend.operator.pressCorner() : root.backend.operator.releaseCorner()
        }
    }

    Connections {
        function onSettled(): void {
            Qt.callLater(root.keepFocus);
        }

        target: root.backend.stage
    }

    Connections {
        // A touch or a click gives the keys back to the table.
        function onPressed(): void {
            if (!root.covered)
                table.forceActiveFocus();
        }

        target: root.backend.fingers
    }
}
