pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// What the player's ramp would earn at this table, and at what risk, beside flat stakes and doubling after a loss.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Outlook outlook: pages.outlook
    readonly property string table: {
        const own = RuleWords.shortTitle(backend.tables.playing);
        return outlook.isElsewhere ? RuleWords.name(TableName.Bratislava) : own;
    }

    title: qsTr("What counting earns")
    gist: (figures.item as OutlookFigures)?.text ?? waiting.text
    wantedWidth: Theme.type(1040, 860)
    wantedHeight: area.contentHeight

    footer: TextButton {
        objectName: "outlook-elsewhere"
        width: parent.width
        visible: !root.outlook.rules.penetration
        text: qsTr("Show a table with a lasting shoe")
        onTriggered: root.outlook.lookElsewhere()
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Paragraph {
            text: {
                const settings = root.backend.preferences, ramp = Array.from(settings.ramp).join("–");
                return qsTr("%1 · ramp %2 · unit %3").arg(root.table).arg(ramp).arg(Format.money(settings.unit));
            }
            size: Theme.small
            color: Theme.quietText
        }

        Paragraph {
            id: waiting

            visible: !figures.active
            text: qsTr("Playing a few hundred thousand rounds at this table. It takes some seconds, once.")
        }

        Loader {
            id: figures

            width: parent.width
            active: root.outlook.isReady
            sourceComponent: OutlookFigures {
                outlook: root.outlook
            }
        }
    }
}
