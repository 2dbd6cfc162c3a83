import QtQuick

// Where everything goes that depends only on the window. HandsLayout places the cards.
WindowShape {
    id: root

    required property size size
    // A new size passes through dozens of half-made layouts. What is costly can wait for the last.
    property bool changing: false

    readonly property ControlRows rows: tall ? threeRows : oneRow ? singleRow : twoRows
    readonly property FeltLayout felt: low ? lowFelt : tall ? tallFelt : wideFelt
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

    readonly property ControlRows singleRow: OneRow {
        shape: root
    }
    readonly property ControlRows twoRows: TwoRows {
        shape: root
    }
    readonly property ControlRows threeRows: ThreeRows {
        shape: root
    }
    readonly property FeltLayout wideFelt: WideFelt {
        shape: root
        header: root.header
        rows: root.rows
    }
    readonly property FeltLayout tallFelt: TallFelt {
        shape: root
        header: root.header
        rows: root.rows
    }
    readonly property FeltLayout lowFelt: LowFelt {
        shape: root
        header: root.header
        rows: root.rows
    }

    onSizeChanged: {
        changing = true;
        width = size.width;
        height = size.height;
        changing = false;
    }
}
