pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../words"

DigitPrompt {
    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Equipment equipment: desk.equipment

    title: qsTr("New PIN")
    secret: true
    longest: equipment.longestPin
    acceptable: digits.length >= equipment.shortestPin
    wrong: equipment.pinsDiffered && digits === ""
    advice: {
        if (equipment.repeatsPin)
            return qsTr("Enter the same PIN again.");
        if (equipment.pinsDiffered)
            return qsTr("The two PINs differed. Start again.");
        return qsTr("Choose %1 to %2 digits.").arg(equipment.shortestPin).arg(longest);
    }
    onAccepted: {
        const pin = digits;
        digits = "";
        Speech.said(equipment.repeatsPin ? "" : qsTr("Enter the same PIN again."));
        equipment.enterPin(pin);
    }
}
