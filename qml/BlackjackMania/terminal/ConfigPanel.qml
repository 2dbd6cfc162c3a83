pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Each change is saved to the configuration's file at once.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Configuring config: desk.config
    readonly property string logo: config.entries.find(entry => entry.key === "logo").value
    readonly property bool hasCoach: backend.can.hasCoach
    // The keys of the open tab, in two columns.
    readonly property list<var> keys: {
        const each = key => backend.languages.map(language => `${key}.${language.code}`);
        const presets = names => names.map(name => "settings." + name);
        if (config.tab === ConfigTab.Venue)
            return [["name", ...each("welcome"), ...each("contact")], ["language", "show_cursor"]];
        if (config.tab === ConfigTab.Visits) {
            const amounts = ["starting_purse", "visit_minutes", "idle_seconds", "min_round_seconds"];
            return [["table", ...amounts], ["top_up", "coach", "matches", "match_board"]];
        }
        const sound = ["sound", "sound_volume", "voice", "voice_volume", "music", "music_volume"];
        const play = ["speed", "effects", ...(hasCoach ? ["coach"] : []), "stand_on_21"];
        const sight = ["large_deck", "left_handed", "reduced_motion"];
        return [presets([...sound, "text_size", "reminder_minutes"]), presets([...play, ...sight])];
    }

    // After a page of its own, the value that it changed comes back into view.
    function revealEdited(): void {
        const place = keys[0].indexOf(config.edited.key);
        if (place >= 0)
            area.reveal(first.itemAt(place));
    }

    component ConfigTabOption: Option {
        required property int tab

        lit: root.config.tab === tab
        onTriggered: {
            root.config.turnTo(tab);
            area.toTop();
        }
    }

    component Controls: Repeater {
        ConfigControl {
            config: root.config
            words: configWords
        }
    }

    title: qsTr("Terminal settings")
    // The same for every tab, so that the tabs stay under the finger.
    wantedHeight: columns.columns > 1 ? Theme.type(620, 600) : Infinity
    Component.onCompleted: Qt.callLater(revealEdited)

    ConfigWords {
        id: configWords

        backend: root.backend
    }

    Choice {
        id: tabs

        ConfigTabOption {
            objectName: "tab-venue"
            tab: ConfigTab.Venue
            text: qsTr("Venue")
        }

        ConfigTabOption {
            objectName: "tab-visits"
            tab: ConfigTab.Visits
            text: qsTr("Visits")
        }

        ConfigTabOption {
            objectName: "tab-presets"
            tab: ConfigTab.Presets
            text: qsTr("Presets")
        }
    }

    ScrollArea {
        id: area

        y: tabs.height + Theme.gap
        spacing: Theme.gap

        Footnote {
            text: {
                if (root.config.tab === ConfigTab.Venue)
                    return qsTr("Visitors see the logo and the texts. The contact line can also hold an age notice or a helpline.");
                if (root.config.tab === ConfigTab.Visits)
                    return qsTr("A new table or starting purse applies from the next visit.");
                return qsTr("Each visit starts with these. Visitors may change them for their own visit.");
            }
        }

        Columns {
            id: columns

            Column {
                width: columns.cell
                spacing: Theme.gap

                Controls {
                    id: first

                    model: root.keys[0]
                }
            }

            Column {
                width: columns.cell
                spacing: Theme.gap

                Choice {
                    visible: root.config.tab === ConfigTab.Venue
                    text: configWords.name("logo")
                    perRow: 1

                    Repeater {
                        model: ["", ...root.config.pictures]

                        Option {
                            required property string modelData
                            required property int index

                            objectName: "config-logo-" + index
                            text: modelData.slice(-28) || qsTr("None", "no text or logo")
                            lit: root.logo === modelData
                            onTriggered: if (!lit)
                                root.config.choose("logo", modelData)
                        }
                    }
                }

                Footnote {
                    visible: root.config.tab === ConfigTab.Venue
                    text: {
                        if (root.desk.equipment.hasMachine)
                            return qsTr("To bring another logo, choose “USB stick” in the menu.");
                        return qsTr("PNG and JPEG files beside the configuration file are offered here.");
                    }
                }

                Controls {
                    model: root.keys[1]
                }
            }
        }
    }
}
