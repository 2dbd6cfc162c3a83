pragma Singleton
import QtQuick

// Amounts, numbers and times in the current language.
QtObject {
    // Set by the window.
    property string localeName: "C"
    // A match is on the table, and its chips are not money.
    property bool inChips: false
    readonly property string decimalPoint: Qt.locale(localeName).decimalPoint

    function number(value: real, decimals: int): string {
        return (value < 0 ? "−" : "") + Math.abs(value).toLocaleString(Qt.locale(localeName), "f", decimals);
    }

    function euros(figures: string): string {
        return qsTr("€%1").arg(figures);
    }

    // The locale's own currency form puts a Slovak loss in brackets.
    function money(cents: real): string {
        return (cents < 0 ? "−" : "") + euros(number(Math.abs(cents) / 100, 2));
    }

    // A short form for a narrow place, such as "12.3k". It rounds down.
    function shortMoney(cents: real): string {
        if (inChips)
            return number(Math.floor(cents / 100), 0);
        if (cents < 1e7)
            return euros(number(Math.floor(cents / 100), 0));
        const units = [[1e11, qsTr("%1bn", "billion")], [1e8, qsTr("%1m", "million")]];
        const [size, words] = units.find(unit => cents >= unit[0]) ?? [1e5, qsTr("%1k", "thousand")];
        const short = cents / size;
        return euros(words.arg(short < 10 ? number(Math.floor(short * 10) / 10, 1) : number(Math.floor(short), 0)));
    }

    function result(cents: real): string {
        return (cents > 0 ? "+" : "") + money(cents);
    }

    // Match chips, with decimals only where there are any.
    // A count, such as "+3", "0" or "−2".
    function signed(count: real): string {
        return (count > 0 ? "+" : "") + number(count, 0);
    }

    // To two figures, for an estimate.
    function rounded(value: real): real {
        return Number(value.toPrecision(2));
    }

    function roughly(cents: real): string {
        return (cents < 0 ? "−" : "+") + euros(number(rounded(Math.abs(cents) / 100), 0));
    }

    function chips(cents: real): string {
        return number(cents / 100, cents % 100 ? 2 : 0);
    }

    // An amount in whatever the table is being played for.
    function onTable(cents: real): string {
        return inChips ? chips(cents) : money(cents);
    }

    function resultOnTable(cents: real): string {
        return (cents > 0 ? "+" : "") + onTable(cents);
    }

    function percent(share: real, decimals: int): string {
        return qsTr("%1%").arg(number(share * 100, decimals));
    }

    function time(seconds: real): string {
        return new Date(seconds * 1000).toLocaleString(Qt.locale(localeName), qsTr("d MMM yyyy, HH:mm"));
    }
}
