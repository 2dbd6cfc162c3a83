pragma Singleton
import QtQuick

// Anything in the scene can have a screen reader told something. Announcer.qml puts it in order.
QtObject {
    // It follows the news of the table.
    signal said(string words)
    // It is news of the table, and keeps its place among the rest of that.
    signal narrated(string words)
    // It comes before that news, as the title of an exercise does.
    signal introduced(string words)

    // Ends the words as a sentence, so that a voice pauses after them.
    function sentence(words: string): string {
        return !words || /[.!?:…][”“]?\s*$/.test(words) ? words : words + ".";
    }

    function joined(parts: list<string>): string {
        return Array.from(parts).filter(Boolean).map(sentence).join(" ");
    }
}
