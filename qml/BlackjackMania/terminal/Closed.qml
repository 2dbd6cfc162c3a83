pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Outside the opening hours the screen is black. A touch lights a notice for a moment.
FocusScope {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Attraction attraction: desk.attraction
    readonly property string opening: {
        if (attraction.opensAt === undefined)
            return qsTr("Please come again later.");
        const locale = Qt.locale(Format.localeName);
        const [now, then] = [attraction.now, attraction.opensAt].map(seconds => new Date(seconds * 1000));
        const midnight = date => new Date(date.getFullYear(), date.getMonth(), date.getDate());
        const days = Math.round((midnight(then) - midnight(now)) / 864e5);
        const time = then.toLocaleTimeString(locale, "H:mm");
        if (days < 2)
            return (days ? qsTr("We open tomorrow at %1.") : qsTr("We open today at %1.")).arg(time);
        const day = then.toLocaleDateString(locale, qsTr("d MMMM", "day and month"));
        return qsTr("We open on %1 at %2.").arg(day).arg(time);
    }

    objectName: "closed"
    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Closed")
    Keys.onPressed: attraction.wake()
    onOpeningChanged: if (attraction.isLit)
        Speech.said(opening)

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    Tap {
        onTapped: root.attraction.wake()
    }

    Column {
        anchors.centerIn: parent
        width: Math.min(root.width * 0.86, Theme.type(640, 420))
        visible: root.attraction.isLit
        spacing: Theme.gap * 1.5

        Title {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Closed")
            size: Theme.type(54, 32)
            fontSizeMode: Text.HorizontalFit
        }

        Paragraph {
            objectName: "opens-at"
            horizontalAlignment: Text.AlignHCenter
            text: root.opening
            size: Theme.large
        }

        VenueText {
            objectName: "contact"
            text: root.backend.venue.words.find(words => words.language === root.backend.preferences.language).contact
        }
    }
}
