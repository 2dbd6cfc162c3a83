import QtQuick
import QtQuick.Templates as T
import "controls"

// Walks the scene for the UI driver. From Python the same walk takes ten times as long.
QtObject {
    property Item top
    property string name
    property Item meant
    property point at
    property Item found
    property bool checkable
    property bool checked

    function rank(item: Item): int {
        return !item ? 0 : !item.visible ? 1 : !item.enabled ? 2 : 3;
    }

    function findName(): void {
        const wanted = name, waiting = [top];
        let best = null;
        while (waiting.length && rank(best) < 3) {
            const item = waiting.pop(), children = item.children;
            if (item.objectName === wanted && rank(item) > rank(best))
                best = item;
            for (let index = children.length - 1; index >= 0; index--)
                waiting.push(children[index]);
        }
        found = best;
    }

    // The topmost item that takes touches at `at`, unless the search meets `meant` before it.
    function topmost(item: Item): Item {
        if (item === meant)
            return item;
        if (!item.visible || !item.enabled)
            return null;
        const isUnderFinger = () => item.contains(item.mapFromItem(null, at));
        if (item.clip && !isUnderFinger())
            return null;
        const children = Array.from(item.children, (child, order) => [child.z, order, child]);
        for (const [, , child] of children.sort((one, other) => other[0] - one[0] || other[1] - one[1])) {
            const taker = topmost(child);
            if (taker)
                return taker;
        }
        return takesTouches(item) && isUnderFinger() ? item : null;
    }

    function takesTouches(item: Item): bool {
        if (!(item instanceof MultiPointTouchArea))
            return item instanceof T.Control;
        // A page that takes a touch anywhere does so for its own controls, and covers none.
        const owner = item.parent instanceof Tap ? item.parent.parent : item.parent;
        for (let around = meant.parent; around; around = around.parent)
            if (around === owner)
                return false;
        return true;
    }

    function readCheck(): void {
        checkable = meant.Accessible.checkable;
        checked = meant.Accessible.checked;
    }

    function findCover(): void {
        const taker = topmost(top);
        found = taker === meant ? null : taker;
    }
}
