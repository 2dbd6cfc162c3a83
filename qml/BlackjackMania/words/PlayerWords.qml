pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// About players, their names and their backups.
QtObject {
    function standing(player: PlayerEntry): string {
        if (!player.readable)
            return qsTr("The data cannot be read");
        const parts = [Format.money(player.purse), qsTr("%Ln round(s)", "", player.rounds)];
        return parts.concat(player.inRound ? [qsTr("one unfinished")] : []).join(" · ");
    }

    function nameAdvice(fault: int, length: int, longest: int): string {
        switch (fault) {
        case NameFault.Empty:
        case NameFault.TooLong:
            return qsTr("A name of up to %1 characters").arg(longest);
        case NameFault.NotText:
            return qsTr("One of the characters is not text");
        case NameFault.Taken:
            return qsTr("A player has that name already");
        }
        return `${length} / ${longest}`;
    }

    function message(notices: Notices): string {
        switch (notices.notice) {
        case Notice.PlayerSeated:
            return qsTr("%1 is playing. Change players in Settings.").arg(notices.detail);
        case Notice.PlayerResumed:
            return qsTr("%1 is playing. Your unfinished round is back.").arg(notices.detail);
        case Notice.PlayerBusy:
            return qsTr("That player’s data is in use in another window.");
        case Notice.PlayerTooNew:
            return qsTr("That data is from a newer version of the game. Update the game.");
        case Notice.NameTaken:
            return qsTr("A player has that name already");
        case Notice.SetAside:
            return qsTr("The old data is set aside. Bring it back in Settings, under Players.");
        case Notice.BroughtBack:
            return qsTr("%1 is among the players again.").arg(notices.detail);
        case Notice.ValueSetAside:
            return qsTr("Some saved settings or progress could not be read and were set aside. Your purse and rounds are safe.");
        case Notice.DataFolder:
            return qsTr("The data is in %1").arg(notices.detail);
        case Notice.NotBackedUp:
            return qsTr("The saved game is damaged, so no backup was made.");
        case Notice.BackupUnreadable:
            return qsTr("That file cannot be read.");
        case Notice.BackupForeign:
            return qsTr("That file is not a Blackjack Mania backup.");
        case Notice.BackupCut:
            return qsTr("That backup is cut short. Copy it again.");
        case Notice.BackupNewer:
            return qsTr("That backup is from a newer version of the game. Update the game.");
        case Notice.BackupTooLarge:
            return qsTr("Too large: a backup holds at most %1 GB.").arg(notices.detail);
        case Notice.BackupDamaged:
            return qsTr("That backup is damaged, so nothing was restored.");
        }
        return "";
    }
}
