import QtQuick
import "../style"

// The buttons, chips and fields under the rail. OneRow, TwoRows and ThreeRows say where they go.
QtObject {
    required property WindowShape shape
    readonly property int margin: shape.margin
    readonly property int chipCount: 5

    // A button's disc, and the width of its place in the row.
    property int button: Theme.px(70, shape.veryLow ? 48 : 54)
    readonly property int usualSlot: shape.slots > 4 ? Theme.px(92, 74) : Theme.px(100, 82)
    property int slot: usualSlot * Theme.textScale
    property int chipCell: Theme.px(68, 48)
    // The room between the buttons' captions and the foot of the window.
    property real underButtons

    // The longest caption is about this many times as wide as its letters are high.
    readonly property real captionShape: shape.slots > 4 ? 6.1 : 6.8
    readonly property int captionSize: Math.max(Theme.least, Math.min(Theme.small, slot / captionShape))
    readonly property int captionHeight: Math.round(captionSize * (shape.low ? 1.4 : 1.75))
    readonly property int buttonsHeight: button + captionHeight
    readonly property real buttonsWidth: slot * shape.slots
    readonly property real buttonsY: Math.round(shape.height - underButtons - buttonsHeight)
    readonly property rect buttons: shape.centred(buttonsY, buttonsWidth, buttonsHeight)
    readonly property int chipArrow: Theme.px(18, shape.snug ? 10 : 14)
    readonly property int chipsWidth: chipCell * chipCount
    readonly property int chipsHeight: chipCell + chipArrow
    readonly property int fieldsHeight: Theme.px(54, 48) * (1 + (Theme.textScale - 1) * 0.65)
    // The chips' row is also the banner's, whose three lines outgrow it with large text.
    readonly property int chipRow: Math.max(chipsHeight, Theme.textScale > 1 && shape.bannered ? Theme.small * 4.2 : 0)
    // The top of a button that stands on the rail.
    readonly property real railButtonY: buttonsY - Theme.touch - Theme.px(8, 8)
    readonly property real railButtonX: shape.centre + Theme.type(200, 150)

    property rect chips
    property rect fields
    // The top-up button stays well away from the moves.
    property point topUp
    // In the chips' place: a replay's or practice's title, or a notice that cards push aside.
    property rect banner
}
