import QtQuick
import "../controls"
import "../layout"
import "../style"

PlannedPicture {
    required property TableLayout layout
    required property list<color> colours

    width: layout.width
    height: layout.height
    painter: "felt"
    plan: Art.feltPlan(colours, layout.felt.railY, layout.felt.railRise, layout.felt.railThickness)
}
