import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// A rival's new stake on its spot, while the last round's cards still lie there for people to read.
Item {
    id: root

    required property SeatStanding row
    required property FeltLayout felt
    readonly property rect spot: felt.spotAt(row.seat)
    readonly property string text: Format.chips(row.stake)

    objectName: `seat-${row.seat + 1}-stake`
    x: spot.x
    y: spot.y
    width: spot.width
    height: spot.height

    ChipStack {
        x: root.width / 2
        y: root.height * 0.7
        chips: Array.from(root.row.stack)
        diameter: Math.min(root.felt.chipSize, root.height * 0.55)
        rise: 0.25
    }

    Plaque {
        x: Math.round((root.width - width) / 2)
        y: 2
        width: amount.width + height * 0.7
        height: Math.ceil(amount.height)
        radius: height / 2

        Label {
            id: amount

            anchors.centerIn: parent
            text: root.text
            size: root.felt.amountSize
            weight: 650
        }
    }
}
