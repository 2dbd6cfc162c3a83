pragma Singleton
import QtQuick

// What the coach and the lesson say now. They load on demand, and put their words here.
QtObject {
    property string notice
    // A hint or a verdict with its rule of thumb, for a screen reader.
    property string verdict
    property string spoken
}
