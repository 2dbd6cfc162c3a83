import QtQuick
import "../style"

Grid {
    property string question
    readonly property list<TextButton> options: visibleChildren.filter(child => child instanceof TextButton)
    readonly property int visibleOptions: options.length
    readonly property int rowHeight: Math.max(0, ...Array.from(options, option => option.implicitHeight))
    // How many fit side by side with no word broken. A letter is about 0.6 of its size wide.
    readonly property int mostColumns: {
        const longestWord = option => Math.max(...option.text.split(" ").map(word => word.length)) * option.size * 0.6;
        const needed = Math.max(1, ...Array.from(options, longestWord));
        return Theme.textScale > 1 ? Math.floor(width / (needed + Theme.gap)) : visibleOptions;
    }
    readonly property int cell: Math.floor((width - spacing * (columns - 1)) / columns)

    spacing: 4
    Keys.onPressed: event => Steps.sideways(event, Array.from(options).filter(option => option.activeFocusOnTab))
}
