import QtQuick
import "../style"

// A large picture that the art provider paints from a plan.
Image {
    required property string painter
    // The painter receives the plan as JSON.
    required property var plan
    readonly property string address: Art.address([painter, JSON.stringify(Object.assign({
            width,
            height
        }, plan))])
    property bool made: false

    function redraw(): void {
        source = "";
        sourceSize = Qt.size(width, height);
        source = width >= 1 && height >= 1 ? address : "";
        made = true;
    }

    objectName: painter
    cache: false
    // A resize changes the plan many times over; draw only the last.
    onAddressChanged: if (made)
        Qt.callLater(redraw)
    Component.onCompleted: redraw()
}
