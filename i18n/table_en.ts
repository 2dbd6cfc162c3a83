<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AboutPanel</name>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
    <message>
        <source>Blackjack Mania %1</source>
        <translation>Blackjack Mania %1</translation>
    </message>
    <message>
        <source>A play-money game, not certified for gambling. It is free software, and uses Qt and PySide6 under the GNU LGPL version 3. Choose a licence to read it.</source>
        <translation>A play-money game, not certified for gambling. It is free software, and uses Qt and PySide6 under the GNU LGPL version 3. Choose a licence to read it.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>EVEN MONEY?</source>
        <translation>EVEN MONEY?</translation>
    </message>
    <message>
        <source>INSURANCE?</source>
        <translation>INSURANCE?</translation>
    </message>
    <message>
        <source>Take %1 now</source>
        <translation>Take %1 now</translation>
    </message>
    <message>
        <source>Costs %1, pays 2:1</source>
        <translation>Costs %1, pays 2:1</translation>
    </message>
    <message>
        <source>Take 1:1 now</source>
        <translation>Take 1:1 now</translation>
    </message>
    <message>
        <source>Costs half the stake, pays 2:1</source>
        <translation>Costs half the stake, pays 2:1</translation>
    </message>
</context>
<context>
    <name>Attract</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>Play money only</source>
        <translation>Play money only</translation>
    </message>
    <message>
        <source>Touch to play</source>
        <translation>Touch to play</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Mistakes</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Luck</translation>
    </message>
    <message>
        <source>Net result</source>
        <translation>Net result</translation>
    </message>
</context>
<context>
    <name>CannotStart</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>Blackjack Mania is already open.</source>
        <translation>Blackjack Mania is already open.</translation>
    </message>
    <message>
        <source>Your saved game comes from a newer Blackjack Mania and has been left untouched. Please install the latest version.</source>
        <translation>Your saved game comes from a newer Blackjack Mania and has been left untouched. Please install the latest version.</translation>
    </message>
    <message>
        <source>The game cannot save to %1. Check that the folder can be written and that the disk is not full.</source>
        <translation>The game cannot save to %1. Check that the folder can be written and that the disk is not full.</translation>
    </message>
</context>
<context>
    <name>ChancesPicture</name>
    <message>
        <source>Ø %1 per 100</source>
        <translation>Ø %1 per 100</translation>
    </message>
</context>
<context>
    <name>ChartKey</name>
    <message>
        <source>Differs from the usual casino</source>
        <translation>Differs from the usual casino</translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>Strategy chart: %1</source>
        <translation>Strategy chart: %1</translation>
    </message>
    <message>
        <source>Hard totals</source>
        <translation>Hard totals</translation>
    </message>
    <message>
        <source>Soft totals</source>
        <translation>Soft totals</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Find your hand on the left, and the dealer’s open card at the top. A soft total counts an ace as 11. Never insure.</source>
        <translation>Find your hand on the left, and the dealer’s open card at the top. A soft total counts an ace as 11. Never insure.</translation>
    </message>
    <message>
        <source>Where a double or a surrender is not open, hit, unless a small letter says to stand.</source>
        <translation>Where a double or a surrender is not open, hit, unless a small letter says to stand.</translation>
    </message>
    <message>
        <source>A letter in brackets is the usual casino’s play (six decks, dealer stands on 17, double any two, no surrender), where this table’s differs.</source>
        <translation>A letter in brackets is the usual casino’s play (six decks, dealer stands on 17, double any two, no surrender), where this table’s differs.</translation>
    </message>
</context>
<context>
    <name>ChipRack</name>
    <message>
        <source>Chip %1</source>
        <translation>Chip %1</translation>
    </message>
</context>
<context>
    <name>Closed</name>
    <message>
        <source>Closed</source>
        <translation>Closed</translation>
    </message>
</context>
<context>
    <name>ClothSwatch</name>
    <message>
        <source>Emerald cloth</source>
        <translation>Emerald cloth</translation>
    </message>
    <message>
        <source>Teal cloth</source>
        <translation>Teal cloth</translation>
    </message>
    <message>
        <source>Olive cloth</source>
        <translation>Olive cloth</translation>
    </message>
    <message>
        <source>Copper cloth</source>
        <translation>Copper cloth</translation>
    </message>
    <message>
        <source>Red cloth</source>
        <translation>Red cloth</translation>
    </message>
    <message>
        <source>Wine cloth</source>
        <translation>Wine cloth</translation>
    </message>
    <message>
        <source>Plum cloth</source>
        <translation>Plum cloth</translation>
    </message>
    <message>
        <source>Violet cloth</source>
        <translation>Violet cloth</translation>
    </message>
    <message>
        <source>Slate cloth</source>
        <translation>Slate cloth</translation>
    </message>
    <message>
        <source>Black cloth</source>
        <translation>Black cloth</translation>
    </message>
</context>
<context>
    <name>CoachLayer</name>
    <message>
        <source>Why?</source>
        <translation>Why?</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Doubling would be better, but you cannot cover it.</source>
        <translation>Doubling would be better, but you cannot cover it.</translation>
    </message>
    <message>
        <source>Splitting would be better, but you cannot cover all that it may need.</source>
        <translation>Splitting would be better, but you cannot cover all that it may need.</translation>
    </message>
    <message>
        <source>under a cent</source>
        <translation>under a cent</translation>
    </message>
    <message>
        <source>Pair %1-%1</source>
        <translation>Pair %1-%1</translation>
    </message>
    <message>
        <source>Soft %1</source>
        <translation>Soft %1</translation>
    </message>
    <message>
        <source>Hard %1</source>
        <translation>Hard %1</translation>
    </message>
    <message>
        <source>Insurance needs a dealer’s blackjack one time in three, and it comes only %1 of the time.</source>
        <translation>Insurance needs a dealer’s blackjack one time in three, and it comes only %1 of the time.</translation>
    </message>
    <message>
        <source>Even money gives up 3:2 to avoid a push that comes only %1 of the time.</source>
        <translation>Even money gives up 3:2 to avoid a push that comes only %1 of the time.</translation>
    </message>
    <message>
        <source>Standing passes up a card that cannot bust you and that, on average, improves the hand.</source>
        <translation>Standing passes up a card that cannot bust you and that, on average, improves the hand.</translation>
    </message>
    <message>
        <source>Standing on %1 loses %2 per 100 staked. Hitting busts you %3 of the time, yet loses only %4.</source>
        <translation>Standing on %1 loses %2 per 100 staked. Hitting busts you %3 of the time, yet loses only %4.</translation>
    </message>
    <message>
        <source>Hitting %1 busts you %2 of the time and loses %3 per 100 staked. Standing loses only %4.</source>
        <translation>Hitting %1 busts you %2 of the time and loses %3 per 100 staked. Standing loses only %4.</translation>
    </message>
    <message>
        <source>Hitting %1 busts you %2 of the time, while standing wins %3.</source>
        <translation>Hitting %1 busts you %2 of the time, while standing wins %3.</translation>
    </message>
    <message>
        <source>Hitting cannot bust soft %1, but on average the card makes the hand worse.</source>
        <translation>Hitting cannot bust soft %1, but on average the card makes the hand worse.</translation>
    </message>
    <message>
        <source>%1 averages %2 per 100 staked. One card with twice the stake on it averages %3.</source>
        <translation>%1 averages %2 per 100 staked. One card with twice the stake on it averages %3.</translation>
    </message>
    <message>
        <source>%1 averages %2 per 100 staked. As two hands, these cards average %3.</source>
        <translation>%1 averages %2 per 100 staked. As two hands, these cards average %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 per 100 staked. As two hands, these cards lose only %3.</source>
        <translation>%1 loses %2 per 100 staked. As two hands, these cards lose only %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 per 100 staked, which is more than the half that a surrender costs.</source>
        <translation>%1 loses %2 per 100 staked, which is more than the half that a surrender costs.</translation>
    </message>
    <message>
        <source>Doubling raises the stake on a hand that, with just one card, loses more often than it wins.</source>
        <translation>Doubling raises the stake on a hand that, with just one card, loses more often than it wins.</translation>
    </message>
    <message>
        <source>Doubling stops you after one card, and averages %1 per 100 staked. Hitting averages %2.</source>
        <translation>Doubling stops you after one card, and averages %1 per 100 staked. Hitting averages %2.</translation>
    </message>
    <message>
        <source>Doubling forces a card on a good hand, and averages %1 per 100 staked. Standing averages %2.</source>
        <translation>Doubling forces a card on a good hand, and averages %1 per 100 staked. Standing averages %2.</translation>
    </message>
    <message>
        <source>Splitting breaks up a hand that averages %1 per 100 staked, for two that together average %2.</source>
        <translation>Splitting breaks up a hand that averages %1 per 100 staked, for two that together average %2.</translation>
    </message>
    <message>
        <source>Splitting puts a second stake on losing cards: it loses %1 per 100 staked instead of %2.</source>
        <translation>Splitting puts a second stake on losing cards: it loses %1 per 100 staked instead of %2.</translation>
    </message>
    <message>
        <source>%1 puts up a second stake while the dealer may still draw a blackjack. That comes %2 of the time, and takes both.</source>
        <translation>%1 puts up a second stake while the dealer may still draw a blackjack. That comes %2 of the time, and takes both.</translation>
    </message>
    <message>
        <source>Surrendering loses 50 per 100 staked for certain. Played on, this hand averages %1.</source>
        <translation>Surrendering loses 50 per 100 staked for certain. Played on, this hand averages %1.</translation>
    </message>
    <message>
        <source>%1 would be better, but it could take you past your daily loss limit.</source>
        <translation>%1 would be better, but it could take you past your daily loss limit.</translation>
    </message>
    <message>
        <source>The chart says “%1”. With these exact cards, “%2” is a little better.</source>
        <translation>The chart says “%1”. With these exact cards, “%2” is a little better.</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Best: %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Right.</translation>
    </message>
    <message>
        <source>Right, but hinted, so not scored.</source>
        <translation>Right, but hinted, so not scored.</translation>
    </message>
    <message>
        <source>Right this time.</source>
        <translation>Right this time.</translation>
    </message>
    <message>
        <source>A mistake: “%1” is better.</source>
        <translation>A mistake: “%1” is better.</translation>
    </message>
    <message>
        <source>A mistake: “%1” was better by %2 on average.</source>
        <translation>A mistake: “%1” was better by %2 on average.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>A mistake.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Why?</translation>
    </message>
    <message>
        <source>Never insure, and never take even money.</source>
        <translation>Never insure, and never take even money.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 against %2</translation>
    </message>
    <message>
        <source>otherwise %1</source>
        <translation>otherwise %1</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>always %1</translation>
    </message>
    <message>
        <source>%1, with only these moves open: %2.</source>
        <translation>%1, with only these moves open: %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Even money</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
    <message>
        <source>%1: wins %2, pushes %3, loses %4.</source>
        <translation>%1: wins %2, pushes %3, loses %4.</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Hitting</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Standing</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubling</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Splitting</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>hit</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>stand</translation>
    </message>
    <message>
        <source>double</source>
        <translation>double</translation>
    </message>
    <message>
        <source>split</source>
        <translation>split</translation>
    </message>
    <message>
        <source>surrender</source>
        <translation>surrender</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Known</translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation>Shaky</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Unseen</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>Close the terminal?</source>
        <translation>Close the terminal?</translation>
    </message>
    <message>
        <source>The visitor may finish the round in play. Then the visit ends, and the screen stays black until you open it again in this menu.</source>
        <translation>The visitor may finish the round in play. Then the visit ends, and the screen stays black until you open it again in this menu.</translation>
    </message>
    <message>
        <source>Close the terminal</source>
        <translation>Close the terminal</translation>
    </message>
    <message>
        <source>Restart the terminal?</source>
        <translation>Restart the terminal?</translation>
    </message>
    <message>
        <source>The whole computer starts again. A round in play is kept.</source>
        <translation>The whole computer starts again. A round in play is kept.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Shut the terminal down?</source>
        <translation>Shut the terminal down?</translation>
    </message>
    <message>
        <source>The computer switches off, and only its power button starts it again. A round in play is kept.</source>
        <translation>The computer switches off, and only its power button starts it again. A round in play is kept.</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Shut down</translation>
    </message>
    <message>
        <source>Exit the game?</source>
        <translation>Exit the game?</translation>
    </message>
    <message>
        <source>No touch can start it again: that takes a keyboard, or a restart of the computer.</source>
        <translation>No touch can start it again: that takes a keyboard, or a restart of the computer.</translation>
    </message>
    <message>
        <source>Exit the game</source>
        <translation>Exit the game</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>DataSettings</name>
    <message>
        <source>Where the data is</source>
        <translation>Where the data is</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Open the folder</translation>
    </message>
</context>
<context>
    <name>DayMetersPanel</name>
    <message>
        <source>Meters by day</source>
        <translation>Meters by day</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Earlier month</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Counting…</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Nobody has played yet</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Later month</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Day</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visits</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Staked</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Returned</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>ddd d</source>
        <comment>weekday and day of the month</comment>
        <translation>ddd d</translation>
    </message>
</context>
<context>
    <name>DeviceTest</name>
    <message>
        <source>Every tile you touch should light.</source>
        <translation>Every tile you touch should light.</translation>
    </message>
    <message>
        <source>Play a sound and the voice</source>
        <translation>Play a sound and the voice</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>DraftActions</name>
    <message>
        <source>Returns %1.</source>
        <translation>Returns %1.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Play here</translation>
    </message>
</context>
<context>
    <name>DraftLooks</name>
    <message>
        <source>New table</source>
        <translation>New table</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Change the name</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Give it a name</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
</context>
<context>
    <name>Emblem</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
</context>
<context>
    <name>ExplanationPanel</name>
    <message>
        <source>Following the chart is never a mistake. The small difference counts as house edge.</source>
        <translation>Following the chart is never a mistake. The small difference counts as house edge.</translation>
    </message>
    <message>
        <source>The bars and averages are for the insurance bet alone. Without it, nothing is won or lost on it.</source>
        <translation>The bars and averages are for the insurance bet alone. Without it, nothing is won or lost on it.</translation>
    </message>
    <message>
        <source>A split’s bar is an estimate, for its boxes together.</source>
        <translation>A split’s bar is an estimate, for its boxes together.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>PURSE</source>
        <translation>PURSE</translation>
    </message>
    <message>
        <source>Type a stake</source>
        <translation>Type a stake</translation>
    </message>
    <message>
        <source>STAKE</source>
        <translation>STAKE</translation>
    </message>
    <message>
        <source>WIN</source>
        <translation>WIN</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>€%1</source>
        <translation>€%1</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousand</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1m</source>
        <comment>million</comment>
        <translation>%1m</translation>
    </message>
    <message>
        <source>%1bn</source>
        <comment>billion</comment>
        <translation>%1bn</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Min. %1
Max. %2</source>
        <translation>Min. %1
Max. %2</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Hard total</source>
        <translation>Hard total</translation>
    </message>
    <message>
        <source>Soft total</source>
        <translation>Soft total</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Hit and stand</source>
        <translation>Hit and stand</translation>
    </message>
    <message>
        <source>To hit is to take another card. To stand is to keep what you have.</source>
        <translation>To hit is to take another card. To stand is to keep what you have.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubling</translation>
    </message>
    <message>
        <source>You put up a second stake, and get exactly one more card.</source>
        <translation>You put up a second stake, and get exactly one more card.</translation>
    </message>
    <message>
        <source>Pair and split</source>
        <translation>Pair and split</translation>
    </message>
    <message>
        <source>A pair is two cards of the same value. For a second stake, you can split it into two boxes.</source>
        <translation>A pair is two cards of the same value. For a second stake, you can split it into two boxes.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
    <message>
        <source>Ø, the average on a button</source>
        <translation>Ø, the average on a button</translation>
    </message>
    <message>
        <source>Pays 3:2</source>
        <translation>Pays 3:2</translation>
    </message>
    <message>
        <source>You win 3 for every 2 staked, and get the stake back too. At 1:1 you win as much as you staked.</source>
        <translation>You win 3 for every 2 staked, and get the stake back too. At 1:1 you win as much as you staked.</translation>
    </message>
    <message>
        <source>Purse, stake and win</source>
        <translation>Purse, stake and win</translation>
    </message>
    <message>
        <source>Your play money; what you have put on this round; and what the round paid back, the stake included.</source>
        <translation>Your play money; what you have put on this round; and what the round paid back, the stake included.</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
    <message>
        <source>What the table costs on average even with the best play. No way of staking changes it.</source>
        <translation>What the table costs on average even with the best play. No way of staking changes it.</translation>
    </message>
</context>
<context>
    <name>GlossaryPanel</name>
    <message>
        <source>Words</source>
        <translation>Words</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>In play: %1.</source>
        <translation>In play: %1.</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>Working out this table…</source>
        <translation>Working out this table…</translation>
    </message>
    <message>
        <source>Steady so far.</source>
        <translation>Steady so far.</translation>
    </message>
    <message numerus="yes">
        <source>Make %n more choice(s), in a review or in real rounds without hints, to see what yours cost.</source>
        <translation>
            <numerusform>Make %n more choice, in a review or in real rounds without hints, to see what yours cost.</numerusform>
            <numerusform>Make %n more choices, in a review or in real rounds without hints, to see what yours cost.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation>No mistakes so far.</translation>
    </message>
    <message>
        <source>Down from %1.</source>
        <translation>Down from %1.</translation>
    </message>
    <message>
        <source>Up from %1.</source>
        <translation>Up from %1.</translation>
    </message>
    <message>
        <source>Your choices cost</source>
        <translation>Your choices cost</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
    <message>
        <source>for every 100 staked</source>
        <translation>for every 100 staked</translation>
    </message>
    <message>
        <source>An estimate: you have met %1 of a real game’s choices.</source>
        <translation>An estimate: you have met %1 of a real game’s choices.</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to a round</source>
        <translation>Go to a round</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Export %1</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <comment>a filter</comment>
        <translation>Mistakes</translation>
    </message>
    <message>
        <source>Only mistakes</source>
        <translation>Only mistakes</translation>
    </message>
    <message>
        <source>Read with the down arrow</source>
        <translation>Read with the down arrow</translation>
    </message>
    <message>
        <source>Looking for mistakes…</source>
        <translation>Looking for mistakes…</translation>
    </message>
    <message>
        <source>No round has a mistake.</source>
        <translation>No round has a mistake.</translation>
    </message>
    <message>
        <source>Finished rounds appear here. Choose one to watch it again.</source>
        <translation>Finished rounds appear here. Choose one to watch it again.</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>STAKE</source>
        <translation>STAKE</translation>
    </message>
    <message>
        <source>WIN</source>
        <translation>WIN</translation>
    </message>
    <message>
        <source>PURSE</source>
        <translation>PURSE</translation>
    </message>
    <message>
        <source>You won %1.</source>
        <translation>You won %1.</translation>
    </message>
    <message>
        <source>You lost %1.</source>
        <translation>You lost %1.</translation>
    </message>
    <message>
        <source>You broke even.</source>
        <translation>You broke even.</translation>
    </message>
    <message>
        <source>Even money: %1</source>
        <translation>Even money: %1</translation>
    </message>
    <message>
        <source>Insurance: %1</source>
        <translation>Insurance: %1</translation>
    </message>
    <message>
        <source>Replay round %1</source>
        <translation>Replay round %1</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation>%1, total %2</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Your hand</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>No. %1</translation>
    </message>
    <message>
        <source>against</source>
        <translation>against</translation>
    </message>
    <message>
        <source>A mistake: “%1” instead of “%2”</source>
        <translation>A mistake: “%1” instead of “%2”</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Choose a chip</source>
        <translation>Choose a chip</translation>
    </message>
    <message>
        <source>Tap the spot</source>
        <translation>Tap the spot</translation>
    </message>
    <message>
        <source>Stake it with Space</source>
        <translation>Stake it with Space</translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation>Start the round</translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation>Take a card</translation>
    </message>
    <message>
        <source>Keep your cards</source>
        <translation>Keep your cards</translation>
    </message>
    <message>
        <source>Twice the stake, one card</source>
        <translation>Twice the stake, one card</translation>
    </message>
    <message>
        <source>Make two hands</source>
        <translation>Make two hands</translation>
    </message>
    <message>
        <source>Give up, and keep half</source>
        <translation>Give up, and keep half</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Still there?</source>
        <translation>Still there?</translation>
    </message>
    <message numerus="yes">
        <source>The table will be reset in %n second(s).</source>
        <translation>
            <numerusform>The table will be reset in %n second.</numerusform>
            <numerusform>The table will be reset in %n seconds.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am here</source>
        <translation>I am here</translation>
    </message>
</context>
<context>
    <name>InfoPanel</name>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer without going over. Pictures count 10, an ace 1 or 11. A win pays 1:1. This is play money: nothing can be bought or won.</source>
        <translation>Get closer to 21 than the dealer without going over. Pictures count 10, an ace 1 or 11. A win pays 1:1. This is play money: nothing can be bought or won.</translation>
    </message>
    <message>
        <source>About and licences</source>
        <translation>About and licences</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Words</translation>
    </message>
</context>
<context>
    <name>InsuranceBet</name>
    <message>
        <source>Insurance %1.</source>
        <translation>Insurance %1.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>New to blackjack?</source>
        <translation>New to blackjack?</translation>
    </message>
    <message>
        <source>Take the three-minute lesson</source>
        <translation>Take the three-minute lesson</translation>
    </message>
    <message>
        <source>No lesson, thank you</source>
        <translation>No lesson, thank you</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Choose a chip</source>
        <translation>Choose a chip</translation>
    </message>
    <message>
        <source>Place the chip / Type a stake</source>
        <translation>Place the chip / Type a stake</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Backspace / Delete</source>
        <translation>Backspace / Delete</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Y / N</source>
        <translation>Y / N</translation>
    </message>
    <message>
        <source>Tell a screen reader the table</source>
        <translation>Tell a screen reader the table</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <translation>Step through a replay</translation>
    </message>
    <message>
        <source>Left / Right</source>
        <translation>Left / Right</translation>
    </message>
    <message>
        <source>Larger / smaller text</source>
        <translation>Larger / smaller text</translation>
    </message>
    <message>
        <source>Ctrl + plus / minus</source>
        <translation>Ctrl + plus / minus</translation>
    </message>
    <message>
        <source>Next control / Close</source>
        <translation>Next control / Close</translation>
    </message>
    <message>
        <source>Tab / Esc</source>
        <translation>Tab / Esc</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Full screen</translation>
    </message>
    <message>
        <source>Hint / Why?</source>
        <translation>Hint / Why?</translation>
    </message>
    <message>
        <source>Information, settings, history, statistics, learn</source>
        <translation>Information, settings, history, statistics, learn</translation>
    </message>
    <message>
        <source>Choose one of three spots</source>
        <translation>Choose one of three spots</translation>
    </message>
    <message>
        <source>Left / right arrow</source>
        <translation>Left / right arrow</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>The whole game in a few guided hands. About three minutes.</source>
        <translation>The whole game in a few guided hands. About three minutes.</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Practise: %1</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Words</translation>
    </message>
    <message numerus="yes">
        <source>Still counting %Ln round(s)…</source>
        <translation>
            <numerusform>Still counting %Ln round…</numerusform>
            <numerusform>Still counting %Ln rounds…</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) due, the costliest first.</source>
        <translation>
            <numerusform>%n hand is due.</numerusform>
            <numerusform>%n hands are due, the costliest first.</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty quick hands: those that matter most to you now.</source>
        <translation>Twenty quick hands: those that matter most to you now.</translation>
    </message>
    <message>
        <source>Daily test</source>
        <translation>Daily test</translation>
    </message>
    <message>
        <source>Today: %1 of %2 right.</source>
        <translation>Today: %1 of %2 right.</translation>
    </message>
    <message>
        <source>Go on from hand %1.</source>
        <translation>Go on from hand %1.</translation>
    </message>
    <message>
        <source>Twenty choices, the same for everyone today.</source>
        <translation>Twenty choices, the same for everyone today.</translation>
    </message>
    <message>
        <source>Your chart</source>
        <translation>Your chart</translation>
    </message>
    <message>
        <source>The best moves at this table, and which of them you know.</source>
        <translation>The best moves at this table, and which of them you know.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Drills</translation>
    </message>
    <message>
        <source>Hard totals</source>
        <translation>Hard totals</translation>
    </message>
    <message>
        <source>Soft totals</source>
        <translation>Soft totals</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Whole chart</source>
        <translation>Whole chart</translation>
    </message>
    <message>
        <source>Hide my totals in practice</source>
        <translation>Hide my totals in practice</translation>
    </message>
    <message>
        <source>Table: %1. Each table has its own chart and its own progress.</source>
        <translation>Table: %1. Each table has its own chart and its own progress.</translation>
    </message>
</context>
<context>
    <name>LeavePanel</name>
    <message>
        <source>End your visit?</source>
        <translation>End your visit?</translation>
    </message>
    <message>
        <source>Your purse and history will be cleared from the table. An unfinished round is finished by declining insurance and standing.</source>
        <translation>Your purse and history will be cleared from the table. An unfinished round is finished by declining insurance and standing.</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>End visit</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Stay</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Step %1 of %2</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Go on</translation>
    </message>
    <message>
        <source>With a coach</source>
        <translation>With a coach</translation>
    </message>
    <message>
        <source>On my own</source>
        <translation>On my own</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>To the table</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Words</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The goal</source>
        <translation>The goal</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Card values</translation>
    </message>
    <message>
        <source>Hit or stand</source>
        <translation>Hit or stand</translation>
    </message>
    <message>
        <source>The dealer’s rule</source>
        <translation>The dealer’s rule</translation>
    </message>
    <message>
        <source>The ace</source>
        <translation>The ace</translation>
    </message>
    <message>
        <source>A push</source>
        <translation>A push</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubling</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>You are ready</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Splitting</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. The lower cards are yours, and the upper ones the dealer’s.</source>
        <translation>Get closer to 21 than the dealer, without going over. The lower cards are yours, and the upper ones the dealer’s.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number. A jack, queen or king counts 10. So your king and 9 make 19.</source>
        <translation>Cards from 2 to 10 count their number. A jack, queen or king counts 10. So your king and 9 make 19.</translation>
    </message>
    <message>
        <source>19 is a strong total, and most cards would take it over 21. Press Stand to keep it.</source>
        <translation>19 is a strong total, and most cards would take it over 21. Press Stand to keep it.</translation>
    </message>
    <message>
        <source>The dealer must draw up to 16, and on a 17 with an ace counted as 11, and must then stop. Your 19 beats 17, and pays 1:1.</source>
        <translation>The dealer must draw up to 16, and on a 17 with an ace counted as 11, and must then stop. Your 19 beats 17, and pays 1:1.</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw up to 16, and stop at 17 or more. Your 19 beats 17, and a win pays 1:1.</source>
        <translation>The dealer has no choice: draw up to 16, and stop at 17 or more. Your 19 beats 17, and a win pays 1:1.</translation>
    </message>
    <message>
        <source>8 is far too low, and no card can take it over 21. Press Hit to get another card.</source>
        <translation>8 is far too low, and no card can take it over 21. Press Hit to get another card.</translation>
    </message>
    <message>
        <source>Now you have 18. Going over 21 is a bust, and loses at once. Do not risk it: press Stand.</source>
        <translation>Now you have 18. Going over 21 is a bust, and loses at once. Do not risk it: press Stand.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. Then you win with any total.</source>
        <translation>The dealer had to draw on 16, and went bust. Then you win with any total.</translation>
    </message>
    <message>
        <source>An ace counts 1 or 11, so you have 7 or 17. That is a soft total: no card can bust it. Press Hit.</source>
        <translation>An ace counts 1 or 11, so you have 7 or 17. That is a soft total: no card can bust it. Press Hit.</translation>
    </message>
    <message>
        <source>The ace now counts 1, so you have a hard 17, which can bust. Press Stand.</source>
        <translation>The ace now counts 1, so you have a hard 17, which can bust. Press Stand.</translation>
    </message>
    <message>
        <source>You both have 17. A tie is called a push, and your stake comes back.</source>
        <translation>You both have 17. A tie is called a push, and your stake comes back.</translation>
    </message>
    <message>
        <source>An ace and a ten-point card as your first two cards are a blackjack. It is the best hand, and pays %1.</source>
        <translation>An ace and a ten-point card as your first two cards are a blackjack. It is the best hand, and pays %1.</translation>
    </message>
    <message>
        <source>11 against a 6 is a fine start. Press Double: your stake doubles, and you get exactly one more card.</source>
        <translation>11 against a 6 is a fine start. Press Double: your stake doubles, and you get exactly one more card.</translation>
    </message>
    <message>
        <source>20 beats 18, and twice the stake wins twice as much. It can also lose twice as much.</source>
        <translation>20 beats 18, and twice the stake wins twice as much. It can also lose twice as much.</translation>
    </message>
    <message>
        <source>A pair can become two hands, for a second stake. Two 8s make a poor 16, so press Split.</source>
        <translation>A pair can become two hands, for a second stake. Two 8s make a poor 16, so press Split.</translation>
    </message>
    <message>
        <source>Each hand is called a box, and you play the lit one first. It has 18: press Stand.</source>
        <translation>Each hand is called a box, and you play the lit one first. It has 18: press Stand.</translation>
    </message>
    <message>
        <source>The second box has 18 too. Press Stand again.</source>
        <translation>The second box has 18 too. Press Stand again.</translation>
    </message>
    <message>
        <source>Each box wins or loses by itself. The dealer went bust, so both win.</source>
        <translation>Each box wins or loses by itself. The dealer went bust, so both win.</translation>
    </message>
    <message>
        <source>Under an ace you are offered insurance: a side bet that the dealer has blackjack. In the long run it loses, so press NO.</source>
        <translation>Under an ace you are offered insurance: a side bet that the dealer has blackjack. In the long run it loses, so press NO.</translation>
    </message>
    <message>
        <source>The round goes on as usual. You have 20: press Stand.</source>
        <translation>The round goes on as usual. You have 20: press Stand.</translation>
    </message>
    <message>
        <source>That is the whole game. Would you like a coach? It gives hints, and explains a move that could have been better.</source>
        <translation>That is the whole game. Would you like a coach? It gives hints, and explains a move that could have been better.</translation>
    </message>
    <message>
        <source>That is the whole game. Choose a chip, tap the green spot, and press Deal.</source>
        <translation>That is the whole game. Choose a chip, tap the green spot, and press Deal.</translation>
    </message>
</context>
<context>
    <name>LetterKeys</name>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Capital letter</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Digits and signs</translation>
    </message>
    <message>
        <source>Letters with accents</source>
        <translation>Letters with accents</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>between words</comment>
        <translation>Space</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Lettering</name>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>INSURANCE PAYS 2 TO 1</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Choose a table</translation>
    </message>
    <message>
        <source>Under each choice is what it would add to the return with best play, or take from it.</source>
        <translation>Under each choice is what it would add to the return with best play, or take from it.</translation>
    </message>
    <message>
        <source>Finish this round before you change tables.</source>
        <translation>Finish this round before you change tables.</translation>
    </message>
    <message>
        <source>Your list of tables is full. Remove one to save another.</source>
        <translation>Your list of tables is full. Remove one to save another.</translation>
    </message>
    <message>
        <source>Change your table</source>
        <translation>Change your table</translation>
    </message>
    <message>
        <source>Build your own</source>
        <translation>Build your own</translation>
    </message>
    <message>
        <source>Each card says what differs from the table where you play: +&#xa0;helps you, −&#xa0;helps the house. The costs are averages with best play.</source>
        <translation>Each card says what differs from the table where you play: +&#xa0;helps you, −&#xa0;helps the house. The costs are averages with best play.</translation>
    </message>
    <message>
        <source>Every table but Mania lets you stake on up to three spots. Our tables’ names stand for typical rules, not for any one casino’s.</source>
        <translation>Every table but Mania lets you stake on up to three spots. Our tables’ names stand for typical rules, not for any one casino’s.</translation>
    </message>
</context>
<context>
    <name>LossLimitChoice</name>
    <message>
        <source>No limit</source>
        <translation>No limit</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>Daily loss limit</translation>
    </message>
    <message>
        <source>A lower limit applies at once, a higher one after 24 hours.</source>
        <translation>A lower limit applies at once, a higher one after 24 hours.</translation>
    </message>
    <message>
        <source>Lost today: %1.</source>
        <translation>Lost today: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s): %1.</source>
        <translation>
            <numerusform>In %n hour: %1.</numerusform>
            <numerusform>In %n hours: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
</context>
<context>
    <name>MoveValue</name>
    <message>
        <source>Best move, worth %1 on average</source>
        <translation>Best move, worth %1 on average</translation>
    </message>
    <message>
        <source>Worth %1 on average</source>
        <translation>Worth %1 on average</translation>
    </message>
    <message>
        <source>Ø %1</source>
        <comment>on average</comment>
        <translation>Ø %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Best move</translation>
    </message>
</context>
<context>
    <name>NamePanel</name>
    <message>
        <source>New player</source>
        <translation>New player</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>New name</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>Restore as</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message>
        <source>Place a stake and deal first.</source>
        <translation>Place a stake and deal first.</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>Finish this round first.</translation>
    </message>
    <message>
        <source>Answer the dealer’s question first.</source>
        <translation>Answer the dealer’s question first.</translation>
    </message>
    <message>
        <source>There is no question to answer.</source>
        <translation>There is no question to answer.</translation>
    </message>
    <message>
        <source>That is possible only on the first two cards.</source>
        <translation>That is possible only on the first two cards.</translation>
    </message>
    <message>
        <source>You can double only on 10 or 11.</source>
        <translation>You can double only on 10 or 11.</translation>
    </message>
    <message>
        <source>You can double only on 9, 10 or 11.</source>
        <translation>You can double only on 9, 10 or 11.</translation>
    </message>
    <message>
        <source>This table allows no double after a split.</source>
        <translation>This table allows no double after a split.</translation>
    </message>
    <message>
        <source>You can split only two cards of the same value.</source>
        <translation>You can split only two cards of the same value.</translation>
    </message>
    <message>
        <source>This table allows at most %1 boxes.</source>
        <translation>This table allows at most %1 boxes.</translation>
    </message>
    <message>
        <source>You can split only once in a round.</source>
        <translation>You can split only once in a round.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>This table has no surrender.</translation>
    </message>
    <message>
        <source>You can surrender only as your first move.</source>
        <translation>You can surrender only as your first move.</translation>
    </message>
    <message>
        <source>At this table you cannot surrender against an ace.</source>
        <translation>At this table you cannot surrender against an ace.</translation>
    </message>
    <message>
        <source>A split ace gets only one card. Split again, or stand.</source>
        <translation>A split ace gets only one card. Split again, or stand.</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>This table has only one spot.</translation>
    </message>
    <message>
        <source>There is not enough in your purse.</source>
        <translation>There is not enough in your purse.</translation>
    </message>
    <message>
        <source>That could take you past your daily loss limit.</source>
        <translation>That could take you past your daily loss limit.</translation>
    </message>
    <message>
        <source>The table minimum is %1.</source>
        <translation>The table minimum is %1.</translation>
    </message>
    <message>
        <source>Stakes go in steps of %1.</source>
        <translation>Stakes go in steps of %1.</translation>
    </message>
    <message>
        <source>The table maximum is %1.</source>
        <translation>The table maximum is %1.</translation>
    </message>
    <message>
        <source>Tap the green spot to place a chip.</source>
        <translation>Tap the green spot to place a chip.</translation>
    </message>
    <message>
        <source>Repeat needs an empty spot.</source>
        <translation>Repeat needs an empty spot.</translation>
    </message>
    <message>
        <source>There is no earlier stake to repeat.</source>
        <translation>There is no earlier stake to repeat.</translation>
    </message>
    <message>
        <source>One moment: the next round can start shortly.</source>
        <translation>One moment: the next round can start shortly.</translation>
    </message>
    <message>
        <source>Nothing is staked yet. Press R for the same stake again, or Space to place a chip.</source>
        <translation>Nothing is staked yet. Press R for the same stake again, or Space to place a chip.</translation>
    </message>
    <message>
        <source>Nothing is staked yet. Press Space to place a chip.</source>
        <translation>Nothing is staked yet. Press Space to place a chip.</translation>
    </message>
    <message>
        <source>This window has room for only %1.</source>
        <translation>This window has room for only %1.</translation>
    </message>
    <message>
        <source>Your unfinished round is back, just as you left it.</source>
        <translation>Your unfinished round is back, just as you left it.</translation>
    </message>
    <message>
        <source>The next round is played at another table: %1.</source>
        <translation>The next round is played at another table: %1.</translation>
    </message>
    <message>
        <source>Your purse is below the minimum. The + button adds %1 of play money.</source>
        <translation>Your purse is below the minimum. The + button adds %1 of play money.</translation>
    </message>
    <message numerus="yes">
        <source>You have reached your daily loss limit. Play can go on in %n hour(s).</source>
        <translation>
            <numerusform>You have reached your daily loss limit. Play can go on in %n hour.</numerusform>
            <numerusform>You have reached your daily loss limit. Play can go on in %n hours.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of play money added.</source>
        <translation>%1 of play money added.</translation>
    </message>
    <message>
        <source>The disk is full, so that could not be saved. Free some space and try again.</source>
        <translation>The disk is full, so that could not be saved. Free some space and try again.</translation>
    </message>
    <message>
        <source>The data folder is read-only, so that could not be saved. Allow writing and try again.</source>
        <translation>The data folder is read-only, so that could not be saved. Allow writing and try again.</translation>
    </message>
    <message>
        <source>The disk reported a fault, so that could not be saved. Please try again.</source>
        <translation>The disk reported a fault, so that could not be saved. Please try again.</translation>
    </message>
    <message>
        <source>Something went wrong and has been logged. Your purse and round are safe.</source>
        <translation>Something went wrong and has been logged. Your purse and round are safe.</translation>
    </message>
    <message>
        <source>Text size %1.</source>
        <translation>Text size %1.</translation>
    </message>
    <message>
        <source>Copied as a command that plays this round again.</source>
        <translation>Copied as a command that plays this round again.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Saved as %1</translation>
    </message>
    <message>
        <source>Could not write %1. Check the folder and the free space.</source>
        <translation>Could not write %1. Check the folder and the free space.</translation>
    </message>
    <message>
        <source>That file may be one of the game’s own. Choose one outside the data folder.</source>
        <translation>That file may be one of the game’s own. Choose one outside the data folder.</translation>
    </message>
    <message>
        <source>No operator PIN is set.</source>
        <translation>No operator PIN is set.</translation>
    </message>
    <message>
        <source>The damaged data is kept in %1</source>
        <translation>The damaged data is kept in %1</translation>
    </message>
    <message>
        <source>The data folder could not be written. Check it and the free space, then try again.</source>
        <translation>The data folder could not be written. Check it and the free space, then try again.</translation>
    </message>
    <message>
        <source>The coach is still working out this table. You can play on.</source>
        <translation>The coach is still working out this table. You can play on.</translation>
    </message>
    <message>
        <source>We are closing, so this is the last round.</source>
        <translation>We are closing, so this is the last round.</translation>
    </message>
    <message>
        <source>We close in less than a minute.</source>
        <translation>We close in less than a minute.</translation>
    </message>
    <message>
        <source>Your time is up, so this is your last round.</source>
        <translation>Your time is up, so this is your last round.</translation>
    </message>
    <message>
        <source>Your visit ends in less than a minute.</source>
        <translation>Your visit ends in less than a minute.</translation>
    </message>
    <message>
        <source>Not that one. Have another try.</source>
        <translation>Not that one. Have another try.</translation>
    </message>
    <message>
        <source>Your next move here was a mistake. Try again, or watch it.</source>
        <translation>Your next move here was a mistake. Try again, or watch it.</translation>
    </message>
    <message>
        <source>For this step of the lesson, press the bright button.</source>
        <translation>For this step of the lesson, press the bright button.</translation>
    </message>
</context>
<context>
    <name>OperatorMenu</name>
    <message>
        <source>Started</source>
        <translation>Started</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fault</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Wrong PIN</translation>
    </message>
    <message>
        <source>Menu opened</source>
        <translation>Menu opened</translation>
    </message>
    <message>
        <source>Journal checked</source>
        <translation>Journal checked</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Backup restored</translation>
    </message>
    <message>
        <source>New journal</source>
        <translation>New journal</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Exit</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</source>
        <translation>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Meters</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visits</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Staked</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Returned</translation>
    </message>
    <message>
        <source>Returned of all staked</source>
        <translation>Returned of all staked</translation>
    </message>
    <message>
        <source>Actual return</source>
        <translation>Actual return</translation>
    </message>
    <message>
        <source>Theoretical return</source>
        <translation>Theoretical return</translation>
    </message>
    <message>
        <source>The last two are the net result per initial stake, plus 100%. The theoretical one assumes best play.</source>
        <translation>The last two are the net result per initial stake, plus 100%. The theoretical one assumes best play.</translation>
    </message>
    <message>
        <source>Blackjack Mania %1</source>
        <translation>Blackjack Mania %1</translation>
    </message>
    <message>
        <source>Mend the damaged data</source>
        <translation>Mend the damaged data</translation>
    </message>
    <message>
        <source>Recall a round</source>
        <translation>Recall a round</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Checking…</translation>
    </message>
    <message numerus="yes">
        <source>The journal is sound: %Ln round(s)</source>
        <translation>
            <numerusform>The journal is sound: %Ln round</numerusform>
            <numerusform>The journal is sound: %Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the journal</source>
        <translation>Check the journal</translation>
    </message>
    <message>
        <source>Test touch and sound</source>
        <translation>Test touch and sound</translation>
    </message>
    <message>
        <source>Exit the game</source>
        <translation>Exit the game</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>Event log</translation>
    </message>
    <message>
        <source>The last run did not end well: a crash, a hang or a power cut</source>
        <translation>The last run did not end well: a crash, a hang or a power cut</translation>
    </message>
    <message>
        <source>Monitor lost</source>
        <translation>Monitor lost</translation>
    </message>
    <message>
        <source>Terminal closed</source>
        <translation>Terminal closed</translation>
    </message>
    <message>
        <source>Terminal opened</source>
        <translation>Terminal opened</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Shut down</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Closed to visitors</source>
        <translation>Closed to visitors</translation>
    </message>
    <message>
        <source>Greatest volume: %1</source>
        <translation>Greatest volume: %1</translation>
    </message>
    <message>
        <source>Greatest volume</source>
        <translation>Greatest volume</translation>
    </message>
    <message>
        <source>Outside the opening hours</source>
        <translation>Outside the opening hours</translation>
    </message>
    <message>
        <source>Meters by day</source>
        <translation>Meters by day</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>PastTests</name>
    <message>
        <source>Past tests</source>
        <translation>Past tests</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message numerus="yes">
        <source>Locked for %n second(s)</source>
        <translation>
            <numerusform>Locked for %n second</numerusform>
            <numerusform>Locked for %n seconds</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Wrong PIN</translation>
    </message>
    <message>
        <source>Enter the PIN</source>
        <translation>Enter the PIN</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Rename %1</source>
        <translation>Rename %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remove %1</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>The data cannot be read</source>
        <translation>The data cannot be read</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>one unfinished</source>
        <translation>one unfinished</translation>
    </message>
    <message>
        <source>A name of up to %1 characters</source>
        <translation>A name of up to %1 characters</translation>
    </message>
    <message>
        <source>One of the characters is not text</source>
        <translation>One of the characters is not text</translation>
    </message>
    <message>
        <source>A player has that name already</source>
        <translation>A player has that name already</translation>
    </message>
    <message>
        <source>%1 is playing. Change players in Settings.</source>
        <translation>%1 is playing. Change players in Settings.</translation>
    </message>
    <message>
        <source>%1 is playing. Your unfinished round is back.</source>
        <translation>%1 is playing. Your unfinished round is back.</translation>
    </message>
    <message>
        <source>That player’s data is in use in another window.</source>
        <translation>That player’s data is in use in another window.</translation>
    </message>
    <message>
        <source>That data is from a newer version of the game. Update the game.</source>
        <translation>That data is from a newer version of the game. Update the game.</translation>
    </message>
    <message>
        <source>The old data is set aside. Bring it back in Settings, under Players.</source>
        <translation>The old data is set aside. Bring it back in Settings, under Players.</translation>
    </message>
    <message>
        <source>%1 is among the players again.</source>
        <translation>%1 is among the players again.</translation>
    </message>
    <message>
        <source>The data is in %1</source>
        <translation>The data is in %1</translation>
    </message>
    <message>
        <source>The saved game is damaged, so no backup was made.</source>
        <translation>The saved game is damaged, so no backup was made.</translation>
    </message>
    <message>
        <source>That file cannot be read.</source>
        <translation>That file cannot be read.</translation>
    </message>
    <message>
        <source>That file is not a Blackjack Mania backup.</source>
        <translation>That file is not a Blackjack Mania backup.</translation>
    </message>
    <message>
        <source>That backup is cut short. Copy it again.</source>
        <translation>That backup is cut short. Copy it again.</translation>
    </message>
    <message>
        <source>That backup is from a newer version of the game. Update the game.</source>
        <translation>That backup is from a newer version of the game. Update the game.</translation>
    </message>
    <message>
        <source>Too large: a backup holds at most %1 GB.</source>
        <translation>Too large: a backup holds at most %1 GB.</translation>
    </message>
    <message>
        <source>That backup is damaged, so nothing was restored.</source>
        <translation>That backup is damaged, so nothing was restored.</translation>
    </message>
    <message>
        <source>Some saved settings or progress could not be read and were set aside. Your purse and rounds are safe.</source>
        <translation>Some saved settings or progress could not be read and were set aside. Your purse and rounds are safe.</translation>
    </message>
</context>
<context>
    <name>PlayersPanel</name>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>At this computer</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Add a player</translation>
    </message>
    <message>
        <source>Each player has their own purse, settings, table, limits, history and progress.</source>
        <translation>Each player has their own purse, settings, table, limits, history and progress.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Your data</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Back up to a file</translation>
    </message>
    <message>
        <source>%1’s whole game in one file, to keep or to take to another computer.</source>
        <translation>%1’s whole game in one file, to keep or to take to another computer.</translation>
    </message>
    <message>
        <source>Restore from a file</source>
        <translation>Restore from a file</translation>
    </message>
    <message>
        <source>A backup becomes a new player. Nothing is overwritten.</source>
        <translation>A backup becomes a new player. Nothing is overwritten.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Start afresh</translation>
    </message>
    <message>
        <source>A new purse and statistics. The old ones are set aside.</source>
        <translation>A new purse and statistics. The old ones are set aside.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Set aside</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Bring back</translation>
    </message>
</context>
<context>
    <name>PracticeControls</name>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>%1 of %2 right. Nothing is staked.</source>
        <translation>%1 of %2 right. Nothing is staked.</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Next hand</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Daily test</source>
        <translation>Daily test</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Another try</translation>
    </message>
    <message>
        <source>Nothing is staked.</source>
        <translation>Nothing is staked.</translation>
    </message>
    <message>
        <source>Finished: %1 of %2 right.</source>
        <translation>Finished: %1 of %2 right.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 of %2 right</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Tab reaches the answers</source>
        <translation>Tab reaches the answers</translation>
    </message>
</context>
<context>
    <name>PurseChart</name>
    <message>
        <source>Now %1</source>
        <translation>Now %1</translation>
    </message>
</context>
<context>
    <name>RecoveryPanel</name>
    <message>
        <source>Damaged data</source>
        <translation>Damaged data</translation>
    </message>
    <message numerus="yes">
        <source>The latest backup is from %1, with %Ln round(s) and a purse of %2.</source>
        <translation>
            <numerusform>The latest backup is from %1, with %Ln round and a purse of %2.</numerusform>
            <numerusform>The latest backup is from %1, with %Ln rounds and a purse of %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no usable backup.</source>
        <translation>There is no usable backup.</translation>
    </message>
    <message>
        <source>The saved game is damaged, so play has stopped. Whichever you choose, the damaged file is kept. Settings and limits go back with the purse, so check them.</source>
        <translation>The saved game is damaged, so play has stopped. Whichever you choose, the damaged file is kept. Settings and limits go back with the purse, so check them.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restore the backup</translation>
    </message>
    <message>
        <source>Start with a new purse</source>
        <translation>Start with a new purse</translation>
    </message>
    <message>
        <source>Players and backups</source>
        <translation>Players and backups</translation>
    </message>
</context>
<context>
    <name>ReminderPanel</name>
    <message>
        <source>Time check</source>
        <translation>Time check</translation>
    </message>
    <message numerus="yes">
        <source>You have played for %n minute(s). Your net result is %1.</source>
        <translation>
            <numerusform>You have played for %n minute. Your net result is %1.</numerusform>
            <numerusform>You have played for %n minutes. Your net result is %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>I understand</source>
        <translation>I understand</translation>
    </message>
</context>
<context>
    <name>RemoveTablePanel</name>
    <message>
        <source>Remove the table?</source>
        <translation>Remove the table?</translation>
    </message>
    <message>
        <source>The table “%1” leaves your list. The rounds that you played there stay in your history, and your progress stays too.</source>
        <translation>The table “%1” leaves your list. The rounds that you played there stay in your history, and your progress stays too.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>Move %1 of %2: %3</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>The deal</translation>
    </message>
    <message>
        <source>The left and right arrows step through it, and Escape ends it.</source>
        <translation>The left and right arrows step through it, and Escape ends it.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Step back</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Deal again</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>About %1 of players with your stakes and choices would have done worse.</source>
        <translation>About %1 of players with your stakes and choices would have done worse.</translation>
    </message>
    <message>
        <source>It is too early to judge your luck: over so few rounds, or with a few stakes outweighing the rest, almost any result is normal.</source>
        <translation>It is too early to judge your luck: over so few rounds, or with a few stakes outweighing the rest, almost any result is normal.</translation>
    </message>
    <message>
        <source>Your luck has been very bad; fewer than one player in 40 has it worse.</source>
        <translation>Your luck has been very bad; fewer than one player in 40 has it worse.</translation>
    </message>
    <message>
        <source>Your luck has been very good; fewer than one player in 40 has it better. It says nothing about the next round.</source>
        <translation>Your luck has been very good; fewer than one player in 40 has it better. It says nothing about the next round.</translation>
    </message>
    <message>
        <source>Your luck has been poor, but not unusual.</source>
        <translation>Your luck has been poor, but not unusual.</translation>
    </message>
    <message>
        <source>Your luck has been good, but not unusual.</source>
        <translation>Your luck has been good, but not unusual.</translation>
    </message>
    <message>
        <source>Your luck has been ordinary.</source>
        <translation>Your luck has been ordinary.</translation>
    </message>
    <message>
        <source>Your net result over time</source>
        <translation>Your net result over time</translation>
    </message>
    <message numerus="yes">
        <source>Net result %1 after %Ln round(s)</source>
        <translation>
            <numerusform>Net result %1 after %Ln round</numerusform>
            <numerusform>Net result %1 after %Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Top-ups are left out. The band holds 95% of players with your stakes and choices.</source>
        <translation>Top-ups are left out. The band holds 95% of players with your stakes and choices.</translation>
    </message>
    <message>
        <source>House, choices or luck?</source>
        <translation>House, choices or luck?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Cards dealt</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Your choices</translation>
    </message>
    <message>
        <source>Best move in %L1 of %L2</source>
        <translation>Best move in %L1 of %L2</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Costliest mistakes</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 against %2</translation>
    </message>
    <message>
        <source>Insurance or even money</source>
        <translation>Insurance or even money</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” instead of “%3”, %Ln time(s)</source>
        <translation>
            <numerusform>%1: “%2” instead of “%3”, %Ln time</numerusform>
            <numerusform>%1: “%2” instead of “%3”, %Ln times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleTerms</name>
    <message>
        <source>Yes</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>With fewer decks, blackjacks come a little more often.</source>
        <translation>With fewer decks, blackjacks come a little more often.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message>
        <source>On soft 17 the dealer</source>
        <translation>On soft 17 the dealer</translation>
    </message>
    <message>
        <source>Soft 17 counts an ace as 11, as A-6 does.</source>
        <translation>Soft 17 counts an ace as 11, as A-6 does.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Dealer draws on soft 17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Stands</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Dealer stands on soft 17</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Double on</translation>
    </message>
    <message>
        <source>The hands on which you may double your stake.</source>
        <translation>The hands on which you may double your stake.</translation>
    </message>
    <message>
        <source>Any two</source>
        <translation>Any two</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Double on any two cards</translation>
    </message>
    <message>
        <source>Double only on %1</source>
        <translation>Double only on %1</translation>
    </message>
    <message>
        <source>It makes small pairs worth splitting more often.</source>
        <translation>It makes small pairs worth splitting more often.</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Double after a split</translation>
    </message>
    <message>
        <source>Double after a split allowed</source>
        <translation>Double after a split allowed</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>No double after a split</translation>
    </message>
    <message>
        <source>With more than two, a new pair may split again.</source>
        <translation>With more than two, a new pair may split again.</translation>
    </message>
    <message>
        <source>Split to %1 boxes</source>
        <translation>Split to %1 boxes</translation>
    </message>
    <message>
        <source>One split only</source>
        <translation>One split only</translation>
    </message>
    <message>
        <source>Most boxes after splitting</source>
        <translation>Most boxes after splitting</translation>
    </message>
    <message>
        <source>For a split ace that gets another ace.</source>
        <translation>For a split ace that gets another ace.</translation>
    </message>
    <message>
        <source>It matters only with three or four boxes.</source>
        <translation>It matters only with three or four boxes.</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Aces may split again</translation>
    </message>
    <message>
        <source>Aces split only once</source>
        <translation>Aces split only once</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Split aces again</translation>
    </message>
    <message>
        <source>Give up a bad hand, and keep half the stake.</source>
        <translation>Give up a bad hand, and keep half the stake.</translation>
    </message>
    <message>
        <source>Keep half the stake, but not against an ace.</source>
        <translation>Keep half the stake, but not against an ace.</translation>
    </message>
    <message>
        <source>Early surrender, but not against an ace</source>
        <translation>Early surrender, but not against an ace</translation>
    </message>
    <message>
        <source>Surrender after the dealer’s check</source>
        <translation>Surrender after the dealer’s check</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>No surrender</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>the rule</comment>
        <translation>Surrender</translation>
    </message>
    <message>
        <source>Without one, the dealer’s blackjack takes doubles and splits too.</source>
        <translation>Without one, the dealer’s blackjack takes doubles and splits too.</translation>
    </message>
    <message>
        <source>Without one, doubles and splits risk more, but a surrender saves more.</source>
        <translation>Without one, doubles and splits risk more, but a surrender saves more.</translation>
    </message>
    <message>
        <source>Dealer checks a hidden card</source>
        <translation>Dealer checks a hidden card</translation>
    </message>
    <message>
        <source>No hidden card</source>
        <translation>No hidden card</translation>
    </message>
    <message>
        <source>The dealer has a hidden card</source>
        <translation>The dealer has a hidden card</translation>
    </message>
    <message>
        <source>On a stake of 10, 3:2 wins 15 and 6:5 only 12.</source>
        <translation>On a stake of 10, 3:2 wins 15 and 6:5 only 12.</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack pays</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack pays %1</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Mania</source>
        <translation>Mania</translation>
    </message>
    <message>
        <source>European</source>
        <translation>European</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Strip</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Downtown</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>Atlantic City</translation>
    </message>
    <message>
        <source>Single deck</source>
        <translation>Single deck</translation>
    </message>
    <message>
        <source>Bratislava</source>
        <translation>Bratislava</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Your own rules</translation>
    </message>
    <message>
        <source>Pays you about %1 for every 100 staked.</source>
        <translation>Pays you about %1 for every 100 staked.</translation>
    </message>
    <message>
        <source>Costs about %1 for every 100 staked.</source>
        <translation>Costs about %1 for every 100 staked.</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS 6 TO 5</source>
        <translation>BLACKJACK PAYS 6 TO 5</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS 3 TO 2</source>
        <translation>BLACKJACK PAYS 3 TO 2</translation>
    </message>
    <message>
        <source>Dealer must draw on 16 and on soft 17</source>
        <translation>Dealer must draw on 16 and on soft 17</translation>
    </message>
    <message>
        <source>Dealer must draw on 16 and stand on 17</source>
        <translation>Dealer must draw on 16 and stand on 17</translation>
    </message>
    <message>
        <source>My table %1</source>
        <translation>My table %1</translation>
    </message>
    <message>
        <source>No hidden card</source>
        <translation>No hidden card</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>Surrender allowed</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Aces may split again</translation>
    </message>
</context>
<context>
    <name>RulesInFull</name>
    <message>
        <source>Table rules</source>
        <translation>Table rules</translation>
    </message>
    <message>
        <source>Table min. %1 / Table max. %2</source>
        <translation>Table min. %1 / Table max. %2</translation>
    </message>
    <message>
        <source>The limits of the initial stake.</source>
        <translation>The limits of the initial stake.</translation>
    </message>
    <message>
        <source>Dealer must draw on 16</source>
        <translation>Dealer must draw on 16</translation>
    </message>
    <message>
        <source>On 16 or less the dealer takes another card.</source>
        <translation>On 16 or less the dealer takes another card.</translation>
    </message>
    <message>
        <source>Dealer must draw on soft 17</source>
        <translation>Dealer must draw on soft 17</translation>
    </message>
    <message>
        <source>Dealer must stand on 17</source>
        <translation>Dealer must stand on 17</translation>
    </message>
    <message>
        <source>That is 17 with an ace as 11. On any other 17 or more the dealer stands.</source>
        <translation>That is 17 with an ace as 11. On any other 17 or more the dealer stands.</translation>
    </message>
    <message>
        <source>On every 17 or more, soft 17 included.</source>
        <translation>On every 17 or more, soft 17 included.</translation>
    </message>
    <message>
        <source>Double down on any two cards</source>
        <translation>Double down on any two cards</translation>
    </message>
    <message>
        <source>Double down on 10, 11</source>
        <translation>Double down on 10, 11</translation>
    </message>
    <message>
        <source>Double down on 9, 10, 11</source>
        <translation>Double down on 9, 10, 11</translation>
    </message>
    <message>
        <source>Add an equal stake and take exactly one card.</source>
        <translation>Add an equal stake and take exactly one card.</translation>
    </message>
    <message>
        <source>Split to %1 boxes</source>
        <translation>Split to %1 boxes</translation>
    </message>
    <message>
        <source>No ReSplits</source>
        <translation>No ReSplits</translation>
    </message>
    <message>
        <source>Two cards of the same value split, and may split again, aces aside.</source>
        <translation>Two cards of the same value split, and may split again, aces aside.</translation>
    </message>
    <message>
        <source>Two cards of the same value split once a round.</source>
        <translation>Two cards of the same value split once a round.</translation>
    </message>
    <message>
        <source>Split Aces, One Extra Card</source>
        <translation>Split Aces, One Extra Card</translation>
    </message>
    <message>
        <source>Each ace gets one card and no further choice.</source>
        <translation>Each ace gets one card and no further choice.</translation>
    </message>
    <message>
        <source>BlackJack Pays 6:5</source>
        <translation>BlackJack Pays 6:5</translation>
    </message>
    <message>
        <source>BlackJack Pays 3:2</source>
        <translation>BlackJack Pays 3:2</translation>
    </message>
    <message>
        <source>An ace and a ten-value card as the first two cards.</source>
        <translation>An ace and a ten-value card as the first two cards.</translation>
    </message>
    <message>
        <source>Insurance Pays 2:1</source>
        <translation>Insurance Pays 2:1</translation>
    </message>
    <message>
        <source>Half the stake, on the dealer’s ace being a blackjack.</source>
        <translation>Half the stake, on the dealer’s ace being a blackjack.</translation>
    </message>
    <message>
        <source>No even money</source>
        <translation>No even money</translation>
    </message>
    <message>
        <source>Even money Pays 1:1</source>
        <translation>Even money Pays 1:1</translation>
    </message>
    <message>
        <source>Your blackjack against an ace is offered ordinary insurance.</source>
        <translation>Your blackjack against an ace is offered ordinary insurance.</translation>
    </message>
    <message>
        <source>A sure win for your blackjack against an ace.</source>
        <translation>A sure win for your blackjack against an ace.</translation>
    </message>
    <message>
        <source>A tie is a push</source>
        <translation>A tie is a push</translation>
    </message>
    <message>
        <source>With equal totals your stake comes back.</source>
        <translation>With equal totals your stake comes back.</translation>
    </message>
    <message>
        <source>Surrender returns half</source>
        <translation>Surrender returns half</translation>
    </message>
    <message>
        <source>Only as your first move, after the dealer has checked for blackjack.</source>
        <translation>Only as your first move, after the dealer has checked for blackjack.</translation>
    </message>
    <message>
        <source>In detail</source>
        <translation>In detail</translation>
    </message>
    <message>
        <source>Return with best play: %1</source>
        <translation>Return with best play: %1</translation>
    </message>
    <message>
        <source>Of the initial stake, in the long run. It assumes the best move for the exact cards, funds for every double and split, and no insurance.</source>
        <translation>Of the initial stake, in the long run. It assumes the best move for the exact cards, funds for every double and split, and no insurance.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s), shuffled every round</source>
        <translation>
            <numerusform>%n deck, shuffled every round</numerusform>
            <numerusform>%n decks, shuffled every round</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards come from the system’s cryptographic generator. Neither your stake nor earlier rounds affect them.</source>
        <translation>Cards come from the system’s cryptographic generator. Neither your stake nor earlier rounds affect them.</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Order of the cards</translation>
    </message>
    <message>
        <source>You, the dealer’s open card, you, the dealer’s hidden card.</source>
        <translation>You, the dealer’s open card, you, the dealer’s hidden card.</translation>
    </message>
    <message>
        <source>You, the dealer, you.</source>
        <translation>You, the dealer, you.</translation>
    </message>
    <message>
        <source>After a split each box gets its second card at once, and the first box plays first.</source>
        <translation>After a split each box gets its second card at once, and the first box plays first.</translation>
    </message>
    <message>
        <source>The dealer checks for blackjack</source>
        <translation>The dealer checks for blackjack</translation>
    </message>
    <message>
        <source>The dealer has no hidden card</source>
        <translation>The dealer has no hidden card</translation>
    </message>
    <message>
        <source>Under an ace, after the insurance answer, and under a ten-value card. A dealer’s blackjack ends the round at once.</source>
        <translation>Under an ace, after the insurance answer, and under a ten-value card. A dealer’s blackjack ends the round at once.</translation>
    </message>
    <message>
        <source>The second card comes after you have played, and settles insurance. A dealer’s blackjack takes every stake, doubles and splits included.</source>
        <translation>The second card comes after you have played, and settles insurance. A dealer’s blackjack takes every stake, doubles and splits included.</translation>
    </message>
    <message>
        <source>Your blackjack</source>
        <translation>Your blackjack</translation>
    </message>
    <message>
        <source>It needs no move and pushes against the dealer’s.</source>
        <translation>It needs no move and pushes against the dealer’s.</translation>
    </message>
    <message>
        <source>Even money needs no spare funds.</source>
        <translation>Even money needs no spare funds.</translation>
    </message>
    <message>
        <source>21 after a split is not blackjack.</source>
        <translation>21 after a split is not blackjack.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubling</translation>
    </message>
    <message>
        <source>A doubled box can go over 21.</source>
        <translation>A doubled box can go over 21.</translation>
    </message>
    <message>
        <source>The hand’s best total counts, so A-8 and A-9 cannot double.</source>
        <translation>The hand’s best total counts, so A-8 and A-9 cannot double.</translation>
    </message>
    <message>
        <source>A box may double after a split, aces aside.</source>
        <translation>A box may double after a split, aces aside.</translation>
    </message>
    <message>
        <source>A box cannot double after a split.</source>
        <translation>A box cannot double after a split.</translation>
    </message>
    <message>
        <source>Over 21</source>
        <translation>Over 21</translation>
    </message>
    <message>
        <source>The box loses whatever the dealer holds.</source>
        <translation>The box loses whatever the dealer holds.</translation>
    </message>
    <message>
        <source>The dealer always turns the hidden card, and draws only if a box is still in play.</source>
        <translation>The dealer always turns the hidden card, and draws only if a box is still in play.</translation>
    </message>
    <message>
        <source>The dealer draws only if a box or insurance is still in play.</source>
        <translation>The dealer draws only if a box or insurance is still in play.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Money</translation>
    </message>
    <message>
        <source>STAKE is everything staked, WIN everything returned, stake included. Amounts on the felt are net. Nothing is rounded, and there are no partial stakes and no debt.</source>
        <translation>STAKE is everything staked, WIN everything returned, stake included. Amounts on the felt are net. Nothing is rounded, and there are no partial stakes and no debt.</translation>
    </message>
    <message>
        <source>Between rounds, + adds %1.</source>
        <translation>Between rounds, + adds %1.</translation>
    </message>
    <message>
        <source>If you walk away</source>
        <translation>If you walk away</translation>
    </message>
    <message>
        <source>After a warning, your round is finished by declining insurance and standing, and the table is reset.</source>
        <translation>After a warning, your round is finished by declining insurance and standing, and the table is reset.</translation>
    </message>
    <message>
        <source>Two cards of the same value split, and may split again, aces too.</source>
        <translation>Two cards of the same value split, and may split again, aces too.</translation>
    </message>
    <message>
        <source>Each ace gets one card. If that is another ace, you may split again or stand.</source>
        <translation>Each ace gets one card. If that is another ace, you may split again or stand.</translation>
    </message>
    <message>
        <source>Only as your first move, and not against an ace. The half stays yours even if the dealer then draws a blackjack.</source>
        <translation>Only as your first move, and not against an ace. The half stays yours even if the dealer then draws a blackjack.</translation>
    </message>
    <message>
        <source>Up to three spots</source>
        <translation>Up to three spots</translation>
    </message>
    <message>
        <source>They are dealt and played from the left, against one dealer’s hand. Each has its own stake within the limits, its own splits and its own insurance.</source>
        <translation>They are dealt and played from the left, against one dealer’s hand. Each has its own stake within the limits, its own splits and its own insurance.</translation>
    </message>
</context>
<context>
    <name>ScrollArea</name>
    <message>
        <source>Read with the down arrow</source>
        <translation>Read with the down arrow</translation>
    </message>
</context>
<context>
    <name>SeenAndExpected</name>
    <message>
        <source>Wins</source>
        <translation>Wins</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Losses</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>%1: seen %2, expected %3</source>
        <translation>%1: seen %2, expected %3</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>expected</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>seen</translation>
    </message>
    <message>
        <source>expected with best play</source>
        <translation>expected with best play</translation>
    </message>
</context>
<context>
    <name>SetAsidePanel</name>
    <message>
        <source>%1 gets a new purse, and an empty history, statistics and progress. The settings, the table and the loss limit stay, and so does today’s loss.</source>
        <translation>%1 gets a new purse, and an empty history, statistics and progress. The settings, the table and the loss limit stay, and so does today’s loss.</translation>
    </message>
    <message>
        <source>%1 leaves the list of players.</source>
        <translation>%1 leaves the list of players.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Start afresh?</translation>
    </message>
    <message>
        <source>Remove the player?</source>
        <translation>Remove the player?</translation>
    </message>
    <message>
        <source>Nothing is deleted. The old data is set aside: to get it back, open Settings, then Players, and choose “Bring back”.</source>
        <translation>Nothing is deleted. The old data is set aside: to get it back, open Settings, then Players, and choose “Bring back”.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Start afresh</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>the coach</comment>
        <translation>Off</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Off</translation>
    </message>
    <message>
        <source>After a mistake</source>
        <translation>After a mistake</translation>
    </message>
    <message>
        <source>Confirm: %1</source>
        <translation>Confirm: %1</translation>
    </message>
    <message>
        <source>Table: %1 · Change</source>
        <translation>Table: %1 · Change</translation>
    </message>
    <message>
        <source>Player: %1 · Change</source>
        <translation>Player: %1 · Change</translation>
    </message>
    <message>
        <source>Players and backups</source>
        <translation>Players and backups</translation>
    </message>
    <message>
        <source>Always show values</source>
        <translation>Always show values</translation>
    </message>
    <message>
        <source>Play within limits</source>
        <translation>Play within limits</translation>
    </message>
    <message>
        <source>Remind me of the time every</source>
        <translation>Remind me of the time every</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>SideGameControls</name>
    <message>
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
</context>
<context>
    <name>SightSettings</name>
    <message>
        <source>Accessibility</source>
        <translation>Accessibility</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduced motion</translation>
    </message>
    <message>
        <source>Large four-colour cards</source>
        <translation>Large four-colour cards</translation>
    </message>
    <message>
        <source>Left-handed controls</source>
        <translation>Left-handed controls</translation>
    </message>
</context>
<context>
    <name>Sign</name>
    <message>
        <source>Play money</source>
        <translation>Play money</translation>
    </message>
    <message>
        <source>%1 min · net %2</source>
        <translation>%1 min · net %2</translation>
    </message>
    <message>
        <source>Time played and net result: %1</source>
        <translation>Time played and net result: %1</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Volume: %1</source>
        <translation>Volume: %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Sound effects</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voice</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Music</translation>
    </message>
</context>
<context>
    <name>SpeechWords</name>
    <message>
        <source>Purse %1.</source>
        <translation>Purse %1.</translation>
    </message>
    <message>
        <source>You are at another table now: %1.</source>
        <translation>You are at another table now: %1.</translation>
    </message>
    <message>
        <source>This is the real game again.</source>
        <translation>This is the real game again.</translation>
    </message>
    <message>
        <source>Chip %1</source>
        <translation>Chip %1</translation>
    </message>
    <message>
        <source>Stake %1.</source>
        <translation>Stake %1.</translation>
    </message>
    <message>
        <source>No stake.</source>
        <translation>No stake.</translation>
    </message>
    <message>
        <source>Now box %1.</source>
        <translation>Now box %1.</translation>
    </message>
    <message>
        <source>The dealer’s card: %1.</source>
        <translation>The dealer’s card: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Would you like insurance? It costs half your stake, and pays 2 to 1.</source>
        <translation>Would you like insurance? It costs half your stake, and pays 2 to 1.</translation>
    </message>
    <message>
        <source>Would you like insurance? It costs %1, and pays 2 to 1.</source>
        <translation>Would you like insurance? It costs %1, and pays 2 to 1.</translation>
    </message>
    <message>
        <source>Would you like even money? Your blackjack is then paid 1 to 1 at once.</source>
        <translation>Would you like even money? Your blackjack is then paid 1 to 1 at once.</translation>
    </message>
    <message>
        <source>Would you like even money? You would get %1 at once.</source>
        <translation>Would you like even money? You would get %1 at once.</translation>
    </message>
    <message>
        <source>Your insurance is lost.</source>
        <translation>Your insurance is lost.</translation>
    </message>
    <message>
        <source>Keys 1 to 5 choose a chip, and Space stakes it.</source>
        <translation>Keys 1 to 5 choose a chip, and Space stakes it.</translation>
    </message>
    <message>
        <source>New to blackjack? F5 leads to a lesson.</source>
        <translation>New to blackjack? F5 leads to a lesson.</translation>
    </message>
    <message>
        <source>L reads the whole table, and F1 lists the keys.</source>
        <translation>L reads the whole table, and F1 lists the keys.</translation>
    </message>
    <message>
        <source>%1 is too many.</source>
        <translation>%1 is too many.</translation>
    </message>
    <message>
        <source>You have %1 or %2.</source>
        <translation>You have %1 or %2.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>You have %1.</translation>
    </message>
    <message>
        <source>The dealer busts with %1.</source>
        <translation>The dealer busts with %1.</translation>
    </message>
    <message>
        <source>The dealer has %1.</source>
        <translation>The dealer has %1.</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>You win %1.</translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>You lose %1.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1 to hit</translation>
    </message>
    <message>
        <source>%1 to stand</source>
        <translation>%1 to stand</translation>
    </message>
    <message>
        <source>%1 to double</source>
        <translation>%1 to double</translation>
    </message>
    <message>
        <source>%1 to split</source>
        <translation>%1 to split</translation>
    </message>
    <message>
        <source>%1 to surrender</source>
        <translation>%1 to surrender</translation>
    </message>
    <message>
        <source>%1 for yes</source>
        <translation>%1 for yes</translation>
    </message>
    <message>
        <source>%1 for no</source>
        <translation>%1 for no</translation>
    </message>
    <message>
        <source>%1 to deal</source>
        <translation>%1 to deal</translation>
    </message>
    <message>
        <source>%1 to play the same stake again</source>
        <translation>%1 to play the same stake again</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Press %1.</translation>
    </message>
    <message>
        <source>The left and right arrows choose one of the three spots.</source>
        <translation>The left and right arrows choose one of the three spots.</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>Add %1 to the stake</source>
        <translation>Add %1 to the stake</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: add %2</translation>
    </message>
</context>
<context>
    <name>StakePad</name>
    <message>
        <source>Your stake</source>
        <translation>Your stake</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>From %1 to %2</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Half</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Twice</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Decimal point</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Type thousands with no point or comma.</source>
        <translation>Type thousands with no point or comma.</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Statistics</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Practise my mistakes</translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>This sitting</translation>
    </message>
    <message>
        <source>This visit</source>
        <translation>This visit</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>All time</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategy</translation>
    </message>
    <message numerus="yes">
        <source>Still counting %Ln round(s)…</source>
        <translation>
            <numerusform>Still counting %Ln round…</numerusform>
            <numerusform>Still counting %Ln rounds…</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a round, and this page will show how much of your result is the house’s edge, how much your own choices, and how much luck.</source>
        <translation>Play a round, and this page will show how much of your result is the house’s edge, how much your own choices, and how much luck.</translation>
    </message>
</context>
<context>
    <name>StrategyChart</name>
    <message>
        <source>Hard totals</source>
        <translation>Hard totals</translation>
    </message>
    <message>
        <source>Soft totals</source>
        <translation>Soft totals</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Working out this table…</source>
        <translation>Working out this table…</translation>
    </message>
    <message>
        <source>Where a double or a surrender is not open, hit, unless a small letter says to stand.</source>
        <translation>Where a double or a surrender is not open, hit, unless a small letter says to stand.</translation>
    </message>
    <message>
        <source>Never insure. Tap a row to practise it. A soft total counts an ace as 11. The coach sees your exact cards, so in close cases it can differ from the chart.</source>
        <translation>Never insure. Tap a row to practise it. A soft total counts an ace as 11. The coach sees your exact cards, so in close cases it can differ from the chart.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 against %2</translation>
    </message>
    <message>
        <source>A marked corner means that this table’s play differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</source>
        <translation>A marked corner means that this table’s play differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Save as PDF, for printing</source>
        <translation>Save as PDF, for printing</translation>
    </message>
</context>
<context>
    <name>StrategyRow</name>
    <message>
        <source>Practise: %1</source>
        <translation>Practise: %1</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>%1, which helps you</source>
        <translation>%1, which helps you</translation>
    </message>
    <message>
        <source>%1, which helps the house</source>
        <translation>%1, which helps the house</translation>
    </message>
    <message>
        <source>The same rules as where you play</source>
        <translation>The same rules as where you play</translation>
    </message>
    <message>
        <source>Change, copy or remove</source>
        <translation>Change, copy or remove</translation>
    </message>
</context>
<context>
    <name>TableNamePanel</name>
    <message>
        <source>The table’s name</source>
        <translation>The table’s name</translation>
    </message>
    <message>
        <source>One of your tables has that name already</source>
        <translation>One of your tables has that name already</translation>
    </message>
</context>
<context>
    <name>TablePrice</name>
    <message>
        <source>won per 100 staked</source>
        <translation>won per 100 staked</translation>
    </message>
    <message>
        <source>lost per 100 staked</source>
        <translation>lost per 100 staked</translation>
    </message>
    <message>
        <source>You play here</source>
        <translation>You play here</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>The same as now</translation>
    </message>
    <message>
        <source>%1 worse than now</source>
        <translation>%1 worse than now</translation>
    </message>
    <message>
        <source>%1 better than now</source>
        <translation>%1 better than now</translation>
    </message>
</context>
<context>
    <name>TableSettings</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Slovak</translation>
    </message>
    <message>
        <source>English</source>
        <translation>English</translation>
    </message>
    <message>
        <source>Graphic effects</source>
        <translation>Graphic effects</translation>
    </message>
    <message>
        <source>High</source>
        <translation>High</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Low</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Stand on 21 automatically</source>
        <translation>Stand on 21 automatically</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Blackjack table</source>
        <translation>Blackjack table</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
</context>
<context>
    <name>TermWords</name>
    <message>
        <source>A hard total has no ace that counts 11, so from 12 up a card can bust it.</source>
        <translation>A hard total has no ace that counts 11, so from 12 up a card can bust it.</translation>
    </message>
    <message>
        <source>A soft total counts an ace as 11. “7 / 17” shows both ways to count it, and no card can bust it.</source>
        <translation>A soft total counts an ace as 11. “7 / 17” shows both ways to count it, and no card can bust it.</translation>
    </message>
    <message>
        <source>A bust is a total over 21. The hand loses at once.</source>
        <translation>A bust is a total over 21. The hand loses at once.</translation>
    </message>
    <message>
        <source>A push is a tie with the dealer. Your stake comes back.</source>
        <translation>A push is a tie with the dealer. Your stake comes back.</translation>
    </message>
    <message>
        <source>Blackjack is an ace and a ten-point card as the first two cards. It beats any other 21.</source>
        <translation>Blackjack is an ace and a ten-point card as the first two cards. It beats any other 21.</translation>
    </message>
    <message>
        <source>A box is one of your hands, with its own stake.</source>
        <translation>A box is one of your hands, with its own stake.</translation>
    </message>
    <message>
        <source>The dealer plays after you, by the fixed rule of this table, and has no choices.</source>
        <translation>The dealer plays after you, by the fixed rule of this table, and has no choices.</translation>
    </message>
    <message>
        <source>Insurance is a side bet of half your stake that the dealer has blackjack. It pays 2:1.</source>
        <translation>Insurance is a side bet of half your stake that the dealer has blackjack. It pays 2:1.</translation>
    </message>
    <message>
        <source>Even money is a sure 1:1 for your blackjack, taken before the dealer’s hand is known.</source>
        <translation>Even money is a sure 1:1 for your blackjack, taken before the dealer’s hand is known.</translation>
    </message>
    <message>
        <source>To surrender is to give up your first two cards, and get half the stake back.</source>
        <translation>To surrender is to give up your first two cards, and get half the stake back.</translation>
    </message>
    <message>
        <source>Ø is a move’s average result, if you played this same hand very many times. Any one round can go either way.</source>
        <translation>Ø is a move’s average result, if you played this same hand very many times. Any one round can go either way.</translation>
    </message>
</context>
<context>
    <name>Thumb</name>
    <message>
        <source>Rule of thumb</source>
        <translation>Rule of thumb</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistics</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>End visit</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
</context>
<context>
    <name>TopUpButton</name>
    <message>
        <source>Add %1 of play money</source>
        <translation>Add %1 of play money</translation>
    </message>
</context>
<context>
    <name>TopUpPanel</name>
    <message>
        <source>Add play money?</source>
        <translation>Add play money?</translation>
    </message>
    <message>
        <source>It is free, and does not count as a win.</source>
        <translation>It is free, and does not count as a win.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Add %1</translation>
    </message>
</context>
<context>
    <name>TransferPanel</name>
    <message>
        <source>Restoring</source>
        <translation>Restoring</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Backing up</translation>
    </message>
    <message>
        <source>Every round is being played through and checked.</source>
        <translation>Every round is being played through and checked.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>TrendLine</name>
    <message>
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
</context>
<context>
    <name>VisitSummary</name>
    <message>
        <source>Your play money has run out.</source>
        <translation>Your play money has run out.</translation>
    </message>
    <message>
        <source>Your time is up.</source>
        <translation>Your time is up.</translation>
    </message>
    <message>
        <source>The cards gave you %1 more than average ones would.</source>
        <translation>The cards gave you %1 more than average ones would.</translation>
    </message>
    <message>
        <source>The cards gave you %1 less than average ones would.</source>
        <translation>The cards gave you %1 less than average ones would.</translation>
    </message>
    <message>
        <source>The cards were just average.</source>
        <translation>The cards were just average.</translation>
    </message>
    <message>
        <source>You had no choice to make.</source>
        <translation>You had no choice to make.</translation>
    </message>
    <message>
        <source>Every choice you made was right. Well played!</source>
        <translation>Every choice you made was right. Well played!</translation>
    </message>
    <message>
        <source>Right choices: %1 of %2.</source>
        <translation>Right choices: %1 of %2.</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>Thanks for playing</translation>
    </message>
    <message>
        <source>Net result</source>
        <translation>Net result</translation>
    </message>
    <message numerus="yes">
        <source>You played %Ln round(s).</source>
        <translation>
            <numerusform>You played %Ln round.</numerusform>
            <numerusform>You played %Ln rounds.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finish</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Clear</source>
        <translation>Clear</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Deal</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repeat</translation>
    </message>
    <message>
        <source>Add play money</source>
        <translation>Add play money</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Hit</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Surrender</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>YES</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Hit, in the chart</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Stand, in the chart</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Double, in the chart</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>Split, in the chart</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Surrender, in the chart</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for Yes</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Win</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Even money</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Push</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Bust</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Surrendered</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ace</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jack</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>queen</translation>
    </message>
    <message>
        <source>king</source>
        <translation>king</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 of spades</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 of hearts</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 of diamonds</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 of clubs</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 or %2</translation>
    </message>
    <message>
        <source>%1: %2. Total %3.</source>
        <translation>%1: %2. Total %3.</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Box %1</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Your hand</translation>
    </message>
    <message>
        <source>%1, box %2</source>
        <translation>%1, box %2</translation>
    </message>
    <message>
        <source>Left spot</source>
        <translation>Left spot</translation>
    </message>
    <message>
        <source>Middle spot</source>
        <translation>Middle spot</translation>
    </message>
    <message>
        <source>Right spot</source>
        <translation>Right spot</translation>
    </message>
</context>
</TS>
