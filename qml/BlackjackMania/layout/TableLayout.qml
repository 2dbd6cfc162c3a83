pragma ComponentBehavior: Bound
import QtQuick

// Where everything goes that depends only on the window. HandsLayout places the cards.
WindowShape {
    id: root

    required property size size
    // A new size passes through dozens of half-made layouts. What is costly can wait for the last.
    property bool changing: false

    readonly property ControlRows rows: made(tall ? threeRows : oneRow ? singleRow : twoRows) as ControlRows
    readonly property FeltLayout felt: made(low ? lowFelt : tall ? tallFelt : wideFelt) as FeltLayout
    readonly property HeaderLayout header: HeaderLayout {
        shape: root
    }
    readonly property PrintLayout lettering: PrintLayout {
        shape: root
        felt: root.felt
    }

    // What most of the scene asks for.
    readonly property rect controls: rows.buttons
    readonly property rect fields: rows.fields
    readonly property rect banner: rows.banner
    readonly property rect notice: felt.notice
    // No card, chip, amount, button or furniture enters it while `coached` or `teaching` is set.
    readonly property rect coach: felt.coach
    readonly property bool coachSharesNotice: !coachBeside && !felt.hasBand
    // Where the dealer's place is narrow, the lesson's invitation takes the place of the player's cards.
    readonly property bool invitesAtFoot: low || tall && furnished
    readonly property real topBarBottom: header.barBottom
    readonly property int cardHeight: felt.cardHeight
    readonly property real chipSize: felt.chipSize
    readonly property point tray: felt.tray

    readonly property Component singleRow: OneRow {
        shape: root
    }
    readonly property Component twoRows: TwoRows {
        shape: root
    }
    readonly property Component threeRows: ThreeRows {
        shape: root
    }
    readonly property Component wideFelt: WideFelt {
        shape: root
        header: root.header
        rows: root.rows
    }
    readonly property Component tallFelt: TallFelt {
        shape: root
        header: root.header
        rows: root.rows
    }
    readonly property Component lowFelt: LowFelt {
        shape: root
        header: root.header
        rows: root.rows
    }

    readonly property var arrangements: new Map()

    // Most windows only ever need one of each, and the others would slow the start.
    function made(arrangement: Component): QtObject {
        if (!arrangements.has(arrangement))
            arrangements.set(arrangement, arrangement.createObject(root));
        return arrangements.get(arrangement);
    }

    onSizeChanged: {
        changing = true;
        width = size.width;
        height = size.height;
        changing = false;
    }
}
