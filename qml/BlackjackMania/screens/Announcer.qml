import QtQuick
import BlackjackMania.Bridge
import "../words"

// Gathers what there is to say while cards move, and tells a screen reader once they rest.
Item {
    id: root

    required property Backend backend
    required property string notice
    readonly property Item focused: Window.activeFocusItem
    // The last thing told to a screen reader.
    property string announced
    property list<string> opening
    property list<string> ofTable
    // A page hid the table meanwhile, so only the latest state of it is news.
    property string underPage
    property string standing
    property list<string> closing
    // What the lesson or practice asks for. It changes in steps, and only the last one is worth saying.
    property string prompt
    property string unsent
    property string lastStanding
    property bool hasNews

    function say(words: string): void {
        closing.push(words);
        Qt.callLater(flush);
    }

    function introduce(words: string): void {
        opening.push(words);
        Qt.callLater(flush);
    }

    function narrate(words: string): void {
        if (backend.navigation.covered)
            underPage = words;
        else
            ofTable.push(words);
        Qt.callLater(flush);
    }

    // A standing notice is said when it is new, and not again when news has come and gone.
    function followStanding(): void {
        if (backend.notices.isNews || notice === lastStanding)
            return;
        standing = lastStanding = notice;
        Qt.callLater(flush);
    }

    // In practice the verdict is about the last hand, so it comes before the next one's cards.
    function tellNews(): void {
        hasNews = false;
        if (backend.game.mode === Mode.Live && backend.notices.notice === Notice.Verdict)
            say(notice);
        else
            introduce(notice);
    }

    function flush(): void {
        if (hasNews)
            tellNews();
        const covered = backend.navigation.covered;
        if (backend.stage.busy && !covered)
            return;
        followStanding();
        // Two seats may well have the same news, so only the rest is said once.
        const news = Speech.joined([covered ? "" : underPage, ...ofTable]);
        const words = Speech.joined([...new Set([...opening, news, standing, ...closing, prompt])]);
        opening = ofTable = closing = [];
        standing = prompt = "";
        underPage = covered ? underPage : "";
        if (words)
            announce(words);
    }

    function announce(words: string): void {
        announced = words;
        unsent = Speech.joined([unsent, words]);
        if (!afterFocus.running)
            send();
    }

    function send(): void {
        if (!unsent)
            return;
        Accessible.announce(unsent);
        // Orca 43 has no announcements, but reads a new description of the focused item. A later
        // Orca skips a change that is undone at once, so neither says the words twice.
        if (Qt.platform.os === "linux") {
            lending.value = unsent;
            lending.target = focused;
            lending.target = null;
        }
        unsent = "";
    }

    objectName: "announcer"
    Accessible.role: Accessible.Client
    onNoticeChanged: Qt.callLater(followStanding)
    onFocusedChanged: afterFocus.restart()

    // The reader must first say where the focus is.
    Timer {
        id: afterFocus

        interval: 400
        onTriggered: root.send()
    }

    Binding {
        id: lending

        property: "Accessible.description"
    }

    SpeechWords {
        id: speechWords

        backend: root.backend
    }

    Connections {
        function onSpoke(): void {
            const phrases = Array.from(root.backend.narrator.phrases, phrase => speechWords.of(phrase));
            root.narrate(Speech.joined(phrases));
        }

        target: root.backend.narrator
    }

    Connections {
        function onTold(): void {
            root.hasNews = true;
            Qt.callLater(root.flush);
        }

        target: root.backend.notices
    }

    Connections {
        function onSettled(): void {
            Qt.callLater(root.flush);
        }

        target: root.backend.stage
    }

    Connections {
        function onCoveredChanged(): void {
            Qt.callLater(root.flush);
        }

        target: root.backend.navigation
    }

    Connections {
        function onSaid(words: string): void {
            root.say(words);
        }

        function onNarrated(words: string): void {
            root.narrate(words);
        }

        function onIntroduced(words: string): void {
            root.introduce(words);
        }

        target: Speech
    }

    Connections {
        function onSpokenChanged(): void {
            root.prompt = Teaching.spoken;
            Qt.callLater(root.flush);
        }

        target: Teaching
    }
}
