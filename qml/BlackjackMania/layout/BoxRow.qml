import QtQuick
import "../style"

// Shares a row of the felt among the player's boxes. Crowded hands first close up and then get smaller cards. After
// that, spots that are not in play fold into a column of totals each, and last of all a hand wraps into a second row.
QtObject {
    // From the left, each as {position, spot, size, doubled, blackjack, active}.
    required property list<var> boxes
    required property rect row
    // The middle of each spot. Its boxes lie as near to it as they can.
    required property list<real> homes
    required property real fullHeight
    // The widest that a box gets without need.
    required property real usualWidth
    // What a box's total and amount take, and what a folded spot's do.
    required property real leastWidth
    required property real foldedWidth
    // A blackjack gets room for its ribbon, unless the row is full.
    required property real blackjackWidth
    required property real gap
    // The largest card height at which the dealer's hand fits.
    required property real dealersLimit

    // A card must show its index, which is this much of its width.
    readonly property real leastStep: Theme.largeDeck ? 0.4 : 0.28
    readonly property real leastHeight: Math.max(56, fullHeight * 0.5)
    // Other spots fold before the cards in play get smaller than this.
    readonly property real readableHeight: Math.max(leastHeight, fullHeight * 0.66)

    // `parts` lie side by side, each as {boxes, folded, x, width}. An open part has one box.
    readonly property var plan: {
        const parts = folded(Array.from(boxes));
        const height = largest(height => height <= dealersLimit && needed(parts, height, 1) <= row.width, 0.88);
        return {
            height,
            parts: placed(parts, widths(parts, height))
        };
    }

    // Card heights go down in steps, so that few sizes of each face are ever painted.
    function largest(fits: var, step: real): int {
        let height = fullHeight;
        while (height > leastHeight && !fits(height))
            height *= step;
        return Math.max(leastHeight, height);
    }

    // The least width in which a hand shows every index.
    function span(hand: var, height: real, rows: int): real {
        const width = height * Art.cardShape, across = Math.max(2, Math.ceil(hand.size / rows));
        return hand.doubled ? width * leastStep * 2 + height : width * (1 + leastStep * (across - 1));
    }

    function need(part: var, height: real, rows: int): real {
        const box = part.boxes[0], forRibbon = box.blackjack && rows === 1 ? blackjackWidth : 0;
        return part.folded ? foldedWidth : Math.max(leastWidth, forRibbon, span(box, height, rows) + gap);
    }

    function needed(parts: var, height: real, rows: int): real {
        return parts.reduce((sum, part) => sum + need(part, height, rows), 0);
    }

    // The same parts, with the resting boxes of one spot in a column.
    function withFolded(parts: var, spot: int): var {
        const rests = part => part.boxes[0].spot === spot && !part.boxes[0].active;
        const column = {
            boxes: parts.filter(rests).map(part => part.boxes[0]),
            folded: true
        };
        const first = parts.find(rests);
        return parts.filter(part => part === first || !rests(part)).map(part => part === first ? column : part);
    }

    function folded(all: var): var {
        let parts = all.map(box => ({
                    boxes: [box],
                    folded: false
                }));
        const inPlay = all.find(box => box.active)?.spot ?? -1;
        const others = [...new Set(all.map(box => box.spot))].filter(spot => spot !== inPlay);
        const [height, rows] = inPlay < 0 ? [leastHeight, 2] : [readableHeight, 1];
        const saved = spot => needed(parts, height, rows) - needed(withFolded(parts, spot), height, rows);
        const worthFolding = spot => all.filter(box => box.spot === spot).length > 1 || inPlay < 0;
        for (const spot of others.filter(worthFolding).sort((one, other) => saved(other) - saved(one)))
            if (needed(parts, height, rows) > row.width)
                parts = withFolded(parts, spot);
        for (const spot of [...others.filter(spot => !worthFolding(spot)), inPlay])
            if (needed(parts, leastHeight, 2) > row.width)
                parts = withFolded(parts, spot);
        return parts;
    }

    // Boxes are equally wide where they can be. A long hand takes what it needs from the others' share.
    function widths(parts: var, height: real): var {
        const wraps = needed(parts, height, 1) > row.width;
        const least = parts.map(part => need(part, height, wraps ? 2 : 1));
        const most = parts.map(part => wraps || part.folded ? need(part, height, 1) : usualWidth);
        const at = level => least.map((width, place) => Math.max(width, Math.min(level, most[place])));
        let [fitting, tooWide] = [0, row.width * 2];
        while (tooWide - fitting > 0.1) {
            const level = (fitting + tooWide) / 2;
            if (at(level).reduce((sum, width) => sum + width, 0) > row.width)
                tooWide = level;
            else
                fitting = level;
        }
        return at(fitting);
    }

    // Parts that would overlap join into a run, which lies as near to all their homes as the row allows.
    function placed(parts: var, sizes: var): var {
        const runs = [];
        const leftOf = run => Math.max(row.x, Math.min(row.x + row.width - run.width, run.pull / run.count));
        parts.forEach((part, place) => {
            let run = {
                count: 1,
                width: sizes[place],
                pull: homes[part.boxes[0].spot] - sizes[place] / 2
            };
            while (runs.length && leftOf(runs[runs.length - 1]) + runs[runs.length - 1].width > leftOf(run) + 0.01) {
                const before = runs.pop();
                before.pull += run.pull - run.count * before.width;
                before.count += run.count;
                before.width += run.width;
                run = before;
            }
            runs.push(run);
        });
        const result = [];
        for (const run of runs) {
            let x = leftOf(run);
            for (let count = 0; count < run.count; count++) {
                const width = sizes[result.length];
                result.push(Object.assign({
                    x,
                    width
                }, parts[result.length]));
                x += width;
            }
        }
        return result;
    }
}
