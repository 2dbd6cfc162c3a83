pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../match"
import "../style"
import "../words"

// The tables to choose from, and on a second tab the one that the player is building.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Lobby lobby: pages.lobby
    readonly property TableEditor editor: lobby.editor
    readonly property MatchSetup setup: pages.contest.setup
    readonly property bool matching: setup.showing
    readonly property bool editing: editor.editing && !matching
    readonly property bool choosing: !editing && !matching
    readonly property bool hasTables: backend.can.mayChangeTable
    // Where the table cannot be changed, the lobby holds only the match, and its rules get a tab.
    property bool explaining: false

    function showTables(editing: bool): void {
        setup.showTab(false);
        editor.showTab(editing);
    }

    title: hasTables ? qsTr("Tables") : qsTr("Match")
    gist: key.text
    wantedWidth: Theme.type(1240, 760)
    onEditingChanged: area.toTop()
    onMatchingChanged: area.toTop()

    footer: [
        Paragraph {
            objectName: "lobby-status"
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (root.matching)
                    return root.lobby.inRound ? qsTr("Finish this round before you start a match.") : "";
                if (root.editing && !root.editor.hasRoom && !root.editor.table.number)
                    return qsTr("Your list of tables is full. Remove one to save another.");
                const waits = root.editing ? !root.editor.mayPlay : root.lobby.inRound;
                return waits ? qsTr("Finish this round before you change tables.") : "";
            }
            size: Theme.type(16, 12)
            color: Theme.gold
        },
        DraftActions {
            visible: root.editing
            editor: root.editor
        },
        TextButton {
            objectName: "match-start"
            width: parent.width
            visible: root.matching
            available: !root.lobby.inRound
            lit: true
            text: qsTr("Start the match")
            onTriggered: root.pages.contest.start()
        }
    ]

    Choice {
        id: tabs

        question: root.title

        Option {
            objectName: "tab-tables"
            text: qsTr("Choose a table")
            visible: root.hasTables
            lit: root.choosing
            onTriggered: root.showTables(false)
        }

        Option {
            objectName: "tab-rules"
            text: root.editor.table.number ? qsTr("Change your table") : qsTr("Build your own")
            visible: root.hasTables
            lit: root.editing
            onTriggered: root.showTables(true)
        }

        Option {
            objectName: "match"
            text: root.hasTables ? qsTr("Play a match") : qsTr("Who plays")
            visible: root.backend.can.matches
            lit: root.matching && !root.explaining
            onTriggered: {
                root.explaining = false;
                root.setup.showTab(true);
            }
        }

        Option {
            objectName: "tab-match-rules"
            text: qsTr("How it works")
            visible: !root.hasTables
            lit: root.explaining
            onTriggered: root.explaining = true
        }
    }

    ScrollArea {
        id: area

        y: tabs.height + Theme.gap * (root.low ? 1 : 1.2)
        spacing: Theme.gap

        Paragraph {
            id: key

            text: {
                if (root.matching)
                    return qsTr("Play against friends or the computer, at the rules of your table: %1.").arg(RuleWords.shortTitle(root.backend.tables.playing));
                if (root.editing)
                    return qsTr("Under each choice is what it would add to the return with best play, or take from it.");
                return qsTr("Each card says what differs from the table where you play: + helps you, − helps the house. The costs are averages with best play.");
            }
            size: Theme.type(14, 12)
            color: Theme.quietText
        }

        Loader {
            width: parent.width
            active: root.choosing
            visible: active
            sourceComponent: TableGrid {
                lobby: root.lobby
            }
        }

        Loader {
            width: parent.width
            active: root.editing
            visible: active
            sourceComponent: DraftForm {
                editor: root.editor
            }
        }

        Loader {
            width: parent.width
            active: root.matching && !root.explaining
            visible: active
            sourceComponent: MatchForm {
                contest: root.pages.contest
                showsRules: root.hasTables
                showsBoard: root.backend.can.matchBoard
            }
        }

        MatchRules {
            visible: root.explaining
            setup: root.setup
        }

        Paragraph {
            visible: root.choosing
            text: qsTr("Every table but Mania lets you stake on up to three spots. Our tables’ names stand for typical rules, not for any one casino’s.")
            size: Theme.small
            color: Theme.quietText
        }
    }
}
