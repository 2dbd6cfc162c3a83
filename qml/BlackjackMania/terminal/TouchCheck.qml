pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Four targets in turn. A touch counts wherever it is felt, since a wrong panel cannot hit anything.
FocusScope {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property ScreenCheck check: desk.screen
    readonly property int corner: Math.min(3, check.target)
    readonly property list<string> askings: {
        if (backend.operator.home === Home.Welcome)
            return backend.venue.words.map(words => words.touchTheTarget);
        return [backend.venue.words.find(words => words.language === backend.preferences.language).touchTheTarget];
    }

    signal closed

    function inWindow(item: Item, x: real, y: real): point {
        const place = item.mapToItem(null, x, y);
        return Qt.point(place.x / Window.width, place.y / Window.height);
    }

    objectName: "touch-targets"
    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Canvas
    Accessible.name: Speech.joined(askings)
    Keys.onEscapePressed: closed()

    Rectangle {
        anchors.fill: parent
        color: Theme.night
    }

    Rectangle {
        id: target

        objectName: "touch-target"
        x: Math.round(root.width * [0.12, 0.88, 0.88, 0.12][root.corner] - width / 2)
        y: Math.round(root.height * [0.12, 0.12, 0.88, 0.88][root.corner] - height / 2)
        width: Theme.px(40, 30) * 2
        height: width
        radius: width / 2
        color: Theme.raised
        border.color: Theme.gold
        border.width: Theme.px(3, 2)

        Repeater {
            model: 2

            Rectangle {
                required property int index

                anchors.centerIn: parent
                width: index ? target.width : 2
                height: index ? 2 : target.height
                color: Theme.gold
            }
        }

        Rectangle {
            anchors.centerIn: parent
            width: Theme.px(7, 5) * 2
            height: width
            radius: width / 2
            color: Theme.invitation
        }
    }

    Column {
        anchors.centerIn: parent
        width: root.width * 0.8
        spacing: Theme.gap

        Repeater {
            model: root.askings

            Paragraph {
                required property string modelData

                width: parent?.width ?? 0
                horizontalAlignment: Text.AlignHCenter
                text: modelData
                size: Theme.large
            }
        }

        Paragraph {
            objectName: "touch-count"
            horizontalAlignment: Text.AlignHCenter
            text: `${root.corner + 1} / 4`
            color: Theme.gold
        }

        Paragraph {
            objectName: "touch-strayed"
            visible: root.check.strayed
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Calibration failed. Please try again, with one fingertip.")
            color: Theme.loss
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent
        maximumTouchPoints: 1
        onReleased: points => {
            const aimed = root.inWindow(target, target.width / 2, target.height / 2);
            const felt = root.inWindow(root, points[0].startX, points[0].startY);
            root.check.touch(aimed.x, aimed.y, felt.x, felt.y);
        }
    }
}
