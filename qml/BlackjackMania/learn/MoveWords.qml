pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// Moves and hands in prose. The rule book's captions stay on the buttons.
QtObject {
    // It follows "better to".
    function verb(move: int): string {
        return {
            [Move.Hit]: qsTr("hit"),
            [Move.Stand]: qsTr("stand"),
            [Move.Double]: qsTr("double"),
            [Move.Split]: qsTr("split"),
            [Move.Surrender]: qsTr("surrender"),
            [Move.Yes]: qsTr("say yes"),
            [Move.No]: qsTr("say no")
        }[move] ?? "";
    }

    // It goes with "is better". A language may put it later in the sentence, in small letters.
    function subject(move: int): string {
        return {
            [Move.Hit]: qsTr("Hitting"),
            [Move.Stand]: qsTr("Standing"),
            [Move.Double]: qsTr("Doubling"),
            [Move.Split]: qsTr("Splitting"),
            [Move.Surrender]: qsTr("Surrendering"),
            [Move.Yes]: qsTr("Saying yes"),
            [Move.No]: qsTr("Saying no")
        }[move] ?? "";
    }

    function name(move: int): string {
        const words = verb(move);
        return words.charAt(0).toUpperCase() + words.slice(1);
    }

    function letter(move: int): string {
        return Words.initial({
            [Move.Hit]: Action.Hit,
            [Move.Stand]: Action.Stand,
            [Move.Double]: Action.Double,
            [Move.Split]: Action.Split,
            [Move.Surrender]: Action.Surrender
        }[move] ?? -1);
    }

    // A square of the chart: its move, and in a small letter what to do where that is not open.
    function letters(move: int, fallback: int): string {
        return letter(move) + letter(fallback).toLowerCase();
    }

    function square(move: int, fallback: int): string {
        return fallback < 0 ? name(move) : qsTr("%1, else %2").arg(name(move)).arg(verb(fallback));
    }

    function hand(kind: int, label: string): string {
        if (kind === HandKind.Pair)
            return qsTr("Pair %1").arg(label);
        return (kind === HandKind.Soft ? qsTr("Soft %1") : qsTr("Hard %1")).arg(label);
    }

    function kind(handKind: int): string {
        return {
            [HandKind.Hard]: qsTr("Hard totals"),
            [HandKind.Soft]: qsTr("Soft totals"),
            [HandKind.Pair]: qsTr("Pairs")
        }[handKind] ?? "";
    }
}
