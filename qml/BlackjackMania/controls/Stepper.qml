import QtQuick
import "../style"
import "../words"

// A name, and a value between a minus and a plus.
Item {
    id: root

    property string name
    property string text
    property real valueWidth: Theme.body * 5

    signal stepped(int steps)

    component Step: RoundButton {
        anchors.verticalCenter: parent.verticalCenter
        tint: Theme.raised
    }

    function step(steps: int): void {
        stepped(steps);
        Speech.said(text);
    }

    width: parent.width
    height: Math.max(Theme.touch, caption.height, value.height)
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${name}: ${text}`

    Label {
        id: caption

        anchors.verticalCenter: parent.verticalCenter
        width: less.x - Theme.gap / 2
        wrapMode: Text.Wrap
        text: root.name
    }

    Step {
        id: less

        objectName: root.objectName + "-less"
        x: value.x - width
        icon: "minus"
        text: qsTr("%1: less than %2").arg(root.name).arg(root.text)
        onTriggered: root.step(-1)
    }

    Label {
        id: value

        x: more.x - width
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(root.valueWidth, implicitWidth)
        horizontalAlignment: Text.AlignHCenter
        text: root.text
        weight: 700
        color: Theme.gold
    }

    Step {
        id: more

        objectName: root.objectName + "-more"
        x: root.width - width - Theme.gap
        icon: "plus"
        text: qsTr("%1: more than %2").arg(root.name).arg(root.text)
        onTriggered: root.step(1)
    }
}
