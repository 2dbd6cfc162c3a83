pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../words"

// The words for the keys of the configuration, for their values, and for a mistake in its file.
QtObject {
    required property Backend backend

    function name(key: string): string {
        const [section, code] = key.split(".");
        const language = backend.languages.find(language => language.code === code)?.name;
        if (language)
            return (section === "welcome" ? qsTr("Welcome text") : qsTr("Contact")) + ` (${language})`;
        return {
            "name": qsTr("Terminal’s name"),
            "logo": qsTr("Logo"),
            "language": qsTr("Language"),
            "show_cursor": qsTr("Show the mouse pointer"),
            "table": qsTr("Table"),
            "starting_purse": qsTr("Starting purse"),
            "top_up": qsTr("Visitors may add play money"),
            "coach": qsTr("Coach, chart and practice"),
            "matches": qsTr("Matches"),
            "match_board": qsTr("Show the best matches between visits"),
            "visit_minutes": qsTr("Longest visit"),
            "idle_seconds": qsTr("Time until “Still there?”"),
            "min_round_seconds": qsTr("Minimum time between deals"),
            "settings.sound": qsTr("Sound effects"),
            "settings.voice": qsTr("Voice"),
            "settings.music": qsTr("Music"),
            "settings.sound_volume": qsTr("Volume: %1").arg(qsTr("Sound effects")),
            "settings.voice_volume": qsTr("Volume: %1").arg(qsTr("Voice")),
            "settings.music_volume": qsTr("Volume: %1").arg(qsTr("Music")),
            "settings.speed": qsTr("Speed"),
            "settings.effects": qsTr("Graphic effects"),
            "settings.coach": qsTr("Coach"),
            "settings.stand_on_21": qsTr("Stand on 21 automatically"),
            "settings.large_deck": qsTr("Large four-colour cards"),
            "settings.left_handed": qsTr("Left-handed controls"),
            "settings.reduced_motion": qsTr("Reduced motion"),
            "settings.text_size": qsTr("Text size"),
            "settings.reminder_minutes": qsTr("Time reminder")
        }[key] ?? key;
    }

    function choice(key: string, value: string, place: int): string {
        if (key === "language" && value)
            return backend.languages.find(language => language.code === value).name;
        if (key === "table")
            return RuleWords.name(place);
        return {
            "": qsTr("Automatic"),
            "high": qsTr("High"),
            "low": qsTr("Low"),
            "normal": qsTr("Normal"),
            "fast": qsTr("Fast"),
            "instant": qsTr("Instant"),
            "off": qsTr("Off", "the coach"),
            "mistakes": qsTr("After a mistake"),
            "always": qsTr("Always show values")
        }[value] ?? value;
    }

    function amount(key: string, figure: real): string {
        if (key === "starting_purse")
            return Format.money(Math.round(figure * 100));
        if (key.endsWith("_minutes"))
            return qsTr("%1 min").arg(Format.number(figure, 0));
        if (key.endsWith("_seconds"))
            return qsTr("%1 s").arg(Format.number(figure, Number.isInteger(figure) ? 0 : 2));
        return Format.percent(figure / 100, 0);
    }

    function value(entry: ConfigEntry): string {
        if (entry.editor === Editor.Text) {
            const beginning = entry.value.replace(/\n/g, " ").replace(/^(.{20,}?)[.,]? .{9,}$/, "$1…");
            return beginning || qsTr("None", "no text or logo");
        }
        const figure = Number(entry.value);
        return figure || entry.key.endsWith("_volume") ? amount(entry.key, figure) : qsTr("Off");
    }

    function mistake(found: ConfigMistake): string {
        const place = qsTr("Line %1 of terminal.toml has a mistake: %2").arg(found.line).arg(found.quote) + "\n";
        switch (found.flaw) {
        case Flaw.Syntax:
            return place + qsTr("Write key = value, with words in straight quotes, as in top_up = \"no\".");
        case Flaw.Twice:
            return place + qsTr("That key is already set higher up.");
        case Flaw.Key:
            return place + qsTr("There is no such key.");
        case Flaw.Value:
            return place + qsTr("That value is not allowed here.");
        case Flaw.Logo:
            const rule = qsTr("The logo must be an undamaged PNG or JPEG file of at most 2 MB and 4096 pixels a side.");
            return found.line ? place + rule : rule;
        case Flaw.TimeZone:
            return qsTr("The file time-zone.txt does not name a time zone, such as Europe/Bratislava.");
        case Flaw.Pin:
            return qsTr("The file pin.txt could not be used. A PIN is 4 to 12 digits.");
        }
        return qsTr("The file terminal.toml is missing, is there twice, or is not plain text of at most 64 KB.");
    }
}
