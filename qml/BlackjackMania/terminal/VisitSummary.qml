import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// For a visitor whose money or time has run out.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property string reason: {
        if (backend.kiosk.ending === Ending.Money)
            return qsTr("Your play money has run out.");
        return qsTr("Your time is up.");
    }

    objectName: "summary"
    title: qsTr("Thanks for playing")
    closable: false
    wantedWidth: low ? Theme.type(900, 760) : Theme.type(580, 460)
    wantedHeight: area.contentHeight + Theme.gap
    gist: figures.spoken

    body: ScrollArea {
        id: area

        spacing: Theme.gap

        VisitFigures {
            id: figures

            columns: root.low && counted && width > 520 ? 2 : 1
            statistics: root.pages.statistics
            reason: root.reason
        }

        VenueText {
            objectName: "contact"
            text: root.backend.venue.words.find(words => words.language === root.backend.preferences.language).contact
        }
    }

    footer: TextButton {
        objectName: "summary-done"
        width: parent.width
        lit: true
        text: qsTr("Finish")
        onTriggered: root.backend.kiosk.endVisit()
    }
}
