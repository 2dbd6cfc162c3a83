pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// A keyboard for fingers. Where ten keys fit across, it is laid out like a real one, and elsewhere
// by the alphabet.
Flow {
    id: root

    required property bool low
    required property string layout
    // A word begins with a capital, unless the player says otherwise.
    required property bool startsWord
    required property bool acceptable
    readonly property int columns: [10, 8, 6].find(count => (width + spacing) / count - spacing >= 48) ?? 6
    readonly property bool wide: columns === 10
    readonly property int step: Math.floor((width + spacing) / columns)
    readonly property int usedWidth: step * columns - spacing
    readonly property string plain: wide ? layout : "abcdefghijklmnopqrstuvwxyz"
    readonly property string accented: "áäčďéíĺľňóôŕšťúýžěřůöőüűłñ"
    readonly property string signs: "1234567890-.,'_!?&@#()+*/:"
    property bool showsAccented: false
    property bool showsSigns: false
    property bool shifted: false
    readonly property bool capitals: startsWord !== shifted
    readonly property string letters: showsSigns ? signs : showsAccented ? accented : plain

    signal typed(string letter)
    signal erased
    signal accepted

    component PadKey: TextButton {
        property int span: 1

        width: root.step * span - root.spacing
        height: root.low ? Theme.touch : Math.max(Theme.px(62, 48), Theme.type(36, 28))
    }

    component LetterKey: PadKey {
        required property int index
        property int first: 0
        readonly property string letter: root.letters[first + index]

        objectName: "key-" + letter
        text: root.capitals ? letter.toUpperCase() : letter
        size: Theme.type(24, 19)
        onTriggered: {
            root.typed(text);
            root.shifted = root.showsAccented = false;
        }
    }

    component IconKey: PadKey {
        id: key

        required property string icon

        Drawing {
            anchors.centerIn: parent
            across: Theme.px(28, 24)
            name: "icons/" + key.icon
            ink: key.lit ? Theme.textOnGold : Theme.text
        }
    }

    width: parent.width
    spacing: low ? 2 : Theme.px(6, 3)

    Repeater {
        model: root.wide ? 19 : 26

        LetterKey {}
    }

    IconKey {
        objectName: "key-erase"
        span: root.columns === 6 ? 2 : 1
        icon: "erase"
        Accessible.name: qsTr("Erase")
        onTriggered: root.erased()
    }

    IconKey {
        objectName: "key-shift"
        span: root.columns === 8 ? 1 : 2
        icon: "shift"
        lit: root.capitals
        Accessible.name: qsTr("Capital letter")
        Accessible.checkable: true
        Accessible.checked: lit
        onTriggered: root.shifted = !root.shifted
    }

    Repeater {
        model: root.wide ? 7 : 0

        LetterKey {
            first: 19
        }
    }

    PadKey {
        objectName: "key-hyphen"
        visible: root.wide
        text: "-"
        size: Theme.type(24, 19)
        onTriggered: root.typed(text)
    }

    PadKey {
        objectName: "key-signs"
        span: root.wide ? 2 : 1
        text: "123"
        lit: root.showsSigns
        Accessible.name: qsTr("Digits and signs")
        onTriggered: {
            root.showsSigns = !root.showsSigns;
            root.showsAccented = false;
        }
    }

    PadKey {
        objectName: "key-accents"
        span: root.wide ? 2 : 1
        text: "áčž"
        lit: root.showsAccented
        Accessible.name: qsTr("Letters with accents")
        onTriggered: {
            root.showsAccented = !root.showsAccented;
            root.showsSigns = false;
        }
    }

    IconKey {
        objectName: "key-space"
        span: root.wide ? 4 : root.columns === 6 ? 2 : 1
        icon: "space"
        Accessible.name: qsTr("Space", "between words")
        onTriggered: root.typed(" ")
    }

    PadKey {
        objectName: "name-ok"
        span: root.columns === 8 ? 1 : 2
        text: qsTr("OK")
        lit: true
        available: root.acceptable
        onTriggered: root.accepted()
    }
}
