pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Section {
    id: root

    required property Backend backend

    component KeyLine: Figure {
        width: keys.cell
    }

    component MoveKeys: KeyLine {
        required property list<int> moves

        name: Array.from(moves, move => Words.action(move)).join(" / ")
        text: Array.from(moves, move => Words.initial(move)).join(" / ")
    }

    title: qsTr("Keys")

    Columns {
        id: keys

        rowSpacing: Theme.gap * 0.6

        KeyLine {
            name: qsTr("Choose a chip")
            text: "1 – 5"
        }

        KeyLine {
            name: qsTr("Place the chip / Type a stake")
            text: qsTr("Space") + " / B"
        }

        KeyLine {
            name: qsTr("Choose one of three spots")
            text: qsTr("Left / right arrow")
        }

        KeyLine {
            name: Words.action(Action.Undo) + " / " + Words.action(Action.Clear)
            text: qsTr("Backspace / Delete")
        }

        KeyLine {
            name: Words.action(Action.Deal) + " / " + Words.action(Action.Repeat)
            text: qsTr("Enter") + " / R"
        }

        MoveKeys {
            moves: [Action.Hit, Action.Stand]
        }

        MoveKeys {
            moves: [Action.Double, Action.Split]
        }

        MoveKeys {
            visible: root.backend.stage.felt.rules.surrender
            moves: [Action.Surrender]
        }

        KeyLine {
            name: Words.action(Action.Yes) + " / " + Words.action(Action.No)
            text: qsTr("Y / N")
        }

        KeyLine {
            name: qsTr("Hint / Why?")
            text: "C / E"
        }

        KeyLine {
            name: qsTr("The count, where the shoe lasts")
            text: "O"
        }

        KeyLine {
            name: Words.action(Action.TopUp)
            text: "T"
        }

        KeyLine {
            name: qsTr("Tell a screen reader the table")
            text: "L"
        }

        KeyLine {
            name: qsTr("Information, settings, history, statistics, learn, tables")
            text: "F1 – F6"
        }

        KeyLine {
            name: qsTr("Step through a replay")
            text: qsTr("Left / Right")
        }

        KeyLine {
            name: qsTr("Larger / smaller text")
            text: qsTr("Ctrl + plus / minus")
        }

        KeyLine {
            name: qsTr("Next control / Close")
            text: qsTr("Tab / Esc")
        }

        KeyLine {
            visible: root.backend.can.mayQuit
            name: qsTr("Full screen")
            text: "F11"
        }
    }
}
