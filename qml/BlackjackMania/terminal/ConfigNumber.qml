pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge

DigitPrompt {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property ConfigEntry entry: desk.config.edited

    title: words.name(entry.key)
    longest: 10
    hasPoint: entry.editor === Editor.Decimal
    acceptable: desk.config.accepts(text)
    wrong: !acceptable && Number(text) > entry.most
    advice: {
        const range = qsTr("From %1 to %2.").arg(words.amount(entry.key, entry.least)).arg(words.amount(entry.key, entry.most));
        const off = entry.least || entry.key.endsWith("_volume") ? "" : qsTr("0 switches it off.");
        return [range, off, qsTr("Now: %1").arg(words.value(entry))].filter(Boolean).join(" ");
    }
    onAccepted: desk.config.finish(text)

    ConfigWords {
        id: words

        backend: root.backend
    }
}
