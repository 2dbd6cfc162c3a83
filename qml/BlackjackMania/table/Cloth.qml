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
    plan: Art.feltPlan(colours, layout.railY, layout.railRise, layout.railThickness)
}
