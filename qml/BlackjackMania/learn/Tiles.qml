pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A row of the dealer's endings, or of the cards that may come with the total that each makes.
Grid {
    id: root

    required property Illustration picture
    readonly property int count: picture.tiles.length
    readonly property int pitch: Math.min(Theme.type(46, 30), (width + spacing) / columns)
    readonly property int size: Math.max(Theme.least, pitch * 0.42)

    columns: width / Math.max(1, count) >= Theme.least * 1.7 ? Math.max(1, count) : Math.ceil(count / 2)
    spacing: 2
    Accessible.ignored: true

    Repeater {
        model: root.picture.tiles

        Rectangle {
            id: tile

            required property PictureTile modelData
            readonly property int tone: modelData.tone
            // A cross would read as "wrong" where a bust is good news, so it is only for want of room.
            readonly property bool isCrossed: modelData.total > 21 && (tone !== Tone.Good || width < root.size * 2.1)

            width: root.pitch - root.spacing
            height: rank.height + (modelData.total ? root.size * 1.7 : root.size * 0.7)
            radius: 3
            color: tone === Tone.Good ? Theme.go : tone === Tone.Bad ? Theme.stop : Theme.neutral
            border.color: tone === Tone.Plain ? Theme.idleText : color

            Rectangle {
                id: rank

                width: parent.width
                height: tile.modelData.rank ? root.size * 1.5 : 0
                radius: 3
                visible: height > 0
                color: Theme.paper

                Label {
                    anchors.centerIn: parent
                    text: tile.modelData.rank
                    size: root.size
                    weight: 700
                    color: Theme.blackSuit
                }
            }

            Label {
                y: rank.height
                width: parent.width
                height: parent.height - y
                horizontalAlignment: Text.AlignHCenter
                visible: tile.modelData.total > 0 && !tile.isCrossed
                text: tile.modelData.total > 21 ? "22+" : tile.modelData.total
                size: root.size
                weight: 600
            }

            Loader {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: rank.height / 2
                active: tile.isCrossed
                sourceComponent: Drawing {
                    across: root.size
                    name: "icons/no"
                    ink: Theme.text
                }
            }
        }
    }
}
