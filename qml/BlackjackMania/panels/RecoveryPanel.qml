import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

Prompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Recovery backup: pages.recovery

    closable: backend.can.hasVisits
    title: qsTr("Damaged data")
    text: {
        const damage = qsTr("The saved game is damaged, so play has stopped. Whichever you choose, the damaged file is kept. Settings and limits go back with the purse, so check them.");
        if (!backup.found)
            return `${damage}\n\n` + qsTr("There is no usable backup.");
        const latest = qsTr("The latest backup is from %1, with %Ln round(s) and a purse of %2.", "", backup.rounds);
        return `${damage}\n\n` + latest.arg(Format.time(backup.time)).arg(Format.money(backup.purse));
    }

    TextButton {
        objectName: "restore"
        width: parent.width
        visible: root.backup.found
        lit: true
        text: qsTr("Restore the backup")
        onTriggered: root.backup.recover(true)
    }

    TextButton {
        objectName: "start-afresh"
        width: parent.width
        text: qsTr("Start with a new purse")
        onTriggered: root.backup.recover(false)
    }

    TextButton {
        objectName: "players"
        width: parent.width
        visible: root.backend.can.hasPlayers
        text: qsTr("Players and backups")
        onTriggered: root.backend.navigation.open(Page.Players)
    }
}
