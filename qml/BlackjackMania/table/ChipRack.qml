pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../style"
import "../words"

// The player's five chips: tap one to select it, or drag it to a spot.
Item {
    id: root

    required property Game game
    required property Staking staking
    required property TableLayout layout
    readonly property int cell: layout.rows.chipCell

    // A chip that is let go near a spot lands on the nearest.
    function dropAt(at: point, chip: int): void {
        const slack = layout.chipSize * 0.6, spots = Array.from(layout.felt.spots);
        const across = spot => Math.abs(at.x - spot.x - spot.width / 2);
        const down = spot => Math.abs(at.y - spot.y - spot.height / 2);
        const isNear = spot => across(spot) < spot.width / 2 + slack && down(spot) < spot.height / 2 + slack;
        const nearest = spots.filter(isNear).sort((one, other) => across(one) - across(other))[0];
        if (nearest)
            staking.drop(chip, 1 + Math.sign(nearest.x - layout.felt.spot.x));
    }

    Keys.onPressed: event => {
        const ready = children.filter(chip => chip.activeFocusOnTab);
        (Steps.sideways(event, ready) as Pressable)?.activate();
    }

    Repeater {
        model: root.staking.chips

        Pressable {
            id: button

            required property int modelData
            required property int index
            readonly property bool selected: root.staking.selected === modelData
            property point finger
            property bool dragged: false

            objectName: "chip-" + (modelData % 100 ? (modelData / 100).toFixed(2) : modelData / 100)
            x: index * root.cell
            z: dragged ? 1 : 0
            width: root.cell
            height: root.cell
            ringRadius: width / 2
            text: qsTr("Chip %1").arg(Format.onTable(modelData))
            available: root.game.readyChips.includes(modelData)
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: selected
            onTriggered: root.staking.select(modelData)

            Connections {
                function onUpdated(points: list<var>): void {
                    const point = points[points.length - 1];
                    button.finger = Qt.point(point.x, point.y);
                    const travelled = Math.hypot(point.x - point.startX, point.y - point.startY);
                    button.dragged = button.available && travelled > 12;
                }

                function onReleased(points: list<var>): void {
                    const wasDragged = button.dragged;
                    button.dragged = false;
                    for (const point of wasDragged ? points : [])
                        root.dropAt(button.mapToItem(root.parent, point.x, point.y), button.modelData);
                }

                function onCanceled(): void {
                    button.dragged = false;
                }

                target: button.tap.area
            }

            Chip {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: button.selected ? -Theme.px(3, 2) : 0
                cents: button.modelData
                diameter: root.cell * 0.88
                opacity: button.available ? 1 : 0.35
                scale: button.down ? 0.92 : 1
            }

            Loader {
                x: button.finger.x - width / 2
                y: button.finger.y - height / 2
                active: button.dragged
                sourceComponent: Chip {
                    cents: button.modelData
                    diameter: root.cell * 0.88
                }
            }
        }
    }

    Drawing {
        objectName: "chip-arrow"
        x: Math.round((root.staking.chips.indexOf(root.staking.selected) + 0.5) * root.cell - width / 2)
        y: root.cell - 1
        across: root.layout.rows.chipArrow
        name: "arrow"
        ink: Theme.invitation
        opacity: root.game.readyChips.length ? 1 : 0.35
    }
}
