pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge

DigitPrompt {
    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk

    title: qsTr("Date and time")
    mask: "__.__.____ __:__"
    acceptable: digits.length === longest && desk.equipment.isTime(text)
    wrong: digits.length === longest && !acceptable
    advice: {
        if (wrong)
            return qsTr("That cannot be today’s date and time.");
        return qsTr("Day, month, year, hour and minute, as on your own watch.");
    }
    onAccepted: desk.equipment.setClock(text)
}
