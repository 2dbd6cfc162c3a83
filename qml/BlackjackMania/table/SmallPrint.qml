import QtQuick
import "../controls"
import "../style"

Label {
    size: Theme.small
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
