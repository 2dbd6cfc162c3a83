import QtQuick
import QtQuick.Templates as T
import "../style"

// A column that scrolls by touch, wheel and keys.
Item {
    property alias spacing: column.spacing
    readonly property alias contentHeight: column.height
    readonly property alias scrolled: view.contentY
    default property alias content: column.data

    function toTop(): void {
        view.contentY = 0;
    }

    function reveal(item: Item): void {
        column.forceLayout();
        bar.reveal(item);
    }

    width: parent.width
    height: parent.height - y
    focus: true
    Accessible.role: Accessible.Document
    Accessible.name: qsTr("Read with the down arrow")
    Keys.onPressed: event => bar.handle(event)

    Flickable {
        id: view

        objectName: "scroller"
        anchors.fill: parent
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: ScrollBar {
            id: bar

            view: view
        }

        Column {
            id: column

            width: view.width
            spacing: Theme.gap * 2
        }
    }
}
