pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../layout"
import "../style"
import "../words"

// The whole table. Its children are in the order in which Tab and a screen reader meet them.
Item {
    id: root

    required property Backend backend
    required property TableLayout layout
    // On a short felt, a notice takes the place of the dealer's words.
    required property bool noticeShown
    // So does a second row of cards that reaches up to them.
    readonly property bool stripTaken: noticeShown || places.reachesStrip || game.mode === Mode.Lesson || inMatch
    // A notice then stands in for the chips, which are idle in a round.
    // A replay's banner is there, so in a replay it stands in for the fields.
    readonly property bool needsNoticePlace: {
        return places.reachesNotice && (game.mode === Mode.Replay ? layout.tall : (live || inMatch) && !betting);
    }
    readonly property rect asidePlace: {
        return live || inMatch ? layout.banner : layout.centred(fields.y, layout.banner.width, fields.height);
    }
    readonly property Stage stage: backend.stage
    readonly property Felt felt: stage.felt
    readonly property Game game: backend.game
    readonly property bool live: game.mode === Mode.Live
    readonly property bool inMatch: game.mode === Mode.Match
    readonly property bool hasChips: live || inMatch || game.mode === Mode.Lesson
    readonly property bool betting: felt.phase === Phase.Betting || felt.phase === Phase.Finished
    readonly property bool animated: Motion.moving && !stage.cutting && !layout.changing && !resizing.running
    readonly property string spoken: {
        const amounts = felt.phase === Phase.Playing || !fields.visible ? "" : fields.spoken;
        const parts = [hands.spoken, caption.text, amounts, live ? "" : Teaching.spoken, Seating.spoken];
        return parts.filter(Boolean).join(" ");
    }

    // The coach's part of the scene is compiled when it is first wanted, and then stays.
    readonly property bool coached: !live || backend.coach.offersHints || backend.notices.notice === Notice.Term
    readonly property string sideControls: {
        return {
            [Mode.Replay]: "ReplayControls.qml",
            [Mode.Match]: "../match/MatchControls.qml",
            [Mode.Practice]: "../learn/PracticeControls.qml",
            [Mode.Lesson]: "../learn/LessonControls.qml"
        }[game.mode] ?? "";
    }
    readonly property SideGameControls side: sideGame.item as SideGameControls
    readonly property bool invites: backend.coach.invites
    readonly property bool coachSharesNotice: layout.coachSharesNotice || places.crowdsCoach
    readonly property rect verdictPlace: {
        if (side?.verdictPlace.width)
            return side.verdictPlace;
        return coachSharesNotice ? (needsNoticePlace ? asidePlace : layout.notice) : places.coach;
    }

    readonly property bool hasShoe: felt.shoe !== null
    readonly property bool canCount: hasShoe && live && Theme.pastFirstFrame && backend.can.hasCoach

    signal askedToRead

    function loadShoe(): void {
        lastingShoe.setSource(hasShoe ? "LastingShoe.qml" : "", {
            layout,
            felt,
            overCards: hands.overCards,
            animated: Qt.binding(() => animated),
            // A match's scoreboard stands where the tray would.
            trayCovered: Qt.binding(() => inMatch && layout.furnished && layout.coachBeside)
        });
    }

    objectName: "table"
    // Orca 48 passes over a pane in silence.
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Blackjack table")
    Keys.onPressed: event => {
        side?.handle(event);
        if (event.key === Qt.Key_Escape)
            forceActiveFocus();
        if (!event.accepted)
            keyboard.handle(event);
    }
    onCoachedChanged: if (coachLayer.status === Loader.Null)
        coachLayer.setSource("../learn/CoachLayer.qml", {
            backend,
            layout,
            pages: backend.lazyPages,
            place: Qt.binding(() => verdictPlace)
        })
    onSideControlsChanged: sideGame.setSource(sideControls, {
        backend,
        layout,
        pages: backend.lazyPages
    })
    onInvitesChanged: invitation.setSource(invites ? "Invitation.qml" : "", {
        layout,
        pages: backend.lazyPages
    })
    onHasShoeChanged: loadShoe()
    onCanCountChanged: countPlate.setSource(canCount ? "../counting/CountPlate.qml" : "", {
        backend,
        layout,
        pages: backend.lazyPages
    })
    Component.onCompleted: if (hasShoe && !lastingShoe.item)
        loadShoe()
    onWidthChanged: resizing.restart()
    onHeightChanged: resizing.restart()

    Timer {
        id: resizing

        interval: 30
    }

    HandsLayout {
        id: places

        table: root.layout
        felt: root.felt
    }

    Keyboard {
        id: keyboard

        backend: root.backend
        onAskedToRead: root.askedToRead()
        onAskedForCount: (countPlate.item as CountControl)?.askedByKey()
        onAskedForSpot: spot => spots.moveTo(spot)
    }

    Cloth {
        layout: root.layout
        colours: {
            if (root.live)
                return Theme.cloth(root.backend.tables.shown.cloth);
            return Seating.isLastRound ? Theme.wineCloth : Theme.sideCloth;
        }
    }

    Lettering {
        layout: root.layout
        rules: root.felt.rules
    }

    Emblem {
        x: Math.round(root.layout.centre - width / 2)
        y: Math.round(root.layout.felt.boxesRow.y - root.layout.cardHeight * 0.45 - height / 2)
        size: Math.max(14, root.layout.cardHeight * 0.2)
        width: Math.min(root.layout.width * 0.9, size * 24)
        table: root.backend.tables.shown
        roomy: root.layout.lettering.shown && !root.layout.low
        visible: places.betting && !(root.invites && root.layout.invitesAtFoot)
    }

    Loader {
        active: root.layout.furnished
        sourceComponent: Furniture {
            layout: root.layout
            minimum: root.game.leastStake
            maximum: root.game.mostStake
            logo: root.backend.venue.logo
            overCards: hands.overCards
            rackCovered: root.inMatch || root.noticeShown && !root.needsNoticePlace
            animated: root.animated
            limitsCovered: root.layout.tall ? root.noticeShown || root.inMatch : root.layout.felt.hasBand
        }
    }

    Loader {
        id: lastingShoe
    }

    ChipRack {
        x: root.layout.rows.chips.x
        y: root.layout.rows.chips.y
        z: 2
        visible: root.hasChips && !(root.needsNoticePlace && root.noticeShown) && !root.side?.takesChipsPlace
        game: root.game
        staking: root.backend.staking
        layout: root.layout
    }

    Spots {
        id: spots

        visible: root.hasChips && (root.betting || places.onSpots)
        game: root.game
        staking: root.backend.staking
        hands: places
    }

    Hands {
        id: hands

        z: 1
        stage: root.stage
        staking: root.backend.staking
        layout: places
        animated: root.animated
        showsMoney: root.game.mode !== Mode.Practice
        showsTotals: !root.backend.coach.hidesTotals
        onAskedAbout: position => root.backend.coach.define(position)
    }

    DealerCaption {
        id: caption

        x: Math.round(root.layout.felt.dealerLine.x - width / 2)
        y: Math.round(root.layout.felt.dealerLine.y - height / 2)
        height: root.layout.low ? 22 : root.layout.felt.railThickness + 2
        // In a match the seats' plates have the rail.
        visible: {
            const hasPlace = root.layout.low ? !root.stripTaken && text !== "" : !root.inMatch;
            return root.game.mode !== Mode.Practice && hasPlace;
        }
        line: root.felt.line
        result: {
            const hasRoom = !root.layout.low && root.layout.width >= 600 * Theme.textScale;
            const net = root.felt.win - root.felt.stake;
            const hasSeveralResults = places.stakedSpots > 1 && root.felt.phase === Phase.Finished;
            return hasRoom && hasSeveralResults && net ? Format.result(net) : "";
        }
        animated: root.animated
    }

    Actions {
        x: root.layout.controls.x
        y: root.layout.controls.y
        width: root.layout.controls.width
        height: root.layout.controls.height
        visible: root.game.mode !== Mode.Replay && !root.side?.takesButtonsPlace
        stakes: root.live || (root.side?.wantsStake ?? false)
        game: root.game
        coach: root.backend.coach
        layout: root.layout
    }

    Loader {
        active: Theme.pastFirstFrame
        sourceComponent: RailButton {
            objectName: "hint"
            layout: root.layout
            visible: root.backend.coach.offersHints && !root.side?.verdictPlace.width
            icon: "hint"
            text: qsTr("Hint")
            available: !root.game.waiting && root.game.offered !== Phase.Betting
            onTriggered: root.backend.coach.hint()
        }
    }

    Loader {
        id: countPlate
    }

    Fields {
        id: fields

        x: root.layout.fields.x
        y: root.layout.fields.y
        width: root.layout.fields.width
        height: root.layout.fields.height
        stage: root.stage
        game: root.game
        navigation: root.backend.navigation
        opacity: !root.live && root.needsNoticePlace && root.noticeShown ? 0 : 1
        visible: root.game.mode !== Mode.Practice && !root.side?.takesChipsPlace
    }

    TopUpButton {
        x: root.layout.rows.topUp.x
        y: root.layout.rows.topUp.y
        backend: root.backend
    }

    Loader {
        id: sideGame

        anchors.fill: parent
    }

    Binding {
        target: root.side
        property: "noticeCovered"
        value: places.reachesNotice
    }

    Loader {
        id: coachLayer
    }

    TopBar {
        z: 3
        backend: root.backend
        layout: root.layout
    }

    Loader {
        id: invitation

        // On a low felt, the stakes of three spots need its place.
        visible: !(root.layout.low && root.layout.spots > 1 && root.felt.stake)
    }

    Sign {
        limits: root.backend.limits
        layout: root.layout
        stripTaken: root.stripTaken
    }
}
