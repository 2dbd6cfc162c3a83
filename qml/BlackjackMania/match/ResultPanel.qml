pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The end of a match: its two winners, each seat's result, and a rematch.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Contest contest: pages.contest
    readonly property list<var> finishers: Array.from(contest.finishers)
    readonly property list<var> richest: finishers.filter(finisher => finisher.isRichest)
    readonly property list<var> wisest: finishers.filter(finisher => finisher.isWisest)
    readonly property int people: finishers.filter(finisher => finisher.sitter === Sitter.Person).length
    readonly property string earlyEnd: {
        if (contest.round === contest.rounds)
            return "";
        const alone = contest.seats.filter(seat => !seat.isOut).length < 2;
        const noPeople = qsTr("Only computers have enough chips left");
        const why = alone ? qsTr("Fewer than two players have enough chips") : noPeople;
        return qsTr("%1, so the match has ended after round %2.").arg(why).arg(contest.round);
    }

    title: qsTr("The match’s winners")
    gist: Speech.joined([earlyEnd, byChips.spoken, byChoices.spoken, MatchWords.standings(contest)])
    wantedHeight: area.contentHeight + Theme.gap
    // A stray tap beside the board must not throw the result away.
    closesOnScrim: false
    onClosed: contest.leave()

    footer: TextButton {
        objectName: "rematch"
        width: parent.width
        lit: !root.finishers.some(finisher => finisher.maySign)
        text: root.backend.kiosk.isOver ? qsTr("End visit") : qsTr("Rematch")
        onTriggered: root.contest.rematch()
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Paragraph {
            objectName: "match-ending"
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: root.earlyEnd
            color: Theme.quietText
        }

        Grid {
            id: prizes

            readonly property real cell: Math.floor((area.width - spacing * (columns - 1)) / columns)
            readonly property real tallest: columns > 1 ? Math.max(byChips.implicitHeight, byChoices.implicitHeight) : 0

            columns: area.width > Theme.type(600, 520) ? 2 : 1
            spacing: Theme.gap

            WinnerCard {
                id: byChips

                objectName: "most-chips"
                width: prizes.cell
                height: Math.max(implicitHeight, prizes.tallest)
                compact: root.low || prizes.columns === 1
                icon: "crown"
                prize: qsTr("Most chips")
                text: MatchWords.names(root.richest)
                detail: qsTr("Cards and daring stakes decide this one.")
            }

            WinnerCard {
                id: byChoices

                objectName: "best-choices"
                width: prizes.cell
                height: Math.max(implicitHeight, prizes.tallest)
                compact: byChips.compact
                icon: "learn"
                prize: qsTr("Best choices")
                text: MatchWords.names(root.wisest)
                detail: {
                    if (root.people > 1 && root.people < root.finishers.length)
                        return qsTr("Whose mistakes cost least. The computer makes none, so it is left out.");
                    return qsTr("Whose mistakes cost least. The cards do not decide this one.");
                }
            }
        }

        Paragraph {
            objectName: "best-yet"
            visible: root.contest.isBestYet
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("This is your best result yet.")
            weight: 600
            color: Theme.gold
        }

        Repeater {
            model: root.contest.finishersModel

            FinisherRow {
                width: area.width
                contest: root.contest
            }
        }
    }
}
