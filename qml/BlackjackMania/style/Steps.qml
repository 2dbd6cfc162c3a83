pragma Singleton
import QtQuick

// Moves the keyboard's focus along a row of controls.
QtObject {
    // Left, Right, Home and End. It gives the control that has the focus now, or null for another key.
    function sideways(event: KeyEvent, row: list<Item>): Item {
        const place = Array.from(row).findIndex(item => item.activeFocus), last = row.length - 1;
        const wanted = {
            [Qt.Key_Left]: Math.max(0, place - 1),
            [Qt.Key_Right]: Math.min(last, place + 1),
            [Qt.Key_Home]: 0,
            [Qt.Key_End]: last
        }[event.key];
        event.accepted = place >= 0 && wanted !== undefined;
        if (!event.accepted)
            return null;
        row[wanted].forceActiveFocus(Qt.TabFocusReason);
        return row[wanted];
    }
}
