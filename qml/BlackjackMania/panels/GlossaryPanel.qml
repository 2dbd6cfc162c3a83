import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"

Panel {
    required property Backend backend
    required property Pages pages

    title: qsTr("Words")

    ScrollArea {
        Glossary {}
    }
}
