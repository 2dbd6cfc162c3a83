import QtQuick

Grid {
    property string question
    readonly property int visibleOptions: visibleChildren.filter(child => child instanceof TextButton).length
    readonly property int cell: Math.floor((width - spacing * (columns - 1)) / columns)

    spacing: 4
}
