pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Lets any control ask how the player is playing. The window sets it.
QtObject {
    property Fingers fingers
    property Reading reading
    // So that words and focus rings can suit the keyboard.
    readonly property bool byKeys: fingers?.byKeys ?? true
}
