import QtQuick
import "../controls"
import "../style"

Wandering {
    objectName: "out-of-service"
    Accessible.name: qsTr("Out of service")

    Title {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Out of service")
        size: Theme.px(44, 28)
        fontSizeMode: Text.HorizontalFit
    }

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Please call the operator.")
        size: Theme.large
    }
}
