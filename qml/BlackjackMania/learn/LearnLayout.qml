import QtQuick
import "../layout"
import "../style"

// Where the lesson and the coach go. Practice has no chips or amounts, so their places are free.
QtObject {
    required property TableLayout table

    readonly property rect banner: table.banner
    // On the felt beside the hands, where the controls take one row. Its height is its own.
    readonly property rect side: {
        const y = table.topBarBottom + table.margin;
        return table.low ? table.mirrored(table.margin, y, table.sideCardWidth, 0) : Qt.rect(table.margin, y, table.sideCardWidth, 0);
    }
    // The free place that the banner leaves.
    readonly property rect aside: {
        if (table.tall) {
            const y = banner.y + banner.height + Theme.px(6, 3);
            return Qt.rect(banner.x, y, banner.width, table.height - Theme.px(10, 3) - y);
        }
        return Qt.rect(table.fields.x, banner.y, table.fields.width, banner.height);
    }
    // Both together, under the controls.
    readonly property rect dock: {
        const left = Math.min(banner.x, aside.x), right = Math.max(banner.x + banner.width, aside.x + aside.width);
        return Qt.rect(left, banner.y, right - left, aside.y + aside.height - banner.y);
    }
}
