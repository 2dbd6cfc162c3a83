pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

TextButton {
    width: (parent as ButtonPair)?.cell ?? 0
}
