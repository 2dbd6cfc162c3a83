pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Desk desk: pages.desk as Desk
    readonly property Equipment equipment: desk.equipment

    function regionName(region: string): string {
        return {
            Africa: qsTr("Africa"),
            America: qsTr("America"),
            Antarctica: qsTr("Antarctica"),
            Arctic: qsTr("Arctic"),
            Asia: qsTr("Asia"),
            Atlantic: qsTr("Atlantic"),
            Australia: qsTr("Australia"),
            Europe: qsTr("Europe"),
            Indian: qsTr("Indian Ocean"),
            Pacific: qsTr("Pacific")
        }[region] ?? region;
    }

    title: qsTr("Time zone")

    ScrollArea {
        Choice {
            text: qsTr("Part of the world")
            perRow: Math.min(5, Math.floor(width / Theme.type(140, 130)))

            Repeater {
                model: root.equipment.regions

                Option {
                    required property string modelData

                    objectName: "region-" + modelData
                    text: root.regionName(modelData)
                    lit: modelData === root.equipment.region
                    onTriggered: root.equipment.showRegion(modelData)
                }
            }
        }

        Choice {
            text: qsTr("A city with the same time as yours")
            perRow: Math.min(5, Math.floor(width / Theme.type(150, 130)))

            Repeater {
                model: root.equipment.zones

                Option {
                    required property string modelData

                    objectName: "zone-" + modelData
                    text: modelData.split("/").pop().replace(/_/g, " ")
                    lit: modelData === root.equipment.zone
                    onTriggered: root.equipment.chooseZone(modelData)
                }
            }
        }
    }
}
