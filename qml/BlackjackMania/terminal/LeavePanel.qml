import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Most visits end here, so the question also tells how this one went.
Panel {
    id: root

    required property Backend backend
    required property Pages pages

    title: qsTr("End your visit?")
    wantedWidth: Theme.type(560, 440)
    wantedHeight: area.contentHeight + Theme.gap
    gist: `${figures.spoken} ${words.text}`.trim()

    body: ScrollArea {
        id: area

        spacing: Theme.gap * 1.5
        // The gist has told it all.
        Accessible.name: qsTr("Tab reaches the answers")

        VisitFigures {
            id: figures

            visible: counted
            statistics: root.pages.statistics
            inDetail: false
        }

        Paragraph {
            id: words

            objectName: "prompt"
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (root.backend.game.mode === Mode.Match)
                    return qsTr("Your match ends too, and your purse and history will be cleared from the table.");
                return qsTr("Your purse and history will be cleared from the table. An unfinished round is finished by declining insurance and standing.");
            }
            color: figures.counted ? Theme.quietText : Theme.text
        }
    }

    footer: [
        TextButton {
            objectName: "leave"
            width: parent.width
            text: qsTr("End visit")
            onTriggered: root.backend.kiosk.endVisit()
        },
        TextButton {
            objectName: "stay"
            width: parent.width
            text: qsTr("Stay")
            onTriggered: root.closed()
        }
    ]
}
