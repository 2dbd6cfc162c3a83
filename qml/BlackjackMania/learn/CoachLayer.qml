import QtQuick
import BlackjackMania.Bridge
import "../layout"
import "../words"

// What the coach adds to the table: its words, and its card.
Item {
    id: root

    required property Backend backend
    required property Pages pages
    required property TableLayout layout
    required property rect place
    readonly property Explanation noticed: pages.explainer.noticed
    readonly property Felt felt: backend.stage.felt
    readonly property bool defines: backend.notices.notice === Notice.Term

    Binding {
        target: Teaching
        property: "notice"
        value: {
            if (root.defines)
                return TermWords.ofHand(root.felt, root.backend.coach.definedHand);
            return CoachWords.notice(root.noticed);
        }
    }

    Binding {
        target: Teaching
        property: "verdict"
        value: CoachWords.spoken(root.noticed)
    }

    // It is never unloaded: its own tap takes the notice away, and must end in a living item.
    CoachCard {
        visible: root.noticed.ruling >= 0
        it: root.noticed
        place: root.place
        atFoot: root.layout.coachBeside
        onTriggered: root.backend.coach.explain()
    }
}
