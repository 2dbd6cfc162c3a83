import QtQuick
import "../controls"
import "../style"

// The venue's own words, if it has any.
Paragraph {
    visible: text !== ""
    horizontalAlignment: Text.AlignHCenter
    size: Theme.type(15, 12)
    color: Theme.quietText
}
