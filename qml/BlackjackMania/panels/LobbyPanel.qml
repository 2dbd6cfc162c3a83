pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The named tables, and on a second tab the rules one by one.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Lobby lobby: pages.lobby
    property bool editing: lobby.draft.table < 0

    function showTab(rules: bool): void {
        editing = rules;
        area.toTop();
    }

    title: qsTr("Tables")
    wantedWidth: Theme.px(1040, 760)
    wantedHeight: area.y + area.contentHeight
    Component.onCompleted: showTab(editing)

    footer: [
        Paragraph {
            visible: root.lobby.inRound
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Finish this round before you change tables.")
            size: Theme.px(16, 12)
            color: Theme.gold
        },
        Row {
            width: parent.width
            spacing: Theme.gap
            visible: root.editing

            Paragraph {
                objectName: "draft-cost"
                width: parent.width - sit.width - parent.spacing
                height: Math.max(Theme.touch, implicitHeight)
                text: {
                    const returns = qsTr("Returns %1.").arg(Format.percent(root.lobby.draft.bestReturn, 2));
                    return `${returns} ${RuleWords.cost(root.lobby.draft.cost)}`;
                }
                size: Theme.px(16, 12)
                color: Theme.gold
            }

            TextButton {
                id: sit

                objectName: "play-rules"
                width: Math.min(parent.width * 0.4, Theme.px(260, 200))
                lit: true
                available: !root.lobby.inRound || root.lobby.draft.current
                text: qsTr("Play here")
                onTriggered: root.lobby.sitAtDraft()
            }
        }
    ]

    Choice {
        id: tabs

        Option {
            objectName: "tab-tables"
            text: qsTr("Choose a table")
            lit: !root.editing
            onTriggered: root.showTab(false)
        }

        Option {
            objectName: "tab-rules"
            text: qsTr("Change the rules")
            lit: root.editing
            onTriggered: root.showTab(true)
        }
    }

    ScrollArea {
        id: area

        y: tabs.height + Theme.gap * (root.low ? 1 : 1.5)
        spacing: Theme.gap * 1.5

        Grid {
            id: tables

            width: parent.width
            visible: !root.editing
            columns: width > Theme.px(720, 660) ? 3 : width > 420 ? 2 : 1
            spacing: Theme.gap * 1.2

            Repeater {
                model: root.lobby.offers

                TableCard {
                    required property Offer modelData

                    width: Math.floor((tables.width - tables.spacing * (tables.columns - 1)) / tables.columns)
                    offer: modelData
                    available: !root.lobby.inRound || offer.current
                    onTriggered: root.lobby.sitAt(offer.table)
                }
            }
        }

        Columns {
            id: rules

            visible: root.editing
            rowSpacing: Theme.gap * 1.2

            Repeater {
                model: root.lobby.rows

                RuleChoice {
                    required property RuleRow modelData

                    width: rules.cell
                    row: modelData
                    lobby: root.lobby
                }
            }
        }

        Paragraph {
            text: {
                if (root.editing)
                    return qsTr("Under each choice is what it would add to the return with best play, or take from it.");
                return qsTr("The costs are averages with best play. The names stand for typical rules, not for any one casino’s.");
            }
            size: Theme.small
            color: Theme.quietText
        }
    }
}
