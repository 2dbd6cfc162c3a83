import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Rules rules: backend.stage.felt.rules
    property bool keysFirst

    title: qsTr("Information")
    // Whoever opens it by a key is most likely looking for the others.
    Component.onCompleted: keysFirst = Input.byKeys

    ScrollArea {
        KeyList {
            visible: root.keysFirst
            backend: root.backend
        }

        HowToPlay {
            surrender: root.rules.surrender
        }

        Paragraph {
            text: qsTr("Get closer to 21 than the dealer without going over. Pictures count 10, an ace 1 or 11. A win pays 1:1. This is play money: nothing can be bought or won.")
        }

        RulesInFull {
            backend: root.backend
            bestReturn: root.pages.about.bestReturn
        }

        Section {
            title: qsTr("Words")

            Glossary {}
        }

        KeyList {
            visible: !root.keysFirst
            backend: root.backend
        }

        TextButton {
            objectName: "about"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("About and licences")
            onTriggered: root.backend.navigation.open(Page.About)
        }
    }
}
