pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One slide of a counting chapter: its words, and its cards, trays, ramp or indices.
Column {
    id: root

    required property CountCourse course
    required property bool low
    readonly property CountSlideState slide: course.slide
    readonly property bool isOfStakes: slide.point === CountPoint.WaitCheaply || slide.point === CountPoint.StillLuck
    readonly property list<string> indices: Array.from(slide.indices, it => CountWords.index(it))
    readonly property string spoken: Speech.joined([words.text, ...captions, ...indices])
    readonly property list<string> captions: {
        const groups = Array.from(slide.groups, it => Array.from(it.faces, face => Words.rankName(face.rank)));
        const shoes = Array.from(slide.shoes, (_, place) => shoeCaption(place).join(", "));
        return [...groups.map((ranks, place) => `${ranks.join(", ")}: ${groupCaption(place)}`), ...shoes];
    }
    // In card heights.
    readonly property real widestFan: {
        const cards = Math.max(1, ...Array.from(slide.groups, it => it.faces.length));
        return Art.cardShape + 0.27 * (cards - 1);
    }

    component Caption: Paragraph {
        horizontalAlignment: Text.AlignHCenter
        size: Theme.type(17, 13)
        lineHeight: 1
        weight: 600
    }

    component PaceOption: Option {
        required property int pace

        lit: root.course.pace === pace
        onTriggered: root.course.choosePace(pace)
    }

    function groupCaption(place: int): string {
        const group = slide.groups[place];
        return group ? CountSlideWords.groupCaption(slide.point, place, group.adds, course.rules) : "";
    }

    function shoeCaption(place: int): var {
        const shoe = slide.shoes[place];
        return shoe ? Array.from(CountSlideWords.shoeCaption(slide.point, place, shoe)) : [];
    }

    width: parent.width
    spacing: Theme.gap * (low ? 1 : 3)

    Paragraph {
        id: words

        objectName: "chapter-text"
        text: CountSlideWords.text(root.slide.point, root.course.rules) || qsTr("Working out this table…")
        size: Theme.type(19, root.low ? 14 : 16)
    }

    // Long fans stand one under another in a narrow panel, where they would be too small side by side.
    Grid {
        id: fans

        readonly property bool stacked: !root.low && root.width < 420 && root.widestFan > 1.5

        visible: root.slide.groups.length > 0
        columns: stacked ? 1 : Math.max(1, root.slide.groups.length)
        rowSpacing: Theme.gap

        Repeater {
            model: root.slide.groups

            Grid {
                id: group

                required property CardGroup modelData
                required property int index

                readonly property real share: root.width / (fans.stacked ? 2 : Math.max(1, root.slide.groups.length))

                columns: fans.stacked ? 2 : 1
                rowSpacing: Theme.gap / 2
                verticalItemAlignment: Grid.AlignVCenter
                horizontalItemAlignment: Grid.AlignHCenter

                Item {
                    width: group.share
                    height: fan.height

                    CardFan {
                        id: fan

                        anchors.horizontalCenter: parent.horizontalCenter
                        faces: Array.from(group.modelData.faces)
                        cardHeight: Math.min(root.low ? 56 : Theme.px(170, 110), group.share * 0.88 / root.widestFan)
                        Accessible.role: Accessible.Graphic
                        Accessible.name: Words.cards(faces)
                    }
                }

                Caption {
                    width: group.share
                    text: root.groupCaption(group.index)
                    color: Theme.gold
                }
            }
        }
    }

    Row {
        visible: root.slide.shoes.length > 0

        Repeater {
            model: root.slide.shoes

            Column {
                id: example

                required property CountedShoe modelData
                required property int index

                width: root.width / root.slide.shoes.length

                TrayFigure {
                    anchors.horizontalCenter: parent.horizontalCenter
                    height: Math.min(root.low ? 110 : Theme.px(210, 150), example.width * 1.2)
                    shoe: example.modelData
                }

                Caption {
                    text: root.shoeCaption(example.index).join("\n")
                    color: Theme.gold
                }
            }
        }
    }

    RampSteps {
        width: parent.width
        visible: root.isOfStakes
        ramp: Array.from(root.course.ramp)
    }

    CountScale {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.type(384, 300))
        visible: root.slide.indices.length === 1
        turn: root.slide.indices[0]?.turn ?? null
    }

    Column {
        width: parent.width
        visible: root.indices.length > 0
        spacing: Theme.gap * 1.4

        Repeater {
            model: root.indices

            Thumb {
                required property string modelData

                width: root.width
                text: modelData
                size: Theme.type(17, 14)
            }
        }
    }

    Choice {
        visible: root.slide.point === CountPoint.CarryOn
        text: qsTr("How fast shall the cards come?")

        PaceOption {
            objectName: "pace-own"
            pace: Pace.Own
            text: qsTr("When I say")
        }

        PaceOption {
            objectName: "pace-steady"
            pace: Pace.Steady
            text: qsTr("Steadily")
        }

        PaceOption {
            objectName: "pace-quick"
            pace: Pace.Quick
            text: qsTr("Quickly")
        }
    }
}
