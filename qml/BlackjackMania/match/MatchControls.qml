pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../table"
import "../words"

// What a match adds to the table: the round, the standings, a plate for each seat, and the way out.
SideGameControls {
    id: root

    required property Pages pages
    readonly property Contest contest: pages.contest
    readonly property FeltLayout felt: layout.felt
    readonly property bool noticeShown: backend.notices.notice >= 0 && !backend.navigation.covered
    // A low felt has no rail to speak of, so the plates take the notices' strip.
    readonly property real stripCell: layout.notice.width / 3
    readonly property real railCell: Math.min(felt.homePitch, Theme.type(230, 200))
    readonly property bool hasNoticePlace: !noticeShown && !noticeCovered

    function handle(event: KeyEvent): void {
        const goesBack = contest.looksBack && [Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        event.accepted = goesBack || event.key === Qt.Key_Escape;
        if (event.accepted && !event.isAutoRepeat)
            close.activate();
    }

    function tell(isNewRound: bool): void {
        if (isNewRound && !contest.finished)
            Speech.narrated(Seating.spoken);
        if (contest.seats.some(seat => seat.doing === Doing.Staking && seat.sitter === Sitter.Person))
            Speech.narrated(MatchWords.turn(contest));
    }

    bannered: false
    wantsStake: !contest.finished
    takesButtonsPlace: contest.finished
    takesChipsPlace: contest.looksBack
    Component.onDestruction: {
        Seating.names = [];
        Seating.isLastRound = false;
        Seating.spoken = "";
    }

    Binding {
        target: Seating
        property: "names"
        value: Array.from(root.contest.seats, seat => seat.name)
    }

    Binding {
        target: Seating
        property: "isLastRound"
        value: root.contest.isLastRound && !root.contest.looksBack
    }

    Binding {
        target: Seating
        property: "spoken"
        value: Speech.joined([MatchWords.standings(root.contest), MatchWords.round(root.contest)])
    }

    Binding {
        target: Seating
        property: "round"
        value: `${root.contest.round}/${root.contest.rounds}`
    }

    Connections {
        function onTurned(isNewRound: bool): void {
            root.tell(isNewRound);
        }

        function onStaked(seat: int, cents: int): void {
            Speech.narrated(qsTr("%1 stakes %2.").arg(Seating.names[seat]).arg(Format.chips(cents)));
        }

        target: root.contest
    }

    Headline {
        readonly property real beforeShoe: root.felt.shoe.x - root.layout.cardHeight * (root.layout.tall ? 0.72 : 0.5)

        x: root.layout.notice.x
        y: root.layout.notice.y
        width: Math.min(root.layout.notice.width, beforeShoe - x)
        height: root.layout.notice.height
        visible: !root.layout.low && root.hasNoticePlace
        contest: root.contest
    }

    Repeater {
        model: root.contest.seatsModel

        WaitingStake {
            felt: root.felt
            visible: row.stake > 0 && root.backend.stage.felt.phase === Phase.Finished
        }
    }

    Scoreboard {
        x: root.layout.coach.x
        y: root.layout.coach.y
        width: root.layout.coach.width
        height: root.layout.coach.height
        visible: root.layout.coached && !root.layout.coachSharesNotice && !root.contest.looksBack
        contest: root.contest
        isColumn: root.layout.coachBeside
    }

    Repeater {
        model: root.contest.seatsModel

        SeatPlate {
            readonly property real middle: root.felt.homes[row.seat]
            readonly property real lift: root.felt.railLift(middle)

            x: {
                const inStrip = root.layout.notice.x + row.seat * root.stripCell;
                return Math.round(root.layout.low ? inStrip : middle - width / 2);
            }
            y: Math.round(root.layout.low ? root.layout.notice.y : root.felt.railY - lift + 1)
            width: Math.floor(root.layout.low ? root.stripCell : root.railCell) - 4
            height: root.layout.low ? root.layout.notice.height : root.felt.railThickness + root.felt.underRail - 3
            visible: row.sitter !== Sitter.Nobody && (!root.layout.low || root.hasNoticePlace)
        }
    }

    SlotButton {
        objectName: "match-result"
        layout: root.layout
        fromCentre: 0
        visible: root.contest.looksBack
        icon: "crown"
        tint: Theme.divide
        text: qsTr("Result")
        onTriggered: root.contest.backToResult()
    }

    // Match chips cannot be topped up, so the way out has that button's place.
    RoundButton {
        id: close

        objectName: "close"
        x: root.layout.rows.topUp.x
        y: root.layout.rows.topUp.y
        icon: "no"
        text: root.contest.looksBack ? qsTr("Back to the result") : qsTr("Leave the match")
        onTriggered: {
            if (root.contest.looksBack)
                root.contest.backToResult();
            else
                root.backend.navigation.open(Page.LeaveMatch);
        }
    }
}
