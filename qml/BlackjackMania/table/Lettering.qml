import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// The rules in gold along arcs, between the dealer's cards and the player's.
PlannedPicture {
    required property TableLayout layout
    required property Rules rules
    readonly property real size: layout.lettering.size
    // The arcs' ends rise above their middles.
    readonly property real headroom: size * 2.4
    // A short band's letters close up, to leave its end free for the insurance's chips.
    readonly property int bandTracking: Math.max(8, Math.min(42, (layout.lettering.bandWidth / size - 14.5) * 7))

    function line(text: string, baseline: real, scale: real, tracking: int, band: bool): var {
        const widest = Math.min(size * 24, layout.width * (layout.furnished ? 0.72 : 0.88));
        const room = Math.min(widest, layout.lettering.room(baseline - scale * 0.75, baseline - 1));
        return {
            text,
            band,
            y: headroom + size * baseline,
            size: Math.max(12, size * scale),
            width: band ? layout.lettering.bandWidth : room,
            tracking: layout.furnished ? tracking : 6,
            weight: 700
        };
    }

    x: Math.round(layout.centre - width / 2)
    y: Math.round(layout.lettering.y - headroom)
    width: Math.round(Math.min(layout.width, size * 27))
    height: Math.round(headroom + size * 3.7)
    visible: layout.lettering.shown
    painter: "lettering"
    plan: {
        const blackjackLine = line(RuleWords.blackjackPrint(rules), 0.95, 1.15, 17, false);
        const dealerLine = line(RuleWords.dealerPrint(rules), 1.85, 0.62, 18, false);
        const insuranceLine = line(qsTr("INSURANCE PAYS 2 TO 1"), 3.05, 0.66, bandTracking, true);
        return {
            arcCentreY: headroom - layout.lettering.radius,
            font: Theme.titleFont,
            gold: String(Theme.gold),
            lines: [blackjackLine, dealerLine, insuranceLine]
        };
    }
}
