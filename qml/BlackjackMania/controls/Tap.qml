import QtQuick
import "../style"

// Takes taps and clicks. Each finger is judged by itself, so one that rests here blocks no other
// and is no tap when it lifts.
MultiPointTouchArea {
    id: root

    property bool down: false

    signal began
    signal ended(bool tapped)
    signal tapped

    function isTap(point: TouchPoint): bool {
        const travelled = Math.hypot(point.x - point.startX, point.y - point.startY);
        return travelled < Theme.touch && contains(Qt.point(point.x, point.y)) && !Input.fingers.rested(point.pointId);
    }

    anchors.fill: parent
    onTouchUpdated: points => down = points.length > 0
    onPressed: points => points.forEach(() => began())
    onReleased: points => {
        const isMeant = points.some(isTap);
        ended(isMeant);
        if (isMeant)
            tapped();
    }
    onCanceled: {
        down = false;
        ended(false);
    }
}
