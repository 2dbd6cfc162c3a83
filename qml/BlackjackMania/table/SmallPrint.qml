import QtQuick
import "../controls"
import "../style"

Label {
    size: Theme.small
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: text
}
