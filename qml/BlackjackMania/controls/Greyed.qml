import QtQuick

// Stands in for a greyed control before a screen reader. Qt reports only a disabled item as such,
// and the control itself must stay enabled, so that a tap on it can say why.
Item {
    anchors.fill: parent
    enabled: false
}
