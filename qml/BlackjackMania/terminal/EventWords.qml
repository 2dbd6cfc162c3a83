pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge

QtObject {
    function names(): var {
        return {
            [LogKind.Start]: qsTr("Started"),
            [LogKind.BadEnd]: qsTr("The last run did not end well: a crash, a hang or a power cut"),
            [LogKind.LostScreen]: qsTr("Monitor lost"),
            [LogKind.Closed]: qsTr("Terminal closed"),
            [LogKind.Opened]: qsTr("Terminal opened"),
            [LogKind.Restart]: qsTr("Restart"),
            [LogKind.ShutDown]: qsTr("Shut down"),
            [LogKind.Fault]: qsTr("Fault"),
            [LogKind.WrongPin]: qsTr("Wrong PIN"),
            [LogKind.Menu]: qsTr("Menu opened"),
            [LogKind.Check]: qsTr("Journal checked"),
            [LogKind.Restored]: qsTr("Backup restored"),
            [LogKind.Reset]: qsTr("New journal"),
            [LogKind.Exit]: qsTr("Exit"),
            [LogKind.SetUp]: qsTr("Set-up finished"),
            [LogKind.Setting]: qsTr("Setting changed"),
            [LogKind.NewPin]: qsTr("New PIN"),
            [LogKind.ClockWrong]: qsTr("The clock seems wrong"),
            [LogKind.ClockSet]: qsTr("Clock set"),
            [LogKind.Touch]: qsTr("Touch calibrated"),
            [LogKind.Saved]: qsTr("Saved to a stick"),
            [LogKind.Loaded]: qsTr("Loaded from a stick"),
            [LogKind.Refused]: qsTr("A task failed"),
            [LogKind.Update]: qsTr("Update installed"),
            [LogKind.UpdateFailed]: qsTr("The update did not start, so the earlier version runs")
        };
    }
}
