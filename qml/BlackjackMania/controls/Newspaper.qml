import QtQuick
import "../style"

// Fills as many columns as there is room for, each in turn and as evenly as it can.
// Children take `cell` as their width.
Flow {
    readonly property int columns: Math.max(1, Math.min(3, Math.floor(width / Theme.type(380, 340))))
    readonly property real cell: Math.floor((width - spacing * (columns - 1)) / columns)

    function columnsNeeded(heights: list<real>, limit: real): int {
        let count = 1, used = 0;
        for (const height of heights) {
            if (used + height > limit) {
                count++;
                used = 0;
            }
            used += height + spacing;
        }
        return count;
    }

    width: parent.width
    height: {
        const heights = Array.from(visibleChildren, child => child.height);
        let limit = Math.ceil(Math.max(0, ...heights));
        while (columnsNeeded(heights, limit) > columns)
            limit += 4;
        return limit;
    }
    flow: Flow.TopToBottom
    spacing: Theme.gap * 2.5
}
