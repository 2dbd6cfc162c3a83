pragma Singleton
import QtQuick

// Every animation's duration, in milliseconds. The pauses between steps are in playback/step.py.
QtObject {
    property real pace: 1
    property bool reduced: false
    property bool highEffects: false

    // Reduced motion keeps the pauses, so that a round can still be followed, and drops the travel.
    readonly property real travel: reduced ? 0 : pace
    readonly property bool moving: travel > 0
    readonly property bool effects: highEffects && moving

    readonly property int slide: 340 * travel
    readonly property int shift: 260 * travel
    readonly property int flip: 320 * travel
    readonly property int peek: 420 * travel
    readonly property int sweep: 250 * travel
    readonly property int shuffle: 280 * travel
    readonly property int reshuffle: 1500 * travel
    readonly property int toss: 220 * travel
    readonly property int flight: 360 * travel
    readonly property int count: 300 * travel
    readonly property int stamp: 240 * travel
    readonly property int pulse: 480 * travel
    readonly property int celebration: 900 * travel
    readonly property int fade: 160 * travel
    readonly property int tipDelay: 450
}
