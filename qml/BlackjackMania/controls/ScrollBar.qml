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

    function handle(event: KeyEvent): void {
        const distance = {
            [Qt.Key_Up]: -Theme.touch,
            [Qt.Key_Down]: Theme.touch,
            [Qt.Key_PageUp]: -view.height * 0.9,
            [Qt.Key_PageDown]: view.height * 0.9
        }[event.key];
        event.accepted = distance !== undefined;
        if (event.accepted)
            scrollBy(distance);
    }

    // Brings the control with the keyboard's focus into view.
    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== view.contentItem)
            ancestor = ancestor.parent;
        if (ancestor) {
            const top = item.mapToItem(view, 0, 0).y;
            scrollBy(top < 0 ? top : Math.max(0, top + item.height - view.height));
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
