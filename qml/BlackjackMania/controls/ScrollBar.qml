import QtQuick
import QtQuick.Templates as T
import "../style"

// Stands beside a view, and scrolls it by drag, wheel and key.
T.ScrollBar {
    id: root

    required property Flickable view
    readonly property Item focused: Window.activeFocusItem

    // Qt's own wheel scrolling coasts on at the end, and swallows the next click.
    readonly property WheelHandler wheel: WheelHandler {
        parent: root.view
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => root.scrollBy(-(event.pixelDelta.y || event.angleDelta.y / 120 * Theme.touch * 1.5))
    }

    function scrollBy(distance: real): void {
        view.cancelFlick();
        const end = view.originY + view.contentHeight - view.height;
        view.contentY = Math.max(view.originY, Math.min(end, view.contentY + distance));
    }

    // Up and Down go from one text or control to the next, so that each can be heard.
    function step(down: bool): bool {
        const top = stop => stop.mapToItem(view, 0, 0).y;
        const isInView = stop => top(stop) + stop.height > 1 && top(stop) < view.height - 1;
        const stops = Array.from(Input.reading.stopsIn(view.contentItem));
        if (view instanceof ListView)
            stops.sort((one, other) => top(one) - top(other));
        const place = stops.findIndex(stop => stop === focused && isInView(stop));
        if (place >= 0 && (down ? top(focused) + focused.height > view.height + 1 : top(focused) < -1))
            return false; // It is too tall to see at once, so the view scrolls first.
        const shown = stops.filter(isInView);
        const next = place >= 0 ? stops[place + (down ? 1 : -1)] : shown[down ? 0 : shown.length - 1];
        next?.forceActiveFocus(Qt.TabFocusReason);
        return Boolean(next);
    }

    function handle(event: KeyEvent): void {
        event.accepted = [Qt.Key_Up, Qt.Key_Down].includes(event.key) && step(event.key === Qt.Key_Down);
        if (event.accepted)
            return;
        const distance = {
            [Qt.Key_Up]: -Theme.touch,
            [Qt.Key_Down]: Theme.touch,
            [Qt.Key_Home]: -Infinity,
            [Qt.Key_End]: Infinity,
            [Qt.Key_PageUp]: -view.height * 0.9,
            [Qt.Key_PageDown]: view.height * 0.9
        }[event.key];
        event.accepted = distance !== undefined;
        if (event.accepted)
            scrollBy(distance);
    }

    function holds(item: Item): bool {
        let ancestor = item;
        while (ancestor && ancestor !== view.contentItem)
            ancestor = ancestor.parent;
        return Boolean(ancestor);
    }

    // Brings the control with the keyboard's focus into view.
    function reveal(item: Item): void {
        if (holds(item)) {
            const top = item.mapToItem(view, 0, 0).y;
            scrollBy(top < 0 ? top : Math.min(top, Math.max(0, top + item.height - view.height)));
        }
    }

    objectName: "scroll-bar"
    parent: view.parent
    x: view.x + view.width
    y: view.y
    width: Theme.px(22, 14)
    height: view.height
    leftPadding: Theme.px(6, 2)
    rightPadding: width - leftPadding - Theme.px(6, 4)
    minimumSize: Math.min(1, Theme.touch / Math.max(1, height))
    visible: view.contentHeight > view.height + 1
    onFocusedChanged: reveal(focused)

    // Controls have rings of their own. This one is for text.
    FocusRing {
        readonly property Item text: root.holds(root.focused) && !root.focused.activeFocusOnTab ? root.focused : null
        readonly property point corner: text?.mapToItem(root.view.contentItem, 0, 0) ?? Qt.point(0, 0)
        // It lies outside the view, which would clip its sides, so it keeps within the view's height itself.
        readonly property real above: Math.max(0, corner.y - root.view.contentY)
        readonly property real below: Math.min(root.view.height, corner.y - root.view.contentY + (text?.height ?? 0))

        parent: root.view.parent
        anchors.fill: undefined
        x: root.view.x + corner.x - thickness
        y: root.view.y + above - thickness
        width: (text?.width ?? 0) + thickness * 2
        height: below - above + thickness * 2
        active: below > above && Input.byKeys
    }

    contentItem: Rectangle {
        radius: width / 2
        color: root.pressed ? Theme.gold : Theme.brass
    }

    background: Item {
        Rectangle {
            x: root.leftPadding
            width: root.availableWidth
            height: root.height
            radius: width / 2
            color: Theme.raised
        }
    }
}
