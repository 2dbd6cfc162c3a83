pragma Singleton
import QtQuick

// What the table needs to know of a match. The match's own controls fill it in.
QtObject {
    // For each spot from the left, whose it is. Empty outside a match.
    property list<string> names
    property bool isLastRound: false
    // Such as "3/20".
    property string round
    // The round and the standings, for a screen reader.
    property string spoken
}
