pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../words"

DigitPrompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property OpeningHours hours: desk.hours
    readonly property bool asksHours: hours.question === HoursQuestion.Hours
    readonly property bool isYearly: hours.question === HoursQuestion.YearlyDates
    // The second half may be left out.
    readonly property bool whole: [longest / 2, longest].includes(digits.length)

    title: {
        if (!asksHours)
            return isYearly ? qsTr("Add a yearly date") : qsTr("Add a date");
        return hours.day < 7 ? Qt.locale(Format.localeName).standaloneDayName((hours.day + 1) % 7) : qsTr("Every day");
    }
    mask: asksHours ? "__:__–__:__, __:__–__:__" : isYearly ? "__.__. – __.__." : "__.__.____ – __.__.____"
    acceptable: whole && hours.accepts(text)
    wrong: whole && !acceptable
    advice: {
        if (wrong && asksHours)
            return qsTr("Those hours do not work. Use times from 00:00 to 24:00, with the earlier hours first.");
        if (wrong)
            return qsTr("That day is not in the calendar, or the last day comes before the first.");
        if (asksHours)
            return qsTr("From and until, such as 08:00–22:00. Fill in the second half only if there is a break.");
        if (isYearly)
            return qsTr("Day and month, such as 24.12. For several days, add the last one too.");
        return qsTr("Day, month and year. For several days, add the last one too.");
    }
    onAccepted: hours.finish(text)

    footer: ButtonPair {
        visible: root.asksHours

        PairButton {
            objectName: "hours-always"
            text: qsTr("Open all day")
            onTriggered: root.hours.finish("0:00-24:00")
        }

        PairButton {
            objectName: "closed-all-day"
            available: root.hours.accepts("")
            text: qsTr("Closed all day")
            onTriggered: root.hours.finish("")
        }
    }
}
