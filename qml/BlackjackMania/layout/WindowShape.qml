import QtQuick
import "../style"

// What every arrangement starts from: the window, the player's wishes, and which arrangements suit them.
QtObject {
    property real width: 1280
    property real height: 800
    required property bool leftHanded
    // How many buttons a round can offer, and how many the top bar has.
    required property int slots
    required property int topButtons
    required property int spots
    // Practice has no chips, so their room goes to the hand and to the coach.
    required property bool teaching
    // A replay and practice show a banner where the chips would be.
    property bool bannered: false
    // The coach has a place of its own, whether or not it is speaking.
    property bool coached: false
    // The shoe lasts, so a tray fills even where there is no furniture. The player may be counting it.
    property bool lastingShoe: false
    property bool counted: false

    // A low window has a felt of its own: the spot is at the side, and words go between the hands.
    readonly property bool low: height < 560
    readonly property bool veryLow: height < 380
    readonly property bool tall: !low && (width < 600 || width < height * 1.05)
    // Below this height, fingers get the least room that they need.
    readonly property bool snug: height < 640
    readonly property real leastRowWidth: {
        const forLargeText = Theme.textScale > 1 ? usualSize.width * unit * Theme.textScale : 0;
        return Math.max(slots > 4 ? 900 : 840, forLargeText);
    }
    // Buttons, chips and fields take one row where they can. Otherwise they take two, or three in a tall window.
    readonly property bool oneRow: !tall && width >= leastRowWidth && !(teaching && width < height * 1.3)
    // The furniture gives way to the cards in a small window. With large text, so does the print.
    readonly property bool largeText: Theme.textScale > 1.25
    readonly property int leastFurnishedHeight: tall ? 720 : 640
    readonly property bool furnished: {
        return width >= 640 * Theme.textScale && height >= leastFurnishedHeight * Theme.textScale && !largeText;
    }

    // Theme's sizes are given for a table of this size, and grow with the window.
    readonly property size usualSize: tall ? Qt.size(560, 1060) : Qt.size(1100, 780)
    readonly property real unit: Math.min(width / usualSize.width, height / usualSize.height)
    // The largest text size that the table has room for: 1 up to 800 by 560, and 2 from 1024 by 768.
    readonly property real mostTextScale: {
        const along = (Math.max(width, height) - 800) / (1024 - 800);
        const across = (Math.min(width, height) - 560) / (768 - 560);
        return 1 + Math.max(0, Math.min(1, along, across));
    }
    readonly property real centre: width / 2
    readonly property int margin: low ? 4 : Theme.gap

    // The coach stands in a column at the side of a felt that is wide enough.
    readonly property bool coachBeside: low ? teaching && oneRow : (coached || teaching) && !tall && width >= 760
    readonly property real sideCardShare: 0.25 + (Theme.textScale - 1) * 0.05
    readonly property int sideCardWidth: Math.max(236, Math.min(width * sideCardShare, Theme.type(345, 236)))
    readonly property real sideCardRoom: coachBeside ? sideCardWidth + margin * 2 : 0

    // A place given for a right-handed player, on the side where this player wants it.
    function mirrored(x: real, y: real, across: real, down: real): rect {
        return Qt.rect(Math.round(leftHanded ? width - x - across : x), Math.round(y), across, down);
    }

    function centred(y: real, across: real, down: real): rect {
        return Qt.rect(centre - across / 2, y, across, down);
    }
}
