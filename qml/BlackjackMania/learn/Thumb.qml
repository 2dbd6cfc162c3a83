import QtQuick
import "../controls"
import "../style"

// A rule of thumb, set off by a gold line.
Item {
    id: root

    property alias text: rule.text
    property alias size: rule.size

    width: parent.width
    height: rule.height
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: qsTr("Rule of thumb: %1").arg(text)

    Rectangle {
        width: 3
        height: parent.height
        color: Theme.brass
    }

    Paragraph {
        id: rule

        objectName: "rule-of-thumb"
        x: Theme.gap * 1.2
        width: root.width - x
        lineHeight: 1
        weight: 600
        color: Theme.gold
        Accessible.ignored: true
    }
}
