pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// What needs the operator, at the top of the menu, each with its remedy.
Column {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Configuring config: desk.config
    readonly property bool clockWrong: backend.venue.clockWrong
    readonly property bool misconfigured: backend.venue.problem !== ""
    readonly property bool outOfService: backend.kiosk.service === Service.OutOfService
    readonly property bool unusable: outOfService && config.serves && !pages.tools.damaged

    component Warning: Paragraph {
        color: Theme.loss
    }

    width: parent.width
    visible: clockWrong || misconfigured || unusable || desk.equipment.updateFailed
    spacing: Theme.gap

    ConfigWords {
        id: words

        backend: root.backend
    }

    Warning {
        objectName: "unusable"
        visible: root.unusable
        text: qsTr("The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.")
    }

    Warning {
        objectName: "config-mistake"
        visible: root.misconfigured
        text: {
            const reason = root.config.mistake ? words.mistake(root.config.mistake) : root.backend.venue.problem;
            return root.config.serves ? `${reason}\n${qsTr("Meanwhile the last good settings apply.")}` : reason;
        }
    }

    TextButton {
        objectName: "keep-last-good"
        width: parent.width
        visible: root.misconfigured && ![Flaw.TimeZone, Flaw.Pin].includes(root.config.mistake?.flaw)
        text: root.config.serves ? qsTr("Keep the last good settings") : qsTr("Go on without the mistakes")
        onTriggered: root.config.keepLastGood()
    }

    Warning {
        objectName: "clock-warning"
        visible: root.clockWrong
        text: qsTr("The clock says %1, which seems wrong. Its battery may be dead. Until it is set, rounds get wrong dates and the opening hours are ignored.").arg(Format.time(root.pages.tools.time))
    }

    ButtonPair {
        visible: root.clockWrong

        PairButton {
            objectName: "set-clock"
            visible: root.desk.equipment.hasMachine
            lit: true
            text: qsTr("Set the clock")
            onTriggered: root.backend.navigation.open(Page.Clock)
        }

        PairButton {
            objectName: "trust-clock"
            text: qsTr("The clock is right")
            onTriggered: root.desk.equipment.trustClock()
        }
    }

    Warning {
        objectName: "update-failed"
        visible: root.desk.equipment.updateFailed
        text: qsTr("The latest update did not start, so the terminal went back to version %1. Install it again, or wait for a newer one.").arg(root.backend.version)
    }
}
