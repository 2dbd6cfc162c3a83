import QtQuick
import "../controls"
import "../learn"

Panel {
    title: qsTr("Words")

    ScrollArea {
        Glossary {}
    }
}
