pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The average result of three ways of staking as the rounds go by, and how widely the ramp's results scatter.
Plaque {
    id: root

    required property Prospects prospects
    required property real rounds
    readonly property real inset: Theme.gap
    readonly property real gutter: Theme.small * 1.9
    readonly property list<real> shares: Array.from({
        length: 41
    }, (_, step) => (step / 40) ** 2)
    readonly property real highest: Math.max(...Array.from(shares, share => result(prospects.ramp, share, 2)))
    readonly property real lowest: {
        const ends = Array.from(shares, share => result(prospects.ramp, share, -2));
        return Math.min(...ends, result(prospects.flat, 1, 0), -highest * 0.45);
    }

    component Band: ShapePath {
        id: band

        required property real deviations

        strokeWidth: -1

        PathPolyline {
            path: {
                const low = Array.from(root.line(root.prospects.ramp, -band.deviations));
                return [...root.line(root.prospects.ramp, band.deviations), ...low.reverse()];
            }
        }
    }

    component Average: ShapePath {
        id: average

        required property Prospect prospect

        strokeWidth: Theme.px(2.5, 2)
        fillColor: "transparent"

        PathPolyline {
            // A line that falls steeply ends at the foot of the picture.
            path: {
                const end = root.result(average.prospect, 1, 0), share = end < root.lowest ? root.lowest / end : 1;
                return [root.place(0, 0), root.place(share, end * share)];
            }
        }
    }

    component AxisLabel: Label {
        size: Theme.small
        color: Theme.quietText
    }

    function result(prospect: Prospect, share: real, deviations: real): real {
        return prospect.mean * rounds * share + deviations * prospect.deviation * Math.sqrt(rounds * share);
    }

    function place(share: real, cents: real): point {
        const down = (highest - cents) / (highest - lowest);
        return Qt.point(inset + share * (width - inset * 2), gutter + down * (height - gutter * 2));
    }

    function line(prospect: Prospect, deviations: real): list<point> {
        return Array.from(shares, share => place(share, result(prospect, share, deviations)));
    }

    objectName: "outlook-chart"
    width: parent.width
    height: Theme.px(230, 180) + gutter
    border.color: Theme.hairline
    Accessible.role: Accessible.Chart
    Accessible.name: {
        const [low, high] = [-2, 2].map(side => Format.roughly(result(prospects.ramp, 1, side)));
        return qsTr("After %1 rounds, 19 of 20 players with your ramp are between %2 and %3.").arg(Format.number(rounds, 0)).arg(low).arg(high);
    }

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer

        Band {
            deviations: 2
            fillColor: Qt.alpha(Theme.gold, 0.1)
        }

        Band {
            deviations: 1
            fillColor: Qt.alpha(Theme.gold, 0.16)
        }

        Average {
            prospect: root.prospects.doubling
            strokeColor: Theme.loss
            strokeStyle: ShapePath.DashLine
            dashPattern: [1, 2]
        }

        Average {
            prospect: root.prospects.flat
            strokeColor: Theme.focus
            strokeStyle: ShapePath.DashLine
        }

        Average {
            prospect: root.prospects.ramp
            strokeColor: Theme.gold
        }
    }

    Rectangle {
        id: zero

        x: root.inset
        y: Math.round(root.place(0, 0).y)
        width: root.width - x * 2
        height: 1
        color: Theme.quietText
    }

    // Where the darker band leaves the zero line, skill outweighs luck.
    Rectangle {
        readonly property real share: (root.prospects.roundsToOutweigh ?? 0) / root.rounds

        x: Math.round(root.place(share, 0).x - width / 2)
        y: zero.y - Math.floor(height / 2)
        width: Theme.px(11, 9)
        height: width
        radius: width / 2
        visible: share > 0 && share <= 1
        color: Theme.text
    }

    AxisLabel {
        x: root.inset
        y: root.inset / 2
        text: Format.roughly(root.highest)
    }

    AxisLabel {
        x: root.inset
        y: root.height - height - root.inset / 2
        text: Format.roughly(root.lowest)
    }

    AxisLabel {
        x: root.width - width - root.inset
        y: root.height - height - root.inset / 2
        text: qsTr("%1 rounds", "always hundreds or more").arg(Format.number(root.rounds, 0))
    }
}
