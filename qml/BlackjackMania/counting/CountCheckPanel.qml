pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Asks for the running count, and then tells it.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Debrief debrief: pages.debrief
    // What has been typed, such as "-12". The buttons and the arrows end it.
    property string typed
    property bool knew: false

    // The one that was not pressed goes on afterwards, so that a bounce cannot skip the verdict.
    component Reply: TextButton {
        required property bool knows
        readonly property bool goesOn: root.debrief.isAnswered && knows !== root.knew

        objectName: goesOn ? "guess-done" : knows ? "guess-ok" : "guess-lost"
        width: (parent.width - Theme.gap) / 2
        available: goesOn || !root.debrief.isAnswered
        lit: goesOn || knows && available
        text: goesOn ? qsTr("Play on") : knows ? qsTr("Answer") : qsTr("I have lost it")
        onTriggered: goesOn ? root.goOn() : root.answer(knows)
    }

    function guessAt(running: int): void {
        debrief.guessAt(running);
        Speech.said(guess.text);
    }

    function step(steps: int): void {
        typed = "";
        guessAt(debrief.guess + steps);
    }

    function type(text: string): void {
        typed = /^[-+]$/.test(text) ? text : /\d\d$/.test(typed) ? text : typed + text;
        guessAt(parseInt(typed) || 0);
    }

    function answer(knows: bool): void {
        if (debrief.isAnswered)
            return;
        knew = knows;
        debrief.answer(knows);
        Speech.said(Speech.joined([verdict.text, working.text]));
    }

    function goOn(): void {
        if (!debrief.openWhatIsDue())
            closed();
    }

    title: qsTr("Running count?")
    gist: qsTr("Type it, or use the left and right arrows, and press Enter.")
    wantedWidth: Theme.type(480, 420)
    wantedHeight: area.contentHeight
    Keys.onPressed: event => {
        event.accepted = true;
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (isEnter && !event.isAutoRepeat)
            debrief.isAnswered ? goOn() : answer(true);
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            step(event.key === Qt.Key_Left ? -1 : 1);
        else if (event.key === Qt.Key_Backspace)
            type("+");
        else if (event.key >= Qt.Key_0 && event.key <= Qt.Key_9)
            type(String(event.key - Qt.Key_0));
        else if (event.key === Qt.Key_Minus || event.key === Qt.Key_Plus)
            type(event.key === Qt.Key_Minus ? "-" : "+");
        else
            event.accepted = false;
    }

    footer: Row {
        width: parent.width
        spacing: Theme.gap

        Reply {
            knows: false
        }

        Reply {
            knows: true
        }
    }

    ScrollArea {
        id: area

        spacing: Theme.gap

        Row {
            anchors.horizontalCenter: parent.horizontalCenter

            RoundButton {
                objectName: "guess-less"
                anchors.verticalCenter: parent.verticalCenter
                diameter: Theme.px(68, 56)
                available: !root.debrief.isAnswered
                icon: "minus"
                text: qsTr("One less")
                onTriggered: root.step(-1)
            }

            Label {
                id: guess

                objectName: "guess"
                width: size * 2.8
                horizontalAlignment: Text.AlignHCenter
                text: {
                    if (root.debrief.isAnswered)
                        return Format.signed(root.debrief.running);
                    return root.typed === "-" ? "−" : Format.signed(root.debrief.guess);
                }
                size: Theme.type(52, 44)
                weight: 700
                color: root.debrief.isRight ? Theme.gain : Theme.gold
                Accessible.role: Accessible.Paragraph
                Accessible.name: text
            }

            RoundButton {
                objectName: "guess-more"
                anchors.verticalCenter: parent.verticalCenter
                diameter: Theme.px(68, 56)
                available: !root.debrief.isAnswered
                icon: "plus"
                text: qsTr("One more")
                onTriggered: root.step(1)
            }
        }

        // It keeps its room while it is empty, so that the buttons stay in their places.
        Column {
            width: parent.width
            height: Math.max(implicitHeight, Theme.body * 5.4)

            Paragraph {
                id: verdict

                objectName: "guess-verdict"
                horizontalAlignment: Text.AlignHCenter
                text: {
                    if (!root.debrief.isAnswered)
                        return qsTr("Count every card that you have seen since the shuffle.");
                    const running = Format.signed(root.debrief.running);
                    if (root.debrief.isRight)
                        return qsTr("Right, it is %1.").arg(running);
                    const isOver = root.debrief.reportDue;
                    const right = (isOver ? qsTr("It is %1.") : qsTr("It is %1. Go on from there.")).arg(running);
                    const said = qsTr("You said %1.").arg(Format.signed(root.debrief.guess));
                    return root.knew ? `${said} ${right}` : right;
                }
                weight: root.debrief.isAnswered ? 600 : 450
            }

            Paragraph {
                id: working

                readonly property string decks: Format.number(root.debrief.halfDecks / 2, root.debrief.halfDecks % 2)

                visible: root.debrief.isAnswered
                horizontalAlignment: Text.AlignHCenter
                text: {
                    if (root.debrief.reportDue)
                        return qsTr("After the shuffle, begin again from 0.");
                    return qsTr("Decks unseen: %1. That makes a true count of %2.").arg(decks).arg(Format.signed(root.debrief.trueCount));
                }
                color: Theme.quietText
            }
        }
    }
}
