pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// Takes taps and clicks. Each finger is judged by itself, so one that rests here blocks no other
// and is no tap when it lifts.
Loader {
    id: root

    property bool down: false
    readonly property MultiPointTouchArea area: item as MultiPointTouchArea
    readonly property bool isLive: visible && enabled

    signal began
    signal ended(bool tapped)
    signal tapped

    function isTap(point: TouchPoint): bool {
        const travelled = Math.hypot(point.x - point.startX, point.y - point.startY);
        return travelled < Theme.touch && contains(Qt.point(point.x, point.y)) && !Input.fingers.rested(point.pointId);
    }

    // Qt never tells an area of a finger's lifting, if another finger's tap has hidden it meanwhile.
    function forgetFingers(): void {
        if (down) {
            area.canceled([]);
            active = false;
            active = true;
        }
    }

    anchors.fill: parent
    onIsLiveChanged: if (down && !isLive)
        Qt.callLater(forgetFingers)

    sourceComponent: MultiPointTouchArea {
        property int fingers: 0

        onTouchUpdated: points => {
            fingers = points.length;
            root.down = fingers > 0;
        }
        onPressed: points => points.forEach(() => root.began())
        onReleased: points => {
            const isMeant = points.some(root.isTap);
            root.down = fingers > points.length; // Now, since what follows may close the page.
            root.ended(isMeant);
            if (isMeant)
                root.tapped();
        }
        onCanceled: {
            root.down = false;
            root.ended(false);
        }
    }
}
