import QtQuick
import BlackjackMania.Bridge
import "../words"

// The table's keys. The information screen lists them, and gui/keys.py evens out the layouts.
QtObject {
    required property Backend backend
    readonly property Game game: backend.game
    readonly property list<int> moves: [Action.Hit, Action.Stand, Action.Double, Action.Split, Action.Surrender]

    signal askedToRead
    signal askedForCount
    signal askedForSpot(int spot)

    function action(event: KeyEvent): int {
        // During a round, the chart's letters come first: in Slovak R is Split there.
        const shown = moves.find(move => Words.initial(move).charCodeAt(0) === event.key);
        if (shown !== undefined && game.offered !== Phase.Betting)
            return shown;
        if (event.text === "+" && game.broke)
            return Action.TopUp;
        return {
            [Qt.Key_H]: Action.Hit,
            [Qt.Key_S]: Action.Stand,
            [Qt.Key_D]: Action.Double,
            [Qt.Key_P]: Action.Split,
            [Qt.Key_U]: Action.Surrender,
            [Qt.Key_Y]: Action.Yes,
            [Qt.Key_A]: Action.Yes,
            [Qt.Key_N]: Action.No,
            [Qt.Key_R]: Action.Repeat,
            [Qt.Key_T]: Action.TopUp,
            [Qt.Key_Return]: Action.Deal,
            [Qt.Key_Enter]: Action.Deal,
            [Qt.Key_Backspace]: Action.Undo,
            [Qt.Key_Delete]: Action.Clear
        }[event.key] ?? shown ?? -1;
    }

    function page(event: KeyEvent): int {
        return {
            [Qt.Key_B]: Page.StakePad,
            [Qt.Key_F1]: Page.Info,
            [Qt.Key_I]: Page.Info,
            [Qt.Key_F2]: Page.Settings,
            [Qt.Key_F3]: Page.History,
            [Qt.Key_F4]: Page.Statistics,
            [Qt.Key_F5]: Page.Learn,
            [Qt.Key_F6]: Page.Lobby
        }[event.key] ?? -1;
    }

    function handle(event: KeyEvent): void {
        if (event.isAutoRepeat || event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return;
        event.accepted = true;
        if (action(event) >= 0)
            game.act(action(event));
        else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_5)
            backend.staking.select(backend.staking.chips[event.key - Qt.Key_1]);
        else if (event.key === Qt.Key_Plus) // As on a Slovak keyboard, where it is the 1.
            backend.staking.select(backend.staking.chips[0]);
        else if (page(event) >= 0)
            backend.navigation.open(page(event));
        else if (event.key === Qt.Key_Space)
            backend.staking.place(backend.staking.spot);
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            askedForSpot(backend.staking.spot + (event.key === Qt.Key_Left ? -1 : 1));
        else if (event.key === Qt.Key_C)
            backend.coach.hint();
        else if (event.key === Qt.Key_E)
            backend.coach.explain();
        else if (event.key === Qt.Key_O)
            askedForCount();
        else if (event.key === Qt.Key_L)
            askedToRead();
        else
            event.accepted = false;
    }
}
