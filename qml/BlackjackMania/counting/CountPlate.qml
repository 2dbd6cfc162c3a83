import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../table"
import "../words"

// The count, on the rail across from the hint. It lights up when a question or a report is waiting.
CountControl {
    id: root

    required property Backend backend
    required property Pages pages
    required property TableLayout layout
    readonly property Counter counter: pages.counter
    readonly property FeltShoe shoe: backend.stage.felt.shoe
    readonly property bool atRest: !backend.stage.busy
    readonly property bool asks: atRest && pages.debrief.questionDue
    readonly property bool lit: asks || atRest && pages.debrief.reportDue
    readonly property bool peeks: backend.preferences.countShown === CountShown.Peeked && !counter.isShown
    readonly property bool showsFigures: counter.isShown && !lit
    // Between rounds, a finished shoe's count would mislead the next stake.
    readonly property bool isSpent: stake !== "" && (shoe?.isCutCardOut ?? false)
    readonly property string running: Format.signed(isSpent ? 0 : shoe?.running ?? 0)
    readonly property string trueCount: Format.signed(isSpent ? 0 : shoe?.trueCount ?? 0)
    readonly property string stake: typeof counter.nextStake === "number" ? Format.money(counter.nextStake) : ""
    readonly property real leastWidth: Math.max(Theme.touch, Theme.least * 4)
    readonly property real rightEdge: Math.max(leastWidth + 2, layout.width - layout.rows.railButtonX)
    readonly property string counts: {
        return isSpent ? qsTr("New shoe") : qsTr("Running %1 · True %2").arg(running).arg(trueCount);
    }
    readonly property string line: {
        if (lit)
            return asks ? qsTr("What is the count?") : qsTr("Report on this shoe");
        if (!showsFigures)
            return peeks ? qsTr("Peek at the count") : qsTr("Counting");
        return stake && withStake.width + Theme.gap * 5 < rightEdge ? withStake.text : counts;
    }
    readonly property bool roomy: !layout.low && rightEdge > Theme.type(235, 220)

    function respond(tellsCount: bool): void {
        if (lit) {
            pages.debrief.openWhatIsDue();
        } else if (tellsCount && counter.isCounting) {
            counter.peek();
            Speech.said(text);
        } else {
            backend.navigation.open(Page.Counting);
        }
    }

    objectName: "count"
    Accessible.description: stake && !lit ? qsTr("Press to stake that") : ""
    x: layout.low ? layout.felt.countPlate.x : layout.mirrored(rightEdge - width, 0, width, 0).x
    y: layout.low ? layout.felt.countPlate.y : Math.round(layout.rows.railButtonY + Theme.touch - height)
    width: roomy ? caption.width + Theme.gap * 4 : leastWidth
    height: roomy ? Theme.touch : Math.max(Theme.touch, Theme.least * 2.7)
    visible: counter.isCounting
    ringRadius: plate.radius
    text: {
        if (!showsFigures)
            return line;
        const count = qsTr("Running count %1, true count %2.").arg(running).arg(trueCount);
        return stake ? count + " " + qsTr("Your ramp calls for %1.").arg(stake) : count;
    }
    onLitChanged: if (lit)
        Speech.said(qsTr("%1 Press O.").arg(Speech.sentence(line)))
    onTriggered: if (lit || !counter.layStake())
        respond(peeks)
    onAskedByKey: respond(peeks || showsFigures)

    Label {
        id: withStake

        visible: false
        text: qsTr("%1 · Next %2").arg(root.counts).arg(root.stake)
        size: Theme.type(15, 12)
        weight: 600
    }

    Plaque {
        id: plate

        anchors.fill: parent
        anchors.margins: root.roomy ? Theme.px(5, 3) : 1
        radius: root.roomy ? height / 2 : Theme.gap
        color: root.lit ? (root.down ? Theme.brass : Theme.gold) : root.down ? Theme.go : Theme.well
        border.color: Theme.brass
    }

    Label {
        id: caption

        anchors.centerIn: parent
        visible: root.roomy || root.showsFigures
        horizontalAlignment: Text.AlignHCenter
        text: root.roomy ? root.line : root.running + "\n" + qsTr("TC %1", "true count").arg(root.trueCount)
        size: root.roomy ? Theme.type(15, 12) : Theme.least
        weight: 600
        color: root.lit ? Theme.textOnGold : Theme.text
    }

    Drawing {
        anchors.centerIn: parent
        across: root.height * 0.5
        visible: !caption.visible
        name: root.lit ? (root.asks ? "icons/question" : "icons/statistics") : "icons/count"
        ink: caption.color
    }
}
