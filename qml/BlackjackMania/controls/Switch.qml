import QtQuick
import QtQuick.Templates as T
import "../style"

T.Switch {
    id: root

    width: parent.width
    height: Math.max(Theme.touch, caption.contentHeight)
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checkable: true
    Accessible.checked: checked
    Accessible.onPressAction: click()
    Accessible.onToggleAction: click()
    Keys.onReturnPressed: event => event.isAutoRepeat || click()
    Keys.onEnterPressed: event => event.isAutoRepeat || click()

    contentItem: Item {
        Label {
            id: caption

            width: track.x - Theme.gap
            height: parent.height
            wrapMode: Text.WordWrap
            text: root.text
        }
    }

    indicator: Plaque {
        id: track

        x: root.width - width - 4
        y: (root.height - height) / 2
        width: Theme.px(62, 56)
        height: Theme.px(32, 30)
        radius: height / 2
        color: tap.down || root.down ? Theme.raised : root.checked ? Theme.go : Theme.well
        border.color: Theme.brass

        Rectangle {
            x: 3 + root.visualPosition * (track.width - width - 6)
            y: 3
            width: track.height - 6
            height: width
            radius: width / 2
            color: root.checked ? Theme.gold : Theme.idleText

            Drawing {
                anchors.centerIn: parent
                across: parent.width * 0.6
                name: root.checked ? "icons/yes" : "icons/no"
                ink: Theme.textOnGold
            }
        }
    }

    // Qt's switch follows one finger only, and takes a resting one for a tap.
    Tap {
        id: tap

        onTapped: root.click()
    }

    FocusRing {}
}
