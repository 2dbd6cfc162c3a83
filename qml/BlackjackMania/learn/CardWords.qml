pragma Singleton
import QtQuick

// Cards and chances as they are named within a sentence. Slovak needs a form for each case.
QtObject {
    function subject(rank: string): string {
        return {
            "2": qsTr("the dealer’s 2"),
            "3": qsTr("the dealer’s 3"),
            "4": qsTr("the dealer’s 4"),
            "5": qsTr("the dealer’s 5"),
            "6": qsTr("the dealer’s 6"),
            "7": qsTr("the dealer’s 7"),
            "8": qsTr("the dealer’s 8"),
            "9": qsTr("the dealer’s 9"),
            "10": qsTr("the dealer’s 10"),
            "J": qsTr("the dealer’s jack"),
            "Q": qsTr("the dealer’s queen"),
            "K": qsTr("the dealer’s king"),
            "A": qsTr("the dealer’s ace")
        }[rank] ?? "";
    }

    function against(rank: string): string {
        return {
            "2": qsTr("against a 2"),
            "3": qsTr("against a 3"),
            "4": qsTr("against a 4"),
            "5": qsTr("against a 5"),
            "6": qsTr("against a 6"),
            "7": qsTr("against a 7"),
            "8": qsTr("against an 8"),
            "9": qsTr("against a 9"),
            "10": qsTr("against a 10"),
            "J": qsTr("against a jack"),
            "Q": qsTr("against a queen"),
            "K": qsTr("against a king"),
            "A": qsTr("against an ace")
        }[rank] ?? "";
    }

    function holding(rank: string): string {
        return {
            "2": qsTr("with a weak 2"),
            "3": qsTr("with a weak 3"),
            "4": qsTr("with a weak 4"),
            "5": qsTr("with a weak 5"),
            "6": qsTr("with a weak 6"),
            "7": qsTr("with a strong 7"),
            "8": qsTr("with a strong 8"),
            "9": qsTr("with a strong 9"),
            "10": qsTr("with a strong 10"),
            "J": qsTr("with a strong jack"),
            "Q": qsTr("with a strong queen"),
            "K": qsTr("with a strong king"),
            "A": qsTr("with a strong ace")
        }[rank] ?? "";
    }

    function timesInTen(times: int): string {
        return {
            0: qsTr("hardly ever"),
            1: qsTr("about one time in ten"),
            2: qsTr("about two times in ten"),
            3: qsTr("about three times in ten"),
            4: qsTr("about four times in ten")
        }[times] ?? "";
    }

    // Fills in {card}, {against}, {with}, {times} and what `values` names, and starts each sentence with a capital.
    function filled(pattern: string, rank: string, times: int, values: var): string {
        const all = Object.assign({
            card: subject(rank),
            against: against(rank),
            "with": holding(rank),
            times: timesInTen(times)
        }, values);
        const text = pattern.replace(/\{(\w+)\}/g, (_, name) => all[name]);
        return text.replace(/(^|[.?] )(.)/g, (_, stop, letter) => stop + letter.toUpperCase());
    }

    function rank(points: int): string {
        return points === 1 ? "A" : String(points);
    }

    // Open cards in the chart's order, where the ace comes last: "2–6, 9 and A".
    function ranks(cards: list<int>): string {
        const runs = [];
        for (const card of cards) {
            const run = runs[runs.length - 1];
            if (run && run[run.length - 1] + 1 === card)
                run.push(card);
            else
                runs.push([card]);
        }
        const named = run => run.length > 2 ? `${run[0]}–${run[run.length - 1]}` : run.map(card => rank(card));
        const parts = runs.reduce((all, run) => all.concat(named(run)), []);
        const last = parts.pop() ?? "";
        return parts.length ? qsTr("%1 and %2").arg(parts.join(", ")).arg(last) : last;
    }
}
