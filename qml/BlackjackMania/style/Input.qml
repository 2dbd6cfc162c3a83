pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Lets any control ask whether a finger was tapping or only resting. The window sets it.
QtObject {
    property Fingers fingers
}
