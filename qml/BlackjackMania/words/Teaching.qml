pragma Singleton
import QtQuick

// What the coach and the lesson say now. They load on demand, and put their words here.
QtObject {
    property string notice
    property string spoken
    property bool picturedOnFelt
}
