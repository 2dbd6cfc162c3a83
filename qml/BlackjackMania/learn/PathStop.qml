import QtQuick
import "../controls"
import "../style"

// One stop on the course's path: a numbered stud on a line, and its name.
Pressable {
    id: root

    required property int number
    required property bool done
    property bool mastered: false
    required property bool next
    readonly property string standing: mastered ? qsTr("Mastered") : done ? qsTr("Done") : ""

    height: Math.max(Theme.touch, Math.max(name.height, stud.height) + Theme.gap)
    Accessible.description: standing

    Rectangle {
        anchors.fill: parent
        radius: Theme.gap
        visible: root.down
        color: Theme.raised
    }

    Rectangle {
        x: stud.x + stud.width / 2 - 1
        width: 2
        height: root.height
        color: root.done ? Theme.brass : Theme.hairline
    }

    Plaque {
        id: stud

        x: Theme.gap / 2
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.type(32, 30)
        height: width
        radius: width / 2
        color: root.mastered ? Theme.gold : root.done ? Theme.go : Theme.well
        border.color: root.next || root.done ? Theme.gold : Theme.darkBrass
        border.width: root.next ? 2 : 1

        Label {
            anchors.centerIn: parent
            visible: !tick.visible
            text: root.number
            size: Theme.small
            weight: 700
            color: root.next ? Theme.gold : Theme.quietText
        }

        Drawing {
            id: tick

            anchors.centerIn: parent
            across: stud.width * 0.6
            visible: root.done || root.mastered
            name: "icons/yes"
            ink: root.mastered ? Theme.textOnGold : Theme.text
        }
    }

    Paragraph {
        id: name

        x: stud.x + stud.width + Theme.gap * 1.2
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x
        text: root.mastered ? `${root.text} · ${root.standing}` : root.text
        lineHeight: 1
        weight: root.next ? 700 : 450
        color: root.next ? Theme.gold : Theme.text
        Accessible.ignored: true
    }
}
