pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../words"

// What the page for a USB stick says at each step.
QtObject {
    id: root

    required property Backend backend
    required property UsbStick stick
    readonly property ConfigWords configWords: ConfigWords {
        backend: root.backend
    }

    function task(kind: int): string {
        switch (kind) {
        case StickTask.Meters:
            return qsTr("Save the meters and the log");
        case StickTask.SaveSettings:
            return qsTr("Save the settings");
        case StickTask.BackUp:
            return qsTr("Back up the data");
        case StickTask.LoadSettings:
            return qsTr("Load settings");
        case StickTask.Logo:
            return qsTr("Load a logo");
        case StickTask.Restore:
            return qsTr("Restore a backup");
        }
        return qsTr("Install an update");
    }

    function offer(name: string): string {
        if (stick.task === StickTask.Update)
            return qsTr("Version %1").arg(name);
        return name || qsTr("The stick’s top folder");
    }

    function question(): string {
        if (stick.task === StickTask.Update)
            return qsTr("Install version %1 in place of %2? It takes a few minutes. The PIN, the meters and the settings stay.").arg(stick.chosen).arg(backend.version);
        if (stick.task === StickTask.LoadSettings)
            return qsTr("These settings will replace this terminal’s. It keeps any name that it has, its PIN and the way its picture is turned.");
        const counts = qsTr("Rounds in the backup: %1. Rounds here now: %2.");
        const effect = qsTr("The backup’s meters, rounds and log will replace this terminal’s, so back these up first if you may need them.");
        const filled = counts.arg(Format.number(stick.rounds, 0)).arg(Format.number(stick.ownRounds, 0));
        return [offer(stick.chosen), filled, effect].join("\n");
    }

    function success(): string {
        switch (stick.task) {
        case StickTask.Update:
            return qsTr("Version %1 is installed, and starts with the next restart.").arg(stick.chosen);
        case StickTask.Restore:
            if (stick.tookPin)
                return qsTr("The backup is restored, and its PIN now opens the menu. If you do not know that PIN, choose a new one now.");
            return qsTr("The backup is restored.");
        case StickTask.LoadSettings:
            return qsTr("The settings are loaded.");
        case StickTask.Logo:
            return qsTr("The logo is loaded.");
        }
        return [qsTr("Saved on the stick:"), ...stick.names].join("\n");
    }

    function nothingFound(): string {
        switch (stick.task) {
        case StickTask.Update:
            return qsTr("There is no update on the stick. Copy the .raucb file to its top folder, and keep the file’s name.");
        case StickTask.Restore:
            return qsTr("There is no backup on the stick. A backup is a folder that holds journal.sqlite3.");
        case StickTask.Logo:
            return qsTr("There is no PNG or JPEG picture in the stick’s top folder.");
        }
        return qsTr("There are no settings on the stick. Save them on another terminal first.");
    }

    function trouble(): string {
        switch (stick.trouble) {
        case StickTrouble.NoStick:
            return qsTr("No USB stick was found. Plug one in, wait a few seconds and try again.");
        case StickTrouble.SeveralSticks:
            return qsTr("More than one USB stick is plugged in. Leave only the one that you mean.");
        case StickTrouble.Unformatted:
            return qsTr("The stick is not formatted in a way that the terminal can read. Use another, or format it on a computer as FAT32 or exFAT.");
        case StickTrouble.ReadOnly:
            return qsTr("The stick is read-only. Unlock it if it has a switch, or use another.");
        case StickTrouble.Full:
            return qsTr("The stick is full. Free some space on it, or use another.");
        case StickTrouble.PulledOut:
            return qsTr("The stick was pulled out too soon, or it is faulty. Plug it in and try again.");
        case StickTrouble.DamagedUpdate:
            return qsTr("The update is damaged. Copy it to the stick again.");
        case StickTrouble.ForeignUpdate:
            return qsTr("The update is not signed by whoever built this terminal’s system.");
        case StickTrouble.OlderUpdate:
            return qsTr("The update is older than the version that runs now.");
        case StickTrouble.NothingFound:
            return nothingFound();
        case StickTrouble.BadSettings:
            return stick.mistake ? configWords.mistake(stick.mistake) : "";
        case StickTrouble.DamagedData:
            if (stick.task === StickTask.Restore)
                return qsTr("The backup is damaged. Choose another.");
            return qsTr("This terminal’s data is damaged. Check the journal in the menu.");
        case StickTrouble.NewerData:
            return qsTr("The data is from a newer version of the game. Install the update first.");
        }
        return qsTr("That did not work. The event log has the reason.");
    }
}
