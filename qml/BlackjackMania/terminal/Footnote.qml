pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"

Paragraph {
    size: Theme.small
    color: Theme.quietText
}
