import QtQuick
import "../layout"
import "../style"

// Where the lesson and the coach go. Practice has no chips or amounts, so their places are free.
QtObject {
    required property TableLayout table

    readonly property rect banner: table.banner
    // The place on the felt beside the hands, for controls in one row. What goes there sets its own height.
    readonly property rect side: {
        const y = table.topBarBottom + table.margin;
        if (table.low)
            return table.mirrored(table.margin, y, table.sideCardWidth, 0);
        return Qt.rect(table.margin, y, table.sideCardWidth, 0);
    }
    // The place of the amounts, beside or under the banner.
    readonly property rect aside: {
        if (table.tall) {
            const y = banner.y + banner.height + Theme.px(6, 3);
            return Qt.rect(banner.x, y, banner.width, table.height - Theme.px(10, 3) - y);
        }
        return Qt.rect(table.fields.x, banner.y, table.fields.width, banner.height);
    }
    // The banner's place and the amounts' place as one, under the controls.
    readonly property rect dock: {
        const left = Math.min(banner.x, aside.x), right = Math.max(banner.x + banner.width, aside.x + aside.width);
        return Qt.rect(left, banner.y, right - left, aside.y + aside.height - banner.y);
    }
}
