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
        <source>Confirm</source>
        <translation>Confirm</translation>
    </message>
    <message>
        <source>Costs half the stake, pays 2:1</source>
        <translation>Costs half the stake, pays 2:1</translation>
    </message>
    <message>
        <source>Same stake</source>
        <translation>Same stake</translation>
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
        <source>The clock needs setting. Please tell the operator.</source>
        <translation>The clock needs setting. Please tell the operator.</translation>
    </message>
    <message>
        <source>Touch to play</source>
        <translation>Touch to play</translation>
    </message>
</context>
<context>
    <name>BoardPanel</name>
    <message>
        <source>Match board</source>
        <translation>Match board</translation>
    </message>
    <message>
        <source>Yes, remove every entry</source>
        <translation>Yes, remove every entry</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Clear the board</translation>
    </message>
    <message>
        <source>Nobody is on the board this week.</source>
        <translation>Nobody is on the board this week.</translation>
    </message>
    <message>
        <source>These are this week’s entries. The board starts afresh each Monday.</source>
        <translation>These are this week’s entries. The board starts afresh each Monday.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remove %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Yes, remove %1</source>
        <translation>Yes, remove %1</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Counting</translation>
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
    <name>CardWords</name>
    <message>
        <source>against a 2</source>
        <translation>against a 2</translation>
    </message>
    <message>
        <source>against a 3</source>
        <translation>against a 3</translation>
    </message>
    <message>
        <source>against a 4</source>
        <translation>against a 4</translation>
    </message>
    <message>
        <source>against a 5</source>
        <translation>against a 5</translation>
    </message>
    <message>
        <source>against a 6</source>
        <translation>against a 6</translation>
    </message>
    <message>
        <source>against a 7</source>
        <translation>against a 7</translation>
    </message>
    <message>
        <source>against an 8</source>
        <translation>against an 8</translation>
    </message>
    <message>
        <source>against a 9</source>
        <translation>against a 9</translation>
    </message>
    <message>
        <source>against a 10</source>
        <translation>against a 10</translation>
    </message>
    <message>
        <source>against a jack</source>
        <translation>against a jack</translation>
    </message>
    <message>
        <source>against a queen</source>
        <translation>against a queen</translation>
    </message>
    <message>
        <source>against a king</source>
        <translation>against a king</translation>
    </message>
    <message>
        <source>against an ace</source>
        <translation>against an ace</translation>
    </message>
    <message>
        <source>with a weak 2</source>
        <translation>with a weak 2</translation>
    </message>
    <message>
        <source>with a weak 3</source>
        <translation>with a weak 3</translation>
    </message>
    <message>
        <source>with a weak 4</source>
        <translation>with a weak 4</translation>
    </message>
    <message>
        <source>with a weak 5</source>
        <translation>with a weak 5</translation>
    </message>
    <message>
        <source>with a weak 6</source>
        <translation>with a weak 6</translation>
    </message>
    <message>
        <source>with a strong 7</source>
        <translation>with a strong 7</translation>
    </message>
    <message>
        <source>with a strong 8</source>
        <translation>with a strong 8</translation>
    </message>
    <message>
        <source>with a strong 9</source>
        <translation>with a strong 9</translation>
    </message>
    <message>
        <source>with a strong 10</source>
        <translation>with a strong 10</translation>
    </message>
    <message>
        <source>with a strong jack</source>
        <translation>with a strong jack</translation>
    </message>
    <message>
        <source>with a strong queen</source>
        <translation>with a strong queen</translation>
    </message>
    <message>
        <source>with a strong king</source>
        <translation>with a strong king</translation>
    </message>
    <message>
        <source>with a strong ace</source>
        <translation>with a strong ace</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <translation>hardly ever</translation>
    </message>
    <message>
        <source>about one time in ten</source>
        <translation>about one time in ten</translation>
    </message>
    <message>
        <source>about two times in ten</source>
        <translation>about two times in ten</translation>
    </message>
    <message>
        <source>about three times in ten</source>
        <translation>about three times in ten</translation>
    </message>
    <message>
        <source>about four times in ten</source>
        <translation>about four times in ten</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>the dealer’s 2</source>
        <translation>the dealer’s 2</translation>
    </message>
    <message>
        <source>the dealer’s 3</source>
        <translation>the dealer’s 3</translation>
    </message>
    <message>
        <source>the dealer’s 4</source>
        <translation>the dealer’s 4</translation>
    </message>
    <message>
        <source>the dealer’s 5</source>
        <translation>the dealer’s 5</translation>
    </message>
    <message>
        <source>the dealer’s 6</source>
        <translation>the dealer’s 6</translation>
    </message>
    <message>
        <source>the dealer’s 7</source>
        <translation>the dealer’s 7</translation>
    </message>
    <message>
        <source>the dealer’s 8</source>
        <translation>the dealer’s 8</translation>
    </message>
    <message>
        <source>the dealer’s 9</source>
        <translation>the dealer’s 9</translation>
    </message>
    <message>
        <source>the dealer’s 10</source>
        <translation>the dealer’s 10</translation>
    </message>
    <message>
        <source>the dealer’s jack</source>
        <translation>the dealer’s jack</translation>
    </message>
    <message>
        <source>the dealer’s queen</source>
        <translation>the dealer’s queen</translation>
    </message>
    <message>
        <source>the dealer’s king</source>
        <translation>the dealer’s king</translation>
    </message>
    <message>
        <source>the dealer’s ace</source>
        <translation>the dealer’s ace</translation>
    </message>
</context>
<context>
    <name>CauseWords</name>
    <message>
        <source>21 is the best total there is, so no card can improve it.</source>
        <translation>21 is the best total there is, so no card can improve it.</translation>
    </message>
    <message>
        <source>With so few decks, the small cards on the table leave more tens to come, which suits a double. It is an exception, and with more decks you would {usual}.</source>
        <translation>With so few decks, the small cards on the table leave more tens to come, which suits a double. It is an exception, and with more decks you would {usual}.</translation>
    </message>
    <message>
        <source>The chart says to {chart}, but it cannot see your cards. You already hold some of those that would have helped you.</source>
        <translation>The chart says to {chart}, but it cannot see your cards. You already hold some of those that would have helped you.</translation>
    </message>
    <message>
        <source>The chart says to {chart}, but it cannot see your cards. You already hold one of the tens that could bust you.</source>
        <translation>The chart says to {chart}, but it cannot see your cards. You already hold one of the tens that could bust you.</translation>
    </message>
    <message>
        <source>Your best card would be another 7, but with so few decks hardly any are left. It is an exception, and with more decks you would {usual}.</source>
        <translation>Your best card would be another 7, but with so few decks hardly any are left. It is an exception, and with more decks you would {usual}.</translation>
    </message>
    <message>
        <source>With so few decks, each card on the table changes what can come next, and that tips this close choice. It is an exception, and with more decks you would {usual}.</source>
        <translation>With so few decks, each card on the table changes what can come next, and that tips this close choice. It is an exception, and with more decks you would {usual}.</translation>
    </message>
    <message>
        <source>This dealer draws again on an ace and a 6, and so ends higher with an ace. That makes an exception, since usually you would {usual}.</source>
        <translation>This dealer draws again on an ace and a 6, and so ends higher with an ace. That makes an exception, since usually you would {usual}.</translation>
    </message>
    <message>
        <source>This dealer must draw again on a 17 with an ace, and so busts a little more often. That makes an exception, since usually you would {usual}.</source>
        <translation>This dealer must draw again on a 17 with an ace, and so busts a little more often. That makes an exception, since usually you would {usual}.</translation>
    </message>
    <message>
        <source>This table allows no double after a split, so it is an exception. Without that chance to win more, two small hands are not worth a second stake.</source>
        <translation>This table allows no double after a split, so it is an exception. Without that chance to win more, two small hands are not worth a second stake.</translation>
    </message>
    <message>
        <source>This table lets you double after a split, which makes 4s an exception. Each can grow into a hand to double, just when {card} is likeliest to bust.</source>
        <translation>This table lets you double after a split, which makes 4s an exception. Each can grow into a hand to double, just when {card} is likeliest to bust.</translation>
    </message>
    <message>
        <source>At this table you may give up before the dealer’s second card, which makes this an exception. It saves half your stake even when a blackjack follows.</source>
        <translation>At this table you may give up before the dealer’s second card, which makes this an exception. It saves half your stake even when a blackjack follows.</translation>
    </message>
    <message>
        <source>{card} is an exception among the strong cards, because it often ends on just 17. Two fresh starts beat that more easily than your {total} does.</source>
        <translation>{card} is an exception among the strong cards, because it often ends on just 17. Two fresh starts beat that more easily than your {total} does.</translation>
    </message>
    <message>
        <source>This is an exception, because a higher soft total often needs just one card. That makes it worth doubling {against} too.</source>
        <translation>This is an exception, because a higher soft total often needs just one card. That makes it worth doubling {against} too.</translation>
    </message>
    <message>
        <source>Nines are an exception, because {card} so often ties or beats your 18. Apart, any ten turns each 9 into 19.</source>
        <translation>Nines are an exception, because {card} so often ties or beats your 18. Apart, any ten turns each 9 into 19.</translation>
    </message>
    <message>
        <source>Insurance is just a new bet that the dealer’s second card counts ten. Most cards do not, so it loses too often to pay.</source>
        <translation>Insurance is just a new bet that the dealer’s second card counts ten. Most cards do not, so it loses too often to pay.</translation>
    </message>
    <message>
        <source>Even money swaps your big win for a smaller one, in case the dealer has blackjack too. Usually the dealer has not.</source>
        <translation>Even money swaps your big win for a smaller one, in case the dealer has blackjack too. Usually the dealer has not.</translation>
    </message>
    <message>
        <source>No card can take {total} over 21, so another risks nothing. Standing this low wins only if the dealer busts.</source>
        <translation>No card can take {total} over 21, so another risks nothing. Standing this low wins only if the dealer busts.</translation>
    </message>
    <message>
        <source>Only a ten-point card busts 12, so you risk little. And {card} does not bust quite often enough to wait for.</source>
        <translation>Only a ten-point card busts 12, so you risk little. And {card} does not bust quite often enough to wait for.</translation>
    </message>
    <message>
        <source>{with} the dealer usually makes 17 or more, and beats your {total}. A card is risky, but waiting loses more often.</source>
        <translation>{with} the dealer usually makes 17 or more, and beats your {total}. A card is risky, but waiting loses more often.</translation>
    </message>
    <message>
        <source>Your ace can drop to 1, so no card can bust you. Standing on {total} wins only if the dealer busts.</source>
        <translation>Your ace can drop to 1, so no card can bust you. Standing on {total} wins only if the dealer busts.</translation>
    </message>
    <message>
        <source>17 beats nothing, because the dealer never stops below it. Your ace can drop to 1, so trying for more cannot bust you.</source>
        <translation>17 beats nothing, because the dealer never stops below it. Your ace can drop to 1, so trying for more cannot bust you.</translation>
    </message>
    <message>
        <source>{with} the dealer so often makes 19 or more that 18 is not enough. Your ace keeps one more card from busting you.</source>
        <translation>{with} the dealer so often makes 19 or more that 18 is not enough. Your ace keeps one more card from busting you.</translation>
    </message>
    <message>
        <source>{with} the dealer nearly always needs two more cards, and busts {times}. If you bust first you lose anyway, so wait.</source>
        <translation>{with} the dealer nearly always needs two more cards, and busts {times}. If you bust first you lose anyway, so wait.</translation>
    </message>
    <message>
        <source>Most cards would take {total} over 21, and that loses at once. The few that would help are not worth the risk.</source>
        <translation>Most cards would take {total} over 21, and that loses at once. The few that would help are not worth the risk.</translation>
    </message>
    <message>
        <source>{total} is already good {against}, and most cards would not improve it. They would only drop your ace to 1.</source>
        <translation>{total} is already good {against}, and most cards would not improve it. They would only drop your ace to 1.</translation>
    </message>
    <message>
        <source>Any ten turns {total} into {plusTen}, so one card is often all you need. You are the favourite, so stake more.</source>
        <translation>Any ten turns {total} into {plusTen}, so one card is often all you need. You are the favourite, so stake more.</translation>
    </message>
    <message>
        <source>No card can bust {total}, and any ten makes it {plusTen}. One card makes you the favourite, so stake more.</source>
        <translation>No card can bust {total}, and any ten makes it {plusTen}. One card makes you the favourite, so stake more.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, so now is the time to stake more. You want a card anyway, and it cannot bust you.</source>
        <translation>{with} the dealer often busts, so now is the time to stake more. You want a card anyway, and it cannot bust you.</translation>
    </message>
    <message>
        <source>{total} beats nothing, and thanks to your ace a card cannot bust you. {with} the dealer often busts, so stake more too.</source>
        <translation>{total} beats nothing, and thanks to your ace a card cannot bust you. {with} the dealer often busts, so stake more too.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, and thanks to your ace you cannot. {total} needs no card, but one is worth taking to double the stake.</source>
        <translation>{with} the dealer often busts, and thanks to your ace you cannot. {total} needs no card, but one is worth taking to double the stake.</translation>
    </message>
    <message>
        <source>Most single cards leave {total} short of a good total. After doubling, you get no second one.</source>
        <translation>Most single cards leave {total} short of a good total. After doubling, you get no second one.</translation>
    </message>
    <message>
        <source>{card} is the least weak of the weak cards, so 9 is barely the favourite. That is too little to risk being stuck with one small card.</source>
        <translation>{card} is the least weak of the weak cards, so 9 is barely the favourite. That is too little to risk being stuck with one small card.</translation>
    </message>
    <message>
        <source>{with} the dealer too often beats what one card makes of {total}. After doubling, you are stuck with that card.</source>
        <translation>{with} the dealer too often beats what one card makes of {total}. After doubling, you are stuck with that card.</translation>
    </message>
    <message>
        <source>Any ten busts 12, so this hand loses more often than it wins. Take the card, but put no more money on it.</source>
        <translation>Any ten busts 12, so this hand loses more often than it wins. Take the card, but put no more money on it.</translation>
    </message>
    <message>
        <source>Doubling forces a card on you, which may bust {total}. {with} the dealer often busts, so let the dealer take the risk.</source>
        <translation>Doubling forces a card on you, which may bust {total}. {with} the dealer often busts, so let the dealer take the risk.</translation>
    </message>
    <message>
        <source>{with} the dealer will probably beat you, whatever you do. Doubling only puts more money on a losing hand.</source>
        <translation>{with} the dealer will probably beat you, whatever you do. Doubling only puts more money on a losing hand.</translation>
    </message>
    <message>
        <source>Most single cards leave you with a poor total, and doubling allows no second. {card} is not weak enough to make up for that.</source>
        <translation>Most single cards leave you with a poor total, and doubling allows no second. {card} is not weak enough to make up for that.</translation>
    </message>
    <message>
        <source>Doubling {total} is a bet that the dealer will bust. {with} the dealer usually does not.</source>
        <translation>Doubling {total} is a bet that the dealer will bust. {with} the dealer usually does not.</translation>
    </message>
    <message>
        <source>{total} is already good {against}, and doubling forces a card on it. Most cards would leave you no better off.</source>
        <translation>{total} is already good {against}, and doubling forces a card on it. Most cards would leave you no better off.</translation>
    </message>
    <message>
        <source>Two aces make only 12 together, but apart each starts at 11. Any ten then makes it 21.</source>
        <translation>Two aces make only 12 together, but apart each starts at 11. Any ten then makes it 21.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and easy to bust. Apart, any ten turns each 8 into 18.</source>
        <translation>Two 8s make 16, too low to win with and easy to bust. Apart, any ten turns each 8 into 18.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and easy to bust. Two fresh starts lose less.</source>
        <translation>Two 8s make 16, too low to win with and easy to bust. Two fresh starts lose less.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, so even one 9 is the favourite. Two such hands earn more than one 18.</source>
        <translation>{with} the dealer often busts, so even one 9 is the favourite. Two such hands earn more than one 18.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, and then two hands win twice. Your pair makes only {total}, so you give up little.</source>
        <translation>{with} the dealer often busts, and then two hands win twice. Your pair makes only {total}, so you give up little.</translation>
    </message>
    <message>
        <source>Your pair makes only {total}, which usually loses. {with} the dealer often busts, so two fresh starts do better.</source>
        <translation>Your pair makes only {total}, which usually loses. {with} the dealer often busts, so two fresh starts do better.</translation>
    </message>
    <message>
        <source>Played that way, your {total} usually loses {against}. Apart, each card gets a fresh start.</source>
        <translation>Played that way, your {total} usually loses {against}. Apart, each card gets a fresh start.</translation>
    </message>
    <message>
        <source>Most cards would take 18 over 21. Apart, each 9 can draw safely, and any ten makes it 19.</source>
        <translation>Most cards would take 18 over 21. Apart, each 9 can draw safely, and any ten makes it 19.</translation>
    </message>
    <message>
        <source>Two 5s make 10, which any ten turns into 20. Apart, that same card makes a poor 15.</source>
        <translation>Two 5s make 10, which any ten turns into 20. Apart, that same card makes a poor 15.</translation>
    </message>
    <message>
        <source>Two 4s make 8, which any ten turns into 18. Apart, that same card makes a poor 14.</source>
        <translation>Two 4s make 8, which any ten turns into 18. Apart, that same card makes a poor 14.</translation>
    </message>
    <message>
        <source>With a 7 the dealer most often ends on 17, and your 18 beats that. Splitting would break up a winning hand.</source>
        <translation>With a 7 the dealer most often ends on 17, and your 18 beats that. Splitting would break up a winning hand.</translation>
    </message>
    <message>
        <source>{with} the dealer is the favourite against each half of your pair. Splitting makes two losing hands out of one.</source>
        <translation>{with} the dealer is the favourite against each half of your pair. Splitting makes two losing hands out of one.</translation>
    </message>
    <message>
        <source>Even with a card, {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</source>
        <translation>Even with a card, {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</translation>
    </message>
    <message>
        <source>Standing on {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</source>
        <translation>Standing on {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</translation>
    </message>
    <message>
        <source>{with} the dealer will probably beat you, whatever you do. A second stake adds to the loss, and giving up halves it.</source>
        <translation>{with} the dealer will probably beat you, whatever you do. A second stake adds to the loss, and giving up halves it.</translation>
    </message>
    <message>
        <source>No card can bust you, so you may still make a good hand. Giving up loses half the stake for certain.</source>
        <translation>No card can bust you, so you may still make a good hand. Giving up loses half the stake for certain.</translation>
    </message>
    <message>
        <source>{with} the dealer busts {times}. That chance alone is worth more than half your stake back.</source>
        <translation>{with} the dealer busts {times}. That chance alone is worth more than half your stake back.</translation>
    </message>
    <message>
        <source>A pair has a better way out, because each card can start afresh. Giving up loses half the stake for certain.</source>
        <translation>A pair has a better way out, because each card can start afresh. Giving up loses half the stake for certain.</translation>
    </message>
    <message>
        <source>Giving up pays only for a hand that wins less than about one time in four. Counting ties, {total} {against} does better.</source>
        <translation>Giving up pays only for a hand that wins less than about one time in four. Counting ties, {total} {against} does better.</translation>
    </message>
    <message>
        <source>No card can bust two aces, and {card} is one of the likeliest cards to bust. So as an exception, aces that cannot be split are doubled.</source>
        <translation>No card can bust two aces, and {card} is one of the likeliest cards to bust. So as an exception, aces that cannot be split are doubled.</translation>
    </message>
    <message>
        <source>{total} is not much {against}, but most cards would take it over 21. If you stand, you still win whenever the dealer busts.</source>
        <translation>{total} is not much {against}, but most cards would take it over 21. If you stand, you still win whenever the dealer busts.</translation>
    </message>
    <message>
        <source>Doubling forces a card on you, and most cards would take {total} over 21. That would cost you twice the stake.</source>
        <translation>Doubling forces a card on you, and most cards would take {total} over 21. That would cost you twice the stake.</translation>
    </message>
    <message>
        <source>You already hold 20, and only 21 can beat that. Splitting throws it away for two hands that must start again from 10.</source>
        <translation>You already hold 20, and only 21 can beat that. Splitting throws it away for two hands that must start again from 10.</translation>
    </message>
    <message>
        <source>At this table {card} gets its second card only after you have played, and may still become a blackjack. That would take your second stake too.</source>
        <translation>At this table {card} gets its second card only after you have played, and may still become a blackjack. That would take your second stake too.</translation>
    </message>
    <message>
        <source>{total} is a good total, and {against} it wins more often than it loses. Giving up turns that into a certain loss.</source>
        <translation>{total} is a good total, and {against} it wins more often than it loses. Giving up turns that into a certain loss.</translation>
    </message>
    <message>
        <source>The chart looks only at your total, and says to {chart}. But the cards that you hold cannot be drawn again, and that just tips this close choice.</source>
        <translation>The chart looks only at your total, and says to {chart}. But the cards that you hold cannot be drawn again, and that just tips this close choice.</translation>
    </message>
</context>
<context>
    <name>ChapterPanel</name>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Try it on ten hands</source>
        <translation>Try it on ten hands</translation>
    </message>
    <message>
        <source>Go on (%1 of %2)</source>
        <translation>Go on (%1 of %2)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>You</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
</context>
<context>
    <name>ChartLine</name>
    <message>
        <source>Practise: %1</source>
        <translation>Practise: %1</translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message>
        <source>A star</source>
        <translation>A star</translation>
    </message>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>Strategy chart: %1</source>
        <translation>Strategy chart: %1</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>hard</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>soft</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>pair</translation>
    </message>
    <message>
        <source>%1 marks a move that differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</source>
        <translation>%1 marks a move that differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</translation>
    </message>
    <message>
        <source>For counters (Hi-Lo): a number in a square is an index, the true count from which (≥) or below which (&lt;) another move is right. These matter most here, the most valuable first.</source>
        <translation>For counters (Hi-Lo): a number in a square is an index, the true count from which (≥) or below which (&lt;) another move is right. These matter most here, the most valuable first.</translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translation>%1 against %2: %3.</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>Never insure.</translation>
    </message>
    <message>
        <source>Find your hand on the left, and the dealer’s open card (the upcard) at the top. A soft total counts an ace as 11. A small letter says what to do when the move is not open, and a pair that you cannot split goes by its total.</source>
        <translation>Find your hand on the left, and the dealer’s open card (the upcard) at the top. A soft total counts an ace as 11. A small letter says what to do when the move is not open, and a pair that you cannot split goes by its total.</translation>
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
    <name>ClockEntry</name>
    <message>
        <source>Date and time</source>
        <translation>Date and time</translation>
    </message>
    <message>
        <source>That cannot be today’s date and time.</source>
        <translation>That cannot be today’s date and time.</translation>
    </message>
    <message>
        <source>Day, month, year, hour and minute, as on your own watch.</source>
        <translation>Day, month, year, hour and minute, as on your own watch.</translation>
    </message>
</context>
<context>
    <name>Closed</name>
    <message>
        <source>Please come again later.</source>
        <translation>Please come again later.</translation>
    </message>
    <message>
        <source>We open tomorrow at %1.</source>
        <translation>We open tomorrow at %1.</translation>
    </message>
    <message>
        <source>We open today at %1.</source>
        <translation>We open today at %1.</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>day and month</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>We open on %1 at %2.</source>
        <translation>We open on %1 at %2.</translation>
    </message>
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
    <name>CoachWords</name>
    <message>
        <source>Why?</source>
        <translation>Why?</translation>
    </message>
    <message>
        <source>With enough chips, it would be better to %1.</source>
        <translation>With enough chips, it would be better to %1.</translation>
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
        <source>Right by the chart, yet a shade better to %1</source>
        <translation>Right by the chart, yet a shade better to %1</translation>
    </message>
    <message>
        <source>play on and %1</source>
        <translation>play on and %1</translation>
    </message>
    <message>
        <source>Best to %1</source>
        <translation>Best to %1</translation>
    </message>
    <message>
        <source>Right to %1</source>
        <translation>Right to %1</translation>
    </message>
    <message>
        <source>Yes, better to %1</source>
        <translation>Yes, better to %1</translation>
    </message>
    <message>
        <source>Yes, by the count better to %1</source>
        <translation>Yes, by the count better to %1</translation>
    </message>
    <message>
        <source>By the count, only just better to %1</source>
        <translation>By the count, only just better to %1</translation>
    </message>
    <message>
        <source>Last hand: right, but hinted, so not scored.</source>
        <translation>Last hand: right, but hinted, so not scored.</translation>
    </message>
    <message>
        <source>Last hand: right.</source>
        <translation>Last hand: right.</translation>
    </message>
    <message>
        <source>Usually: %1</source>
        <translation>Usually: %1</translation>
    </message>
    <message>
        <source>Rule of thumb: %1</source>
        <translation>Rule of thumb: %1</translation>
    </message>
    <message>
        <source>It would be better still to %1, but that could take you past your daily loss limit.</source>
        <translation>It would be better still to %1, but that could take you past your daily loss limit.</translation>
    </message>
    <message>
        <source>Following the chart is never a mistake. The small difference counts as house edge.</source>
        <translation>Following the chart is never a mistake. The small difference counts as house edge.</translation>
    </message>
    <message>
        <source>The chart says to %1. With these very cards it is a shade better to %2.</source>
        <translation>The chart says to %1. With these very cards it is a shade better to %2.</translation>
    </message>
    <message>
        <source>At your stake, the difference averages less than a cent.</source>
        <translation>At your stake, the difference averages less than a cent.</translation>
    </message>
    <message>
        <source>At your stake, the difference averages %1.</source>
        <translation>At your stake, the difference averages %1.</translation>
    </message>
    <message>
        <source>The exact cards that were left agree with the count.</source>
        <translation>The exact cards that were left agree with the count.</translation>
    </message>
    <message>
        <source>With the exact cards that were left, it is best to %1. Nobody is expected to know that.</source>
        <translation>With the exact cards that were left, it is best to %1. Nobody is expected to know that.</translation>
    </message>
    <message>
        <source>With those cards, your move cost %1 on average.</source>
        <translation>With those cards, your move cost %1 on average.</translation>
    </message>
    <message>
        <source>Wins %1, ties %2, loses %3.</source>
        <translation>Wins %1, ties %2, loses %3.</translation>
    </message>
    <message>
        <source>How ten of the dealer’s hands end. Green: the dealer busts.</source>
        <translation>How ten of the dealer’s hands end. Green: the dealer busts.</translation>
    </message>
    <message>
        <source>How ten of the dealer’s hands end. Red beats your %1.</source>
        <translation>How ten of the dealer’s hands end. Red beats your %1.</translation>
    </message>
    <message>
        <source>Each card that may come, and the total that it gives you.</source>
        <translation>Each card that may come, and the total that it gives you.</translation>
    </message>
    <message>
        <source>Each card that may come. Red leaves you with less than %1.</source>
        <translation>Each card that may come. Red leaves you with less than %1.</translation>
    </message>
    <message>
        <source>Four of the thirteen cards are tens.</source>
        <translation>Four of the thirteen cards are tens.</translation>
    </message>
    <message>
        <source>The dealer’s second card. With the red ones, insurance loses.</source>
        <translation>The dealer’s second card. With the red ones, insurance loses.</translation>
    </message>
    <message>
        <source>The dealer’s second card. With the green ones, you get your full win.</source>
        <translation>The dealer’s second card. With the green ones, you get your full win.</translation>
    </message>
    <message>
        <source>Chips won or lost over 100 such hands.</source>
        <translation>Chips won or lost over 100 such hands.</translation>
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
    <message>
        <source>By the count, best to %1</source>
        <translation>By the count, best to %1</translation>
    </message>
    <message>
        <source>Playing on to %1</source>
        <translation>Playing on to %1</translation>
    </message>
    <message>
        <source>%1 is better, but it is a close call</source>
        <translation>%1 is better, but it is a close call</translation>
    </message>
    <message>
        <source>%1 is much better</source>
        <translation>%1 is much better</translation>
    </message>
    <message>
        <source>%1 is better</source>
        <translation>%1 is better</translation>
    </message>
    <message>
        <source>By the count, better to %1</source>
        <translation>By the count, better to %1</translation>
    </message>
    <message>
        <source>The move at each true count.</source>
        <translation>The move at each true count.</translation>
    </message>
</context>
<context>
    <name>ConfigNumber</name>
    <message>
        <source>From %1 to %2.</source>
        <translation>From %1 to %2.</translation>
    </message>
    <message>
        <source>0 switches it off.</source>
        <translation>0 switches it off.</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Now: %1</translation>
    </message>
</context>
<context>
    <name>ConfigPanel</name>
    <message>
        <source>Terminal settings</source>
        <translation>Terminal settings</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Venue</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visits</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>A new table or starting purse applies from the next visit.</source>
        <translation>A new table or starting purse applies from the next visit.</translation>
    </message>
    <message>
        <source>Each visit starts with these. Visitors may change them for their own visit.</source>
        <translation>Each visit starts with these. Visitors may change them for their own visit.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no text or logo</comment>
        <translation>None</translation>
    </message>
    <message>
        <source>To bring another logo, choose “USB stick” in the menu.</source>
        <translation>To bring another logo, choose “USB stick” in the menu.</translation>
    </message>
    <message>
        <source>PNG and JPEG files beside the configuration file are offered here.</source>
        <translation>PNG and JPEG files beside the configuration file are offered here.</translation>
    </message>
    <message>
        <source>Visitors see the logo and the texts. The contact line can also hold an age notice or a helpline.</source>
        <translation>Visitors see the logo and the texts. The contact line can also hold an age notice or a helpline.</translation>
    </message>
</context>
<context>
    <name>ConfigText</name>
    <message>
        <source>At most %1 characters in 4 lines.</source>
        <translation>At most %1 characters in 4 lines.</translation>
    </message>
    <message>
        <source>At most %1 characters.</source>
        <translation>At most %1 characters.</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>New line</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a text</comment>
        <translation>Clear</translation>
    </message>
</context>
<context>
    <name>ConfigWords</name>
    <message>
        <source>Terminal’s name</source>
        <translation>Terminal’s name</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>Show the mouse pointer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Starting purse</source>
        <translation>Starting purse</translation>
    </message>
    <message>
        <source>Visitors may add play money</source>
        <translation>Visitors may add play money</translation>
    </message>
    <message>
        <source>Coach, chart and practice</source>
        <translation>Coach, chart and practice</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>Show the best matches between visits</source>
        <translation>Show the best matches between visits</translation>
    </message>
    <message>
        <source>Longest visit</source>
        <translation>Longest visit</translation>
    </message>
    <message>
        <source>Time until “Still there?”</source>
        <translation>Time until “Still there?”</translation>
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
    <message>
        <source>Volume: %1</source>
        <translation>Volume: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Graphic effects</source>
        <translation>Graphic effects</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Stand on 21 automatically</source>
        <translation>Stand on 21 automatically</translation>
    </message>
    <message>
        <source>Large four-colour cards</source>
        <translation>Large four-colour cards</translation>
    </message>
    <message>
        <source>Left-handed controls</source>
        <translation>Left-handed controls</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduced motion</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatic</translation>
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
        <source>Off</source>
        <comment>the coach</comment>
        <translation>Off</translation>
    </message>
    <message>
        <source>After a mistake</source>
        <translation>After a mistake</translation>
    </message>
    <message>
        <source>Always show values</source>
        <translation>Always show values</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no text or logo</comment>
        <translation>None</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Off</translation>
    </message>
    <message>
        <source>Line %1 of terminal.toml has a mistake: %2</source>
        <translation>Line %1 of terminal.toml has a mistake: %2</translation>
    </message>
    <message>
        <source>Write key = value, with words in straight quotes, as in top_up = &quot;no&quot;.</source>
        <translation>Write key = value, with words in straight quotes, as in top_up = &quot;no&quot;.</translation>
    </message>
    <message>
        <source>That key is already set higher up.</source>
        <translation>That key is already set higher up.</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>There is no such key.</translation>
    </message>
    <message>
        <source>That value is not allowed here.</source>
        <translation>That value is not allowed here.</translation>
    </message>
    <message>
        <source>The logo must be an undamaged PNG or JPEG file of at most 2 MB and 4096 pixels a side.</source>
        <translation>The logo must be an undamaged PNG or JPEG file of at most 2 MB and 4096 pixels a side.</translation>
    </message>
    <message>
        <source>The file time-zone.txt does not name a time zone, such as Europe/Bratislava.</source>
        <translation>The file time-zone.txt does not name a time zone, such as Europe/Bratislava.</translation>
    </message>
    <message>
        <source>The file pin.txt could not be used. A PIN is 4 to 12 digits.</source>
        <translation>The file pin.txt could not be used. A PIN is 4 to 12 digits.</translation>
    </message>
    <message>
        <source>The file terminal.toml is missing, is there twice, or is not plain text of at most 64 KB.</source>
        <translation>The file terminal.toml is missing, is there twice, or is not plain text of at most 64 KB.</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Welcome text</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Minimum time between deals</source>
        <translation>Minimum time between deals</translation>
    </message>
    <message>
        <source>Time reminder</source>
        <translation>Time reminder</translation>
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
    <name>CountChapterPanel</name>
    <message>
        <source>Choose with the right arrow.</source>
        <translation>Choose with the right arrow.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Next chapter</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Try it</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Go on</translation>
    </message>
    <message>
        <source>Go on (%1 of %2)</source>
        <translation>Go on (%1 of %2)</translation>
    </message>
    <message>
        <source>What would counting really earn?</source>
        <translation>What would counting really earn?</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 of %2</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Once more</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>CountCheckPanel</name>
    <message>
        <source>Running count?</source>
        <translation>Running count?</translation>
    </message>
    <message>
        <source>Type it, or use the left and right arrows, and press Enter.</source>
        <translation>Type it, or use the left and right arrows, and press Enter.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>I have lost it</source>
        <translation>I have lost it</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Answer</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>One less</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>One more</translation>
    </message>
    <message>
        <source>Count every card that you have seen since the shuffle.</source>
        <translation>Count every card that you have seen since the shuffle.</translation>
    </message>
    <message>
        <source>Right, it is %1.</source>
        <translation>Right, it is %1.</translation>
    </message>
    <message>
        <source>It is %1. Go on from there.</source>
        <translation>It is %1. Go on from there.</translation>
    </message>
    <message>
        <source>You said %1.</source>
        <translation>You said %1.</translation>
    </message>
    <message>
        <source>Decks unseen: %1. That makes a true count of %2.</source>
        <translation>Decks unseen: %1. That makes a true count of %2.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>It is %1.</translation>
    </message>
    <message>
        <source>After the shuffle, begin again from 0.</source>
        <translation>After the shuffle, begin again from 0.</translation>
    </message>
</context>
<context>
    <name>CountPlate</name>
    <message>
        <source>What is the count?</source>
        <translation>What is the count?</translation>
    </message>
    <message>
        <source>Report on this shoe</source>
        <translation>Report on this shoe</translation>
    </message>
    <message>
        <source>Peek at the count</source>
        <translation>Peek at the count</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Counting</translation>
    </message>
    <message>
        <source>TC %1</source>
        <comment>true count</comment>
        <translation>TC %1</translation>
    </message>
    <message>
        <source>Running %1 · True %2</source>
        <translation>Running %1 · True %2</translation>
    </message>
    <message>
        <source>New shoe</source>
        <translation>New shoe</translation>
    </message>
    <message>
        <source>Your ramp calls for %1.</source>
        <translation>Your ramp calls for %1.</translation>
    </message>
    <message>
        <source>%1 · Next %2</source>
        <translation>%1 · Next %2</translation>
    </message>
    <message>
        <source>Press to stake that</source>
        <translation>Press to stake that</translation>
    </message>
    <message>
        <source>Running count %1, true count %2.</source>
        <translation>Running count %1, true count %2.</translation>
    </message>
    <message>
        <source>%1 Press O.</source>
        <translation>%1 Press O.</translation>
    </message>
</context>
<context>
    <name>CountSlide</name>
    <message>
        <source>Working out this table…</source>
        <translation>Working out this table…</translation>
    </message>
    <message>
        <source>How fast shall the cards come?</source>
        <translation>How fast shall the cards come?</translation>
    </message>
    <message>
        <source>When I say</source>
        <translation>When I say</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>Steadily</translation>
    </message>
    <message>
        <source>Quickly</source>
        <translation>Quickly</translation>
    </message>
</context>
<context>
    <name>CountSlideWords</name>
    <message>
        <source>Counting cards</source>
        <translation>Counting cards</translation>
    </message>
    <message>
        <source>High cards help you</source>
        <translation>High cards help you</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>The running count</translation>
    </message>
    <message>
        <source>Reading the tray</source>
        <translation>Reading the tray</translation>
    </message>
    <message>
        <source>The true count</source>
        <translation>The true count</translation>
    </message>
    <message>
        <source>How much to stake</source>
        <translation>How much to stake</translation>
    </message>
    <message>
        <source>Moves that change</source>
        <translation>Moves that change</translation>
    </message>
    <message>
        <source>Why should cards that have gone matter?</source>
        <translation>Why should cards that have gone matter?</translation>
    </message>
    <message>
        <source>How can one number follow a whole shoe?</source>
        <translation>How can one number follow a whole shoe?</translation>
    </message>
    <message>
        <source>How much is still to come?</source>
        <translation>How much is still to come?</translation>
    </message>
    <message>
        <source>When does a high count really mean something?</source>
        <translation>When does a high count really mean something?</translation>
    </message>
    <message>
        <source>Where does a counter’s gain come from?</source>
        <translation>Where does a counter’s gain come from?</translation>
    </message>
    <message>
        <source>When is insurance right after all?</source>
        <translation>When is insurance right after all?</translation>
    </message>
    <message>
        <source>The more small cards have gone, the better the shoe is for you.</source>
        <translation>The more small cards have gone, the better the shoe is for you.</translation>
    </message>
    <message>
        <source>Add one for a 2 to 6, and take one away for a ten or an ace.</source>
        <translation>Add one for a 2 to 6, and take one away for a ten or an ace.</translation>
    </message>
    <message>
        <source>What is missing from the tray is still to come.</source>
        <translation>What is missing from the tray is still to come.</translation>
    </message>
    <message>
        <source>Share the running count among the decks left, and round down.</source>
        <translation>Share the running count among the decks left, and round down.</translation>
    </message>
    <message>
        <source>Stake by the true count, and never by how the last round went.</source>
        <translation>Stake by the true count, and never by how the last round went.</translation>
    </message>
    <message>
        <source>At many tables the dealer does not shuffle after each round. Played cards wait in a tray, and cannot come again. So if many small cards have gone, what is left in the shoe is rich in high ones: tens and aces.</source>
        <translation>At many tables the dealer does not shuffle after each round. Played cards wait in a tray, and cannot come again. So if many small cards have gone, what is left in the shoe is rich in high ones: tens and aces.</translation>
    </message>
    <message>
        <source>Tens and aces make blackjacks. You and the dealer both get more of them, but that is no even trade. Yours pays extra, and the dealer’s takes only your stake.</source>
        <translation>Tens and aces make blackjacks. You and the dealer both get more of them, but that is no even trade. Yours pays extra, and the dealer’s takes only your stake.</translation>
    </message>
    <message>
        <source>A ten busts a poor total like 15. You may stand on it, but the dealer must draw. So with many tens left, the dealer’s weak cards bust more often. Your doubles also get their ten more often.</source>
        <translation>A ten busts a poor total like 15. You may stand on it, but the dealer must draw. So with many tens left, the dealer’s weak cards bust more often. Your doubles also get their ten more often.</translation>
    </message>
    <message>
        <source>Counting is just noticing when the shoe has turned your way. That happens now and then, the gain is small, and luck hides it for many thousands of rounds. Learn it as a skill, and not as a way to make money.</source>
        <translation>Counting is just noticing when the shoe has turned your way. That happens now and then, the gain is small, and luck hides it for many thousands of rounds. Learn it as a skill, and not as a way to make money.</translation>
    </message>
    <message>
        <source>Your table is shuffled after every round, so counting gains nothing here. You can still learn it, and try it at the Vegas or Bratislava table. Even there the gain is small, so learn it as a skill, and not as a way to make money.</source>
        <translation>Your table is shuffled after every round, so counting gains nothing here. You can still learn it, and try it at the Vegas or Bratislava table. Even there the gain is small, so learn it as a skill, and not as a way to make money.</translation>
    </message>
    <message>
        <source>Why does that matter? With many decks to come, a few spare tens are lost among them, like a spoon of sugar in a bucket. In the last deck, they sweeten every hand.</source>
        <translation>Why does that matter? With many decks to come, a few spare tens are lost among them, like a spoon of sugar in a bucket. In the last deck, they sweeten every hand.</translation>
    </message>
    <message>
        <source>You cannot see how much is left in the shoe. But the tray shows the played cards, with a notch for each deck, and what is missing from it is still to come. The nearest half deck is close enough.</source>
        <translation>You cannot see how much is left in the shoe. But the tray shows the played cards, with a notch for each deck, and what is missing from it is still to come. The nearest half deck is close enough.</translation>
    </message>
    <message>
        <source>Call your smallest stake one unit. Most of the time the house has the edge, so stake just that. As the true count rises, the edge moves your way, so stake more. Most of a counter’s gain comes from this.</source>
        <translation>Call your smallest stake one unit. Most of the time the house has the edge, so stake just that. As the true count rises, the edge moves your way, so stake more. Most of a counter’s gain comes from this.</translation>
    </message>
    <message>
        <source>These stakes assume that blackjack pays 3:2. Your table pays only 6:5, which takes away more than counting usually gains. And anywhere, big stakes make big swings, so never raise one to win back a loss.</source>
        <translation>These stakes assume that blackjack pays 3:2. Your table pays only 6:5, which takes away more than counting usually gains. And anywhere, big stakes make big swings, so never raise one to win back a loss.</translation>
    </message>
    <message>
        <source>Most indices hardly ever matter. With your table’s rules these are worth most, so begin with them. Your reviews will bring them back, and add the next ones a few at a time.</source>
        <translation>Most indices hardly ever matter. With your table’s rules these are worth most, so begin with them. Your reviews will bring them back, and add the next ones a few at a time.</translation>
    </message>
    <message>
        <source>Decks played: %1</source>
        <translation>Decks played: %1</translation>
    </message>
    <message>
        <source>You cannot see what is left, but you do see what goes. Each small card that goes leaves the shoe a little better for you, and each high card a little worse.</source>
        <translation>You cannot see what is left, but you do see what goes. Each small card that goes leaves the shoe a little better for you, and each high card a little worse.</translation>
    </message>
    <message>
        <source>You need not remember any cards, only one number: the running count. It goes up when a small card goes, because that is good for you, and down when a high one does. This way of counting is called Hi-Lo.</source>
        <translation>You need not remember any cards, only one number: the running count. It goes up when a small card goes, because that is good for you, and down when a high one does. This way of counting is called Hi-Lo.</translation>
    </message>
    <message>
        <source>Take the cards in twos. A high card and a small one cancel out, so you can skip both. That leaves very little to add up.</source>
        <translation>Take the cards in twos. A high card and a small one cancel out, so you can skip both. That leaves very little to add up.</translation>
    </message>
    <message>
        <source>Count every card that you see, the dealer’s too. Carry the count on from round to round, because those cards stay gone. Only a shuffle brings them back, and then you start again from 0.</source>
        <translation>Count every card that you see, the dealer’s too. Carry the count on from round to round, because those cards stay gone. Only a shuffle brings them back, and then you start again from 0.</translation>
    </message>
    <message>
        <source>A running count of +5 means that five more high cards are left than small ones. Share them out among the decks that are left. What each deck gets is the true count, and that says how good the next hand will be.</source>
        <translation>A running count of +5 means that five more high cards are left than small ones. Share them out among the decks that are left. What each deck gets is the true count, and that says how good the next hand will be.</translation>
    </message>
    <message>
        <source>When it does not share out evenly, go down to the whole number below. That way you never think the shoe better than it is. So even a little under 0 counts as −1.</source>
        <translation>When it does not share out evenly, go down to the whole number below. That way you never think the shoe better than it is. So even a little under 0 counts as −1.</translation>
    </message>
    <message>
        <source>A high count is no promise. You still lose more rounds than you win, and gain only through blackjacks, doubles and splits. Big stakes make big swings, so follow the count, and never raise a stake to win back a loss.</source>
        <translation>A high count is no promise. You still lose more rounds than you win, and gain only through blackjacks, doubles and splits. Big stakes make big swings, so follow the count, and never raise a stake to win back a loss.</translation>
    </message>
    <message>
        <source>Insurance is a bet that the dealer’s second card is a ten. It usually loses, because tens are too few. But the count tells you when they are plentiful, and then it pays.</source>
        <translation>Insurance is a bet that the dealer’s second card is a ten. It usually loses, because tens are too few. But the count tells you when they are plentiful, and then it pays.</translation>
    </message>
    <message>
        <source>The chart is made for a fresh shoe. Where two moves are close, a few tens more or fewer tip the choice. The true count at which a move changes is called its index.</source>
        <translation>The chart is made for a fresh shoe. Where two moves are close, a few tens more or fewer tip the choice. The true count at which a move changes is called its index.</translation>
    </message>
    <message>
        <source>The dealer’s takes €10</source>
        <translation>The dealer’s takes €10</translation>
    </message>
    <message>
        <source>Yours wins €12</source>
        <translation>Yours wins €12</translation>
    </message>
    <message>
        <source>Yours wins €15</source>
        <translation>Yours wins €15</translation>
    </message>
    <message>
        <source>The dealer must draw</source>
        <translation>The dealer must draw</translation>
    </message>
    <message>
        <source>You may stand</source>
        <translation>You may stand</translation>
    </message>
    <message>
        <source>The next adds +2: now +3</source>
        <translation>The next adds +2: now +3</translation>
    </message>
    <message>
        <source>One round: +1</source>
        <translation>One round: +1</translation>
    </message>
    <message>
        <source>Small: good to see go</source>
        <translation>Small: good to see go</translation>
    </message>
    <message>
        <source>High: a pity to see go</source>
        <translation>High: a pity to see go</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>No effect</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 each</translation>
    </message>
    <message>
        <source>Many rounds later</source>
        <translation>Many rounds later</translation>
    </message>
    <message>
        <source>Soon after a shuffle</source>
        <translation>Soon after a shuffle</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Decks left: %1</source>
        <translation>Decks left: %1</translation>
    </message>
    <message>
        <source>Running count %1</source>
        <translation>Running count %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>True count %1</translation>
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
        <source>say yes</source>
        <translation>say yes</translation>
    </message>
    <message>
        <source>say no</source>
        <translation>say no</translation>
    </message>
    <message>
        <source>%1 from %2 up, else %3</source>
        <translation>%1 from %2 up, else %3</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
    <message>
        <source>%1, in 3+ cards</source>
        <translation>%1, in 3+ cards</translation>
    </message>
    <message>
        <source>That starts at a true count of %1, just what you have.</source>
        <translation>That starts at a true count of %1, just what you have.</translation>
    </message>
    <message>
        <source>That starts at a true count of %1, and you have %2.</source>
        <translation>That starts at a true count of %1, and you have %2.</translation>
    </message>
    <message>
        <source>That takes a true count of %1, and you have %2.</source>
        <translation>That takes a true count of %1, and you have %2.</translation>
    </message>
    <message>
        <source>There are extra ones, but it takes a true count of %1, and you have %2.</source>
        <translation>There are extra ones, but it takes a true count of %1, and you have %2.</translation>
    </message>
    <message>
        <source>So many tens are left that the dealer has blackjack often enough for insurance to pay.</source>
        <translation>So many tens are left that the dealer has blackjack often enough for insurance to pay.</translation>
    </message>
    <message>
        <source>Enough tens are left to bust the dealer often, so a second stake pays.</source>
        <translation>Enough tens are left to bust the dealer often, so a second stake pays.</translation>
    </message>
    <message>
        <source>Enough tens are left that your one card is likely to be a good one.</source>
        <translation>Enough tens are left that your one card is likely to be a good one.</translation>
    </message>
    <message>
        <source>Enough tens are left that both halves are likely to become good hands.</source>
        <translation>Enough tens are left that both halves are likely to become good hands.</translation>
    </message>
    <message>
        <source>Enough tens are left that you would too often bust, or be beaten.</source>
        <translation>Enough tens are left that you would too often bust, or be beaten.</translation>
    </message>
    <message>
        <source>Enough tens are left that a card would too seldom improve your hand.</source>
        <translation>Enough tens are left that a card would too seldom improve your hand.</translation>
    </message>
    <message>
        <source>Enough tens are left that a card would too often bust you.</source>
        <translation>Enough tens are left that a card would too often bust you.</translation>
    </message>
    <message>
        <source>Insurance pays only with enough tens left to give the dealer blackjack often.</source>
        <translation>Insurance pays only with enough tens left to give the dealer blackjack often.</translation>
    </message>
    <message>
        <source>Doubling this pays only with enough tens left to bust the dealer often.</source>
        <translation>Doubling this pays only with enough tens left to bust the dealer often.</translation>
    </message>
    <message>
        <source>Doubling this pays only with enough tens left to make your one card a good one.</source>
        <translation>Doubling this pays only with enough tens left to make your one card a good one.</translation>
    </message>
    <message>
        <source>Splitting this pays only with enough tens left to make good hands of both halves.</source>
        <translation>Splitting this pays only with enough tens left to make good hands of both halves.</translation>
    </message>
    <message>
        <source>Giving this up pays only with enough tens left to make it hopeless.</source>
        <translation>Giving this up pays only with enough tens left to make it hopeless.</translation>
    </message>
    <message>
        <source>Standing on this pays only with enough tens left to make a card too risky.</source>
        <translation>Standing on this pays only with enough tens left to make a card too risky.</translation>
    </message>
    <message>
        <source>The two moves are close, and the share of tens that is left decides between them.</source>
        <translation>The two moves are close, and the share of tens that is left decides between them.</translation>
    </message>
</context>
<context>
    <name>CountingPanel</name>
    <message>
        <source>True count 0 or less</source>
        <translation>True count 0 or less</translation>
    </message>
    <message>
        <source>Any true count</source>
        <translation>Any true count</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>True count %1</translation>
    </message>
    <message>
        <source>True count %1 or more</source>
        <translation>True count %1 or more</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Counting cards</translation>
    </message>
    <message>
        <source>What would this earn?</source>
        <translation>What would this earn?</translation>
    </message>
    <message>
        <source>I am counting</source>
        <translation>I am counting</translation>
    </message>
    <message>
        <source>This table is shuffled for every round, so there is nothing to count. Bratislava and Vegas have a shoe that lasts.</source>
        <translation>This table is shuffled for every round, so there is nothing to count. Bratislava and Vegas have a shoe that lasts.</translation>
    </message>
    <message>
        <source>Your moves are judged by Hi-Lo and this table’s indices, and your stakes by your ramp. Each shoe ends with a report.</source>
        <translation>Your moves are judged by Hi-Lo and this table’s indices, and your stakes by your ramp. Each shoe ends with a report.</translation>
    </message>
    <message>
        <source>Your moves are judged by the chart. Switch this on to be judged by the Hi-Lo count instead.</source>
        <translation>Your moves are judged by the chart. Switch this on to be judged by the Hi-Lo count instead.</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Choose a table</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>The count</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Show it</translation>
    </message>
    <message>
        <source>Let me peek</source>
        <translation>Let me peek</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Ask me</translation>
    </message>
    <message>
        <source>2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1. For the true count (TC), take the decks unseen to the nearest half, divide the sum by that, and round down: −0.2 is −1.</source>
        <translation>2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1. For the true count (TC), take the decks unseen to the nearest half, divide the sum by that, and round down: −0.2 is −1.</translation>
    </message>
    <message>
        <source>A ramp says what to stake at each true count, on all spots together. While the count is shown, a tap on it lays that stake.</source>
        <translation>A ramp says what to stake at each true count, on all spots together. While the count is shown, a tap on it lays that stake.</translation>
    </message>
    <message>
        <source>Report on the last shoe</source>
        <translation>Report on the last shoe</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <translation>Your ramp</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>One unit</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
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
    <name>DemoHand</name>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Demonstration</translation>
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
    <name>DigitPrompt</name>
    <message>
        <source>Erase</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Decimal point</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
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
    <message>
        <source>Returns %1 from a full shoe.</source>
        <translation>Returns %1 from a full shoe.</translation>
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
    <name>EquipmentPanel</name>
    <message>
        <source>Set up the terminal</source>
        <translation>Set up the terminal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Turn the picture clockwise</source>
        <translation>Turn the picture clockwise</translation>
    </message>
    <message>
        <source>Operator’s PIN</source>
        <translation>Operator’s PIN</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Change</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Choose one</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Time zone</translation>
    </message>
    <message>
        <source>The clock seems wrong</source>
        <translation>The clock seems wrong</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Date and time</translation>
    </message>
    <message>
        <source>Sound comes from</source>
        <translation>Sound comes from</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Calibrate touch</translation>
    </message>
    <message>
        <source>Load from a USB stick</source>
        <translation>Load from a USB stick</translation>
    </message>
    <message>
        <source>Open to visitors</source>
        <translation>Open to visitors</translation>
    </message>
    <message>
        <source>Choose a PIN first</source>
        <translation>Choose a PIN first</translation>
    </message>
    <message>
        <source>Screen, sound, clock, PIN</source>
        <translation>Screen, sound, clock, PIN</translation>
    </message>
    <message>
        <source>The other settings are in the operator’s menu. After the set-up, hold a finger in the top right corner for three seconds and enter the PIN.</source>
        <translation>The other settings are in the operator’s menu. After the set-up, hold a finger in the top right corner for three seconds and enter the PIN.</translation>
    </message>
    <message>
        <source>Terminal’s name</source>
        <translation>Terminal’s name</translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message>
        <source>Started</source>
        <translation>Started</translation>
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
        <source>Set-up finished</source>
        <translation>Set-up finished</translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation>Setting changed</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>New PIN</translation>
    </message>
    <message>
        <source>The clock seems wrong</source>
        <translation>The clock seems wrong</translation>
    </message>
    <message>
        <source>Clock set</source>
        <translation>Clock set</translation>
    </message>
    <message>
        <source>Touch calibrated</source>
        <translation>Touch calibrated</translation>
    </message>
    <message>
        <source>Saved to a stick</source>
        <translation>Saved to a stick</translation>
    </message>
    <message>
        <source>Loaded from a stick</source>
        <translation>Loaded from a stick</translation>
    </message>
    <message>
        <source>A task failed</source>
        <translation>A task failed</translation>
    </message>
    <message>
        <source>Update installed</source>
        <translation>Update installed</translation>
    </message>
    <message>
        <source>The update did not start, so the earlier version runs</source>
        <translation>The update did not start, so the earlier version runs</translation>
    </message>
</context>
<context>
    <name>ExplanationPanel</name>
    <message>
        <source>In figures</source>
        <translation>In figures</translation>
    </message>
    <message>
        <source>Chips won or lost over 100 such hands, staking one chip on each.</source>
        <translation>Chips won or lost over 100 such hands, staking one chip on each.</translation>
    </message>
    <message>
        <source>These figures are for the insurance bet alone.</source>
        <translation>These figures are for the insurance bet alone.</translation>
    </message>
    <message>
        <source>A split’s chances are an estimate, for its boxes together.</source>
        <translation>A split’s chances are an estimate, for its boxes together.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>PURSE</source>
        <translation>PURSE</translation>
    </message>
    <message>
        <source>CHIPS</source>
        <translation>CHIPS</translation>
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
    <message>
        <source>ROUND</source>
        <translation>ROUND</translation>
    </message>
</context>
<context>
    <name>FinisherRow</name>
    <message>
        <source>Put your initials on the board</source>
        <translation>Put your initials on the board</translation>
    </message>
    <message>
        <source>See the costliest choice</source>
        <translation>See the costliest choice</translation>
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
        <source>Box, or hand</source>
        <translation>Box, or hand</translation>
    </message>
    <message>
        <source>Open card and hidden card</source>
        <translation>Open card and hidden card</translation>
    </message>
    <message>
        <source>The dealer’s face-up card is the upcard in a casino, and the face-down one is the hole card.</source>
        <translation>The dealer’s face-up card is the upcard in a casino, and the face-down one is the hole card.</translation>
    </message>
    <message>
        <source>Weak card and strong card</source>
        <translation>Weak card and strong card</translation>
    </message>
    <message>
        <source>With an open 2 to 6 the dealer busts often, so those are weak. With 7 to ace the dealer usually reaches 17 to 21, so those are strong.</source>
        <translation>With an open 2 to 6 the dealer busts often, so those are weak. With 7 to ace the dealer usually reaches 17 to 21, so those are strong.</translation>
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
        <source>Even money</source>
        <translation>Even money</translation>
    </message>
    <message>
        <source>“avg” on a button</source>
        <translation>“avg” on a button</translation>
    </message>
    <message>
        <source>Your play money (in a casino, your bankroll); what you have put on this round (your bet); and what the round paid back, the stake included.</source>
        <translation>Your play money (in a casino, your bankroll); what you have put on this round (your bet); and what the round paid back, the stake included.</translation>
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
        <source>House edge</source>
        <translation>House edge</translation>
    </message>
    <message>
        <source>What the table costs on average even with the best play. Staking more after a loss, or after a win, does not change it.</source>
        <translation>What the table costs on average even with the best play. Staking more after a loss, or after a win, does not change it.</translation>
    </message>
    <message>
        <source>Shoe, tray and cut card</source>
        <translation>Shoe, tray and cut card</translation>
    </message>
    <message>
        <source>Cards are dealt from the shoe. At some tables the played ones wait in the tray until the cut card comes out, and only then does the dealer shuffle.</source>
        <translation>Cards are dealt from the shoe. At some tables the played ones wait in the tray until the cut card comes out, and only then does the dealer shuffle.</translation>
    </message>
    <message>
        <source>Running count, true count and index</source>
        <translation>Running count, true count and index</translation>
    </message>
    <message>
        <source>How many more small cards than high ones have gone; the same for each deck that is left; and the true count at which a move changes.</source>
        <translation>How many more small cards than high ones have gone; the same for each deck that is left; and the true count at which a move changes.</translation>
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
        <source>A close call: “%1” instead of “%2”</source>
        <translation>A close call: “%1” instead of “%2”</translation>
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
    <name>HoursEntry</name>
    <message>
        <source>Every day</source>
        <translation>Every day</translation>
    </message>
    <message>
        <source>Those hours do not work. Use times from 00:00 to 24:00, with the earlier hours first.</source>
        <translation>Those hours do not work. Use times from 00:00 to 24:00, with the earlier hours first.</translation>
    </message>
    <message>
        <source>That day is not in the calendar, or the last day comes before the first.</source>
        <translation>That day is not in the calendar, or the last day comes before the first.</translation>
    </message>
    <message>
        <source>From and until, such as 08:00–22:00. Fill in the second half only if there is a break.</source>
        <translation>From and until, such as 08:00–22:00. Fill in the second half only if there is a break.</translation>
    </message>
    <message>
        <source>Day and month, such as 24.12. For several days, add the last one too.</source>
        <translation>Day and month, such as 24.12. For several days, add the last one too.</translation>
    </message>
    <message>
        <source>Day, month and year. For several days, add the last one too.</source>
        <translation>Day, month and year. For several days, add the last one too.</translation>
    </message>
    <message>
        <source>Closed all day</source>
        <translation>Closed all day</translation>
    </message>
    <message>
        <source>Add a yearly date</source>
        <translation>Add a yearly date</translation>
    </message>
    <message>
        <source>Add a date</source>
        <translation>Add a date</translation>
    </message>
    <message>
        <source>Open all day</source>
        <translation>Open all day</translation>
    </message>
</context>
<context>
    <name>HoursPanel</name>
    <message>
        <source>Opening hours</source>
        <translation>Opening hours</translation>
    </message>
    <message>
        <source>Each week</source>
        <translation>Each week</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>All day</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Closed</translation>
    </message>
    <message>
        <source>Set all days</source>
        <translation>Set all days</translation>
    </message>
    <message>
        <source>Closed dates</source>
        <translation>Closed dates</translation>
    </message>
    <message>
        <source>%1 every year</source>
        <translation>%1 every year</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remove %1</translation>
    </message>
    <message>
        <source>On these days the terminal does not open. Hours past midnight belong to the day before.</source>
        <translation>On these days the terminal does not open. Hours past midnight belong to the day before.</translation>
    </message>
    <message>
        <source>Add a date</source>
        <translation>Add a date</translation>
    </message>
    <message>
        <source>Add a yearly date</source>
        <translation>Add a yearly date</translation>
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
    <name>IdeaWords</name>
    <message>
        <source>The dealer’s card</source>
        <translation>The dealer’s card</translation>
    </message>
    <message>
        <source>A free card</source>
        <translation>A free card</translation>
    </message>
    <message>
        <source>Enough is enough</source>
        <translation>Enough is enough</translation>
    </message>
    <message>
        <source>Let the dealer take the risk</source>
        <translation>Let the dealer take the risk</translation>
    </message>
    <message>
        <source>The odd twelve</source>
        <translation>The odd twelve</translation>
    </message>
    <message>
        <source>Double when ahead</source>
        <translation>Double when ahead</translation>
    </message>
    <message>
        <source>The ace is a safety net</source>
        <translation>The ace is a safety net</translation>
    </message>
    <message>
        <source>Doubling with an ace</source>
        <translation>Doubling with an ace</translation>
    </message>
    <message>
        <source>Aces and eights</source>
        <translation>Aces and eights</translation>
    </message>
    <message>
        <source>Tens and fives</source>
        <translation>Tens and fives</translation>
    </message>
    <message>
        <source>The other pairs</source>
        <translation>The other pairs</translation>
    </message>
    <message>
        <source>Half is better than nothing</source>
        <translation>Half is better than nothing</translation>
    </message>
    <message>
        <source>Insurance is a side bet</source>
        <translation>Insurance is a side bet</translation>
    </message>
    <message>
        <source>No second stake</source>
        <translation>No second stake</translation>
    </message>
    <message>
        <source>Look at the dealer’s card first: 2 to 6 is weak, and 7 to ace is strong.</source>
        <translation>Look at the dealer’s card first: 2 to 6 is weak, and 7 to ace is strong.</translation>
    </message>
    <message>
        <source>Never stand on 11 or less.</source>
        <translation>Never stand on 11 or less.</translation>
    </message>
    <message>
        <source>Against 2 to 6, stand on 13 or more. Against 4 to 6, stand on 12 too.</source>
        <translation>Against 2 to 6, stand on 13 or more. Against 4 to 6, stand on 12 too.</translation>
    </message>
    <message>
        <source>Against 7 to ace, hit until you have 17.</source>
        <translation>Against 7 to ace, hit until you have 17.</translation>
    </message>
    <message>
        <source>Hit 12 against a 2 or a 3.</source>
        <translation>Hit 12 against a 2 or a 3.</translation>
    </message>
    <message>
        <source>With an ace that counts 11, never stand below 18. Hit 18 too against a 9, ten or ace.</source>
        <translation>With an ace that counts 11, never stand below 18. Hit 18 too against a 9, ten or ace.</translation>
    </message>
    <message>
        <source>Always split aces and eights.</source>
        <translation>Always split aces and eights.</translation>
    </message>
    <message>
        <source>Against a strong card</source>
        <translation>Against a strong card</translation>
    </message>
    <message>
        <source>Stand on hard 17 or more.</source>
        <translation>Stand on hard 17 or more.</translation>
    </message>
    <message>
        <source>Double soft 13 to 18 against a 5 or 6.</source>
        <translation>Double soft 13 to 18 against a 5 or 6.</translation>
    </message>
    <message>
        <source>Split aces, except against an ace. Split eights, except against a ten or an ace.</source>
        <translation>Split aces, except against an ace. Split eights, except against a ten or an ace.</translation>
    </message>
    <message>
        <source>Never split tens or fives.</source>
        <translation>Never split tens or fives.</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. Keep 4s together.</source>
        <translation>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. Keep 4s together.</translation>
    </message>
    <message>
        <source>Give up hard 16 against a 9, ten or ace, and hard 15 against a ten.</source>
        <translation>Give up hard 16 against a 9, ten or ace, and hard 15 against a ten.</translation>
    </message>
    <message>
        <source>Give up hard 16 against a 9 or ten, and hard 15 against a ten.</source>
        <translation>Give up hard 16 against a 9 or ten, and hard 15 against a ten.</translation>
    </message>
    <message>
        <source>Never insure, and never take even money.</source>
        <translation>Never insure, and never take even money.</translation>
    </message>
    <message>
        <source>Against a ten or an ace, neither double nor split. Only aces are still split against a ten.</source>
        <translation>Against a ten or an ace, neither double nor split. Only aces are still split against a ten.</translation>
    </message>
    <message>
        <source>Double 9 against 3 to 6.</source>
        <translation>Double 9 against 3 to 6.</translation>
    </message>
    <message>
        <source>Double 10 or 11 when it is more than the dealer’s card, counting an ace as 11.</source>
        <translation>Double 10 or 11 when it is more than the dealer’s card, counting an ace as 11.</translation>
    </message>
    <message>
        <source>Double 10 or 11 against 2 to 9.</source>
        <translation>Double 10 or 11 against 2 to 9.</translation>
    </message>
    <message>
        <source>Pairs: always and never</source>
        <translation>Pairs: always and never</translation>
    </message>
    <message>
        <source>Why stand on 13 one moment, and hit 16 the next?</source>
        <translation>Why stand on 13 one moment, and hit 16 the next?</translation>
    </message>
    <message>
        <source>When is one card worth twice the stake?</source>
        <translation>When is one card worth twice the stake?</translation>
    </message>
    <message>
        <source>Why split eights, but never tens?</source>
        <translation>Why split eights, but never tens?</translation>
    </message>
    <message>
        <source>When are two hands better than one?</source>
        <translation>When are two hands better than one?</translation>
    </message>
    <message>
        <source>Why would anyone hit 17?</source>
        <translation>Why would anyone hit 17?</translation>
    </message>
    <message>
        <source>Why raise the stake on a middling hand?</source>
        <translation>Why raise the stake on a middling hand?</translation>
    </message>
    <message>
        <source>When is it wise to give up?</source>
        <translation>When is it wise to give up?</translation>
    </message>
    <message>
        <source>What changes when the dealer has no hidden card?</source>
        <translation>What changes when the dealer has no hidden card?</translation>
    </message>
    <message>
        <source>It sounds safe, so why say no?</source>
        <translation>It sounds safe, so why say no?</translation>
    </message>
    <message>
        <source>Why hit 12 against a weak card?</source>
        <translation>Why hit 12 against a weak card?</translation>
    </message>
    <message>
        <source>Playing by the count</source>
        <translation>Playing by the count</translation>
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
    <name>InitialsPanel</name>
    <message>
        <source>Your initials</source>
        <translation>Your initials</translation>
    </message>
    <message>
        <source>Only letters, please</source>
        <translation>Only letters, please</translation>
    </message>
    <message>
        <source>Up to three letters. Everyone will see them.</source>
        <translation>Up to three letters. Everyone will see them.</translation>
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
    <name>KeepPrompt</name>
    <message>
        <source>Keep the picture this way?</source>
        <translation>Keep the picture this way?</translation>
    </message>
    <message>
        <source>Keep the corrected touch?</source>
        <translation>Keep the corrected touch?</translation>
    </message>
    <message numerus="yes">
        <source>If you do nothing, the change is undone in %n second(s).</source>
        <translation>
            <numerusform>If you do nothing, the change is undone in %n second.</numerusform>
            <numerusform>If you do nothing, the change is undone in %n seconds.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Keep</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <translation>Undo the change</translation>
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
        <source>The count, where the shoe lasts</source>
        <translation>The count, where the shoe lasts</translation>
    </message>
    <message>
        <source>Tell a screen reader the table</source>
        <translation>Tell a screen reader the table</translation>
    </message>
    <message>
        <source>Information, settings, history, statistics, learn, tables</source>
        <translation>Information, settings, history, statistics, learn, tables</translation>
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
        <source>Choose one of three spots</source>
        <translation>Choose one of three spots</translation>
    </message>
    <message>
        <source>Left / right arrow</source>
        <translation>Left / right arrow</translation>
    </message>
</context>
<context>
    <name>LastingShoe</name>
    <message>
        <source>Decks unseen: %1</source>
        <translation>Decks unseen: %1</translation>
    </message>
    <message>
        <source>The cut card is out. The dealer will shuffle before the next round.</source>
        <translation>The cut card is out. The dealer will shuffle before the next round.</translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message>
        <source>Be the first</source>
        <translation>Be the first</translation>
    </message>
    <message>
        <source>The best matches</source>
        <translation>The best matches</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>This week</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Learn</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Course</translation>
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
</context>
<context>
    <name>LearnPath</name>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>The course</translation>
    </message>
</context>
<context>
    <name>LearnWords</name>
    <message>
        <source>Stake, deal and play eight rounds with a guide. About three minutes.</source>
        <translation>Stake, deal and play eight rounds with a guide. About three minutes.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) are played differently here than at your last table.</source>
        <translation>
            <numerusform>%n hand is played differently here than at your last table.</numerusform>
            <numerusform>%n hands are played differently here than at your last table.</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>Make %n more choice(s), in a review or in real rounds without hints, to see what yours cost.</source>
        <translation>
            <numerusform>Make %n more choice, in a review or in real rounds without hints, to see what yours cost.</numerusform>
            <numerusform>Make %n more choices, in a review or in real rounds without hints, to see what yours cost.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your choices cost you nothing, so you lose only the house edge.</source>
        <translation>Your choices cost you nothing, so you lose only the house edge.</translation>
    </message>
    <message>
        <source>Playing like the dealer loses about %1 of every €100 staked here. These chapters, two minutes each, bring that down to %2.</source>
        <translation>Playing like the dealer loses about %1 of every €100 staked here. These chapters, two minutes each, bring that down to %2.</translation>
    </message>
    <message>
        <source>Your choices now cost you about %1 of every €100 that you stake, down from %2.</source>
        <translation>Your choices now cost you about %1 of every €100 that you stake, down from %2.</translation>
    </message>
    <message>
        <source>Your choices cost you about %1 of every €100 that you stake.</source>
        <translation>Your choices cost you about %1 of every €100 that you stake.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>To the table</translation>
    </message>
    <message>
        <source>That is all for today. Enjoy the game.</source>
        <translation>That is all for today. Enjoy the game.</translation>
    </message>
    <message>
        <source>Working out this table…</source>
        <translation>Working out this table…</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Next step: %1</translation>
    </message>
</context>
<context>
    <name>LeaveMatchPanel</name>
    <message>
        <source>Leave the match?</source>
        <translation>Leave the match?</translation>
    </message>
    <message>
        <source>It ends here, and cannot be picked up again. Your purse stays as it was.</source>
        <translation>It ends here, and cannot be picked up again. Your purse stays as it was.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Leave the match</translation>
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
    <message>
        <source>Tab reaches the answers</source>
        <translation>Tab reaches the answers</translation>
    </message>
    <message>
        <source>Your match ends too, and your purse and history will be cleared from the table.</source>
        <translation>Your match ends too, and your purse and history will be cleared from the table.</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Go on</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>First lesson</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Round %1 of %2</translation>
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
    <message>
        <source>Tab leads to the buttons.</source>
        <translation>Tab leads to the buttons.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Press Enter to go on.</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The goal</source>
        <translation>The goal</translation>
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
        <source>Your stake</source>
        <translation>Your stake</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>The next round</translation>
    </message>
    <message>
        <source>Taking a risk</source>
        <translation>Taking a risk</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubling</translation>
    </message>
    <message>
        <source>A double win</source>
        <translation>A double win</translation>
    </message>
    <message>
        <source>Two boxes</source>
        <translation>Two boxes</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Insurance</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>You win</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>You lose this one</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Bust</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>You are ready</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Your choice</translation>
    </message>
    <message>
        <source>Every round starts with a stake. Press the space bar to put a chip on the green spot. These chips are just for the lesson.</source>
        <translation>Every round starts with a stake. Press the space bar to put a chip on the green spot. These chips are just for the lesson.</translation>
    </message>
    <message>
        <source>Every round starts with a stake. Tap the green spot to put a chip on it. These chips are just for the lesson.</source>
        <translation>Every round starts with a stake. Tap the green spot to put a chip on it. These chips are just for the lesson.</translation>
    </message>
    <message>
        <source>That is your stake. Add more chips if you like, and then press Deal.</source>
        <translation>That is your stake. Add more chips if you like, and then press Deal.</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. The lower cards are yours. Each counts its number, and a jack, queen or king counts 10, so you have {total}.</source>
        <translation>Get closer to 21 than the dealer, without going over. The lower cards are yours. Each counts its number, and a jack, queen or king counts 10, so you have {total}.</translation>
    </message>
    <message>
        <source>To play again for the same stake, press Repeat.</source>
        <translation>To play again for the same stake, press Repeat.</translation>
    </message>
    <message>
        <source>This time you have only {total}. Could any card take you over 21? If not, a card costs you nothing.</source>
        <translation>This time you have only {total}. Could any card take you over 21? If not, a card costs you nothing.</translation>
    </message>
    <message>
        <source>Now you have {total}. Another card, or is that enough?</source>
        <translation>Now you have {total}. Another card, or is that enough?</translation>
    </message>
    <message>
        <source>The dealer’s king will probably become 17 or more, and your {total} would lose to that. A card is your best hope, so press Hit.</source>
        <translation>The dealer’s king will probably become 17 or more, and your {total} would lose to that. A card is your best hope, so press Hit.</translation>
    </message>
    <message>
        <source>An ace counts 11 or 1, whichever suits you. So you have 17 or 7, and no card can take you over 21. Will you try for more?</source>
        <translation>An ace counts 11 or 1, whichever suits you. So you have 17 or 7, and no card can take you over 21. Will you try for more?</translation>
    </message>
    <message>
        <source>Your ace dropped to 1 and saved you, so you have {total} again. It cannot save you twice. Another card, or is that enough?</source>
        <translation>Your ace dropped to 1 and saved you, so you have {total} again. It cannot save you twice. Another card, or is that enough?</translation>
    </message>
    <message>
        <source>Each of your hands is called a box, and you play them in turn. The lit one has {total}. Another card, or is that enough?</source>
        <translation>Each of your hands is called a box, and you play them in turn. The lit one has {total}. Another card, or is that enough?</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you are offered insurance: a side bet that the dealer has blackjack. Usually the dealer has not. Do you want it?</source>
        <translation>When the dealer shows an ace, you are offered insurance: a side bet that the dealer has blackjack. Usually the dealer has not. Do you want it?</translation>
    </message>
    <message>
        <source>The round goes on as usual. You have {total}. Another card, or is that enough?</source>
        <translation>The round goes on as usual. You have {total}. Another card, or is that enough?</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw below 17, and here also on a 17 with an ace as 11. Your {total} beats {dealer}, so you win as much as you staked.</source>
        <translation>The dealer has no choice: draw below 17, and here also on a 17 with an ace as 11. Your {total} beats {dealer}, so you win as much as you staked.</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw below 17, and stop from 17 up. Your {total} beats {dealer}, so you win as much as you staked.</source>
        <translation>The dealer has no choice: draw below 17, and stop from 17 up. Your {total} beats {dealer}, so you win as much as you staked.</translation>
    </message>
    <message>
        <source>The dealer’s {dealer} beats your {total}, and takes your stake. You played it well. Good choices lose sometimes too.</source>
        <translation>The dealer’s {dealer} beats your {total}, and takes your stake. You played it well. Good choices lose sometimes too.</translation>
    </message>
    <message>
        <source>{total} is over 21. That is a bust, and it loses at once, whatever the dealer has. The risk was still right: standing would have lost more often.</source>
        <translation>{total} is over 21. That is a bust, and it loses at once, whatever the dealer has. The risk was still right: standing would have lost more often.</translation>
    </message>
    <message>
        <source>{total} is over 21. That is a bust, and it loses at once. The higher your total, the more cards bust it, so from 17 up it is better to stand.</source>
        <translation>{total} is over 21. That is a bust, and it loses at once. The higher your total, the more cards bust it, so from 17 up it is better to stand.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went over 21. Then you win with any total, as long as you have not bust yourself.</source>
        <translation>The dealer had to draw on 16, and went over 21. Then you win with any total, as long as you have not bust yourself.</translation>
    </message>
    <message>
        <source>Each box has its own stake, and wins or loses by itself.</source>
        <translation>Each box has its own stake, and wins or loses by itself.</translation>
    </message>
    <message>
        <source>You both have {total}. A tie is called a push, and your stake comes back. But the insurance is lost, as it usually is, so it is better refused.</source>
        <translation>You both have {total}. A tie is called a push, and your stake comes back. But the insurance is lost, as it usually is, so it is better refused.</translation>
    </message>
    <message>
        <source>That is the whole game. The course under Learn shows how to play it well, two minutes at a time. At the table, would you like a coach who says why?</source>
        <translation>That is the whole game. The course under Learn shows how to play it well, two minutes at a time. At the table, would you like a coach who says why?</translation>
    </message>
    <message>
        <source>That is the whole game. Put a chip on the green spot, and deal.</source>
        <translation>That is the whole game. Put a chip on the green spot, and deal.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Splitting</translation>
    </message>
    <message>
        <source>The dealer’s second card stays unknown until you have played. Hit takes another card, and Stand keeps your {total}. Would most cards help, or take you over 21?</source>
        <translation>The dealer’s second card stays unknown until you have played. Hit takes another card, and Stand keeps your {total}. Would most cards help, or take you over 21?</translation>
    </message>
    <message>
        <source>Any ten would turn your {total} into 21, so you are likelier to win than the dealer. Then you may Double: twice the stake, for exactly one more card.</source>
        <translation>Any ten would turn your {total} into 21, so you are likelier to win than the dealer. Then you may Double: twice the stake, for exactly one more card.</translation>
    </message>
    <message>
        <source>The dealer always draws up to 17, so your {total} could win only if the dealer went over 21. With 11 or less, always take a card: none can bust you.</source>
        <translation>The dealer always draws up to 17, so your {total} could win only if the dealer went over 21. With 11 or less, always take a card: none can bust you.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two, are a blackjack. It pays {odds}, so your {stake} wins {net}. With your stake back, that is {back}.</source>
        <translation>An ace and a card worth 10, as your first two, are a blackjack. It pays {odds}, so your {stake} wins {net}. With your stake back, that is {back}.</translation>
    </message>
    <message>
        <source>Your {total} beats {dealer}, and twice the stake wins twice as much. It can lose twice as much too, so double only when you are likelier to win.</source>
        <translation>Your {total} beats {dealer}, and twice the stake wins twice as much. It can lose twice as much too, so double only when you are likelier to win.</translation>
    </message>
    <message>
        <source>Two 8s make 16: too low to win with, and easy to bust. For a second stake you may Split a pair, and each card starts a fresh hand.</source>
        <translation>Two 8s make 16: too low to win with, and easy to bust. For a second stake you may Split a pair, and each card starts a fresh hand.</translation>
    </message>
    <message>
        <source>You both have {total}. A tie is called a push, and your stake comes back. You were right to refuse insurance: the dealer has blackjack too seldom for it to pay.</source>
        <translation>You both have {total}. A tie is called a push, and your stake comes back. You were right to refuse insurance: the dealer has blackjack too seldom for it to pay.</translation>
    </message>
    <message>
        <source>That is your stake. Add more chips if you like, and then press Enter to deal.</source>
        <translation>That is your stake. Add more chips if you like, and then press Enter to deal.</translation>
    </message>
    <message>
        <source>To play again for the same stake, press R, for Repeat.</source>
        <translation>To play again for the same stake, press R, for Repeat.</translation>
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
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Finish this round before you start a match.</source>
        <translation>Finish this round before you start a match.</translation>
    </message>
    <message>
        <source>Your list of tables is full. Remove one to save another.</source>
        <translation>Your list of tables is full. Remove one to save another.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Start the match</translation>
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
        <source>Play a match</source>
        <translation>Play a match</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Who plays</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>How it works</translation>
    </message>
    <message>
        <source>Play against friends or the computer, at the rules of your table: %1.</source>
        <translation>Play against friends or the computer, at the rules of your table: %1.</translation>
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
    <name>MatchControls</name>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Back to the result</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Leave the match</translation>
    </message>
    <message>
        <source>%1 stakes %2.</source>
        <translation>%1 stakes %2.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Your best results</source>
        <translation>Your best results</translation>
    </message>
</context>
<context>
    <name>MatchRules</name>
    <message>
        <source>How it works</source>
        <translation>How it works</translation>
    </message>
    <message>
        <source>Everyone starts with %1 match chips and stakes from %2 to %3 a round. Your purse is not touched.</source>
        <translation>Everyone starts with %1 match chips and stakes from %2 to %3 a round. Your purse is not touched.</translation>
    </message>
    <message>
        <source>You stake in turn, and whoever stakes last sees what it takes to get ahead. There are two winners: who has the most chips, and who chose best.</source>
        <translation>You stake in turn, and whoever stakes last sees what it takes to get ahead. There are two winners: who has the most chips, and who chose best.</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>A friend</source>
        <translation>A friend</translation>
    </message>
    <message>
        <source>Careful computer</source>
        <translation>Careful computer</translation>
    </message>
    <message>
        <source>Bold computer</source>
        <translation>Bold computer</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nobody</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Last round</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Round %1 of %2</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>The match is over</translation>
    </message>
    <message>
        <source>%1, stake %2 to %3</source>
        <translation>%1, stake %2 to %3</translation>
    </message>
    <message>
        <source>%1, your stake</source>
        <translation>%1, your stake</translation>
    </message>
    <message>
        <source>%1, your move</source>
        <translation>%1, your move</translation>
    </message>
    <message>
        <source>%1 is staking</source>
        <translation>%1 is staking</translation>
    </message>
    <message>
        <source>%1 is playing</source>
        <translation>%1 is playing</translation>
    </message>
    <message>
        <source>out of the match</source>
        <translation>out of the match</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 behind</translation>
    </message>
    <message>
        <source>stakes last</source>
        <translation>stakes last</translation>
    </message>
    <message>
        <source>Chips: %1.</source>
        <translation>Chips: %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>A computer, which always plays the chart</source>
        <translation>A computer, which always plays the chart</translation>
    </message>
    <message>
        <source>Played the chart without a mistake</source>
        <translation>Played the chart without a mistake</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) off the chart</source>
        <translation>
            <numerusform>%n move off the chart</numerusform>
            <numerusform>%n moves off the chart</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, you stake last</source>
        <translation>%1, you stake last</translation>
    </message>
    <message>
        <source>%1, which on average would cost %2 chips</source>
        <translation>%1, which on average would cost %2 chips</translation>
    </message>
</context>
<context>
    <name>MorePractice</name>
    <message>
        <source>Practise: %1</source>
        <translation>Practise: %1</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>More practice</translation>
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
        <source>Whole chart</source>
        <translation>Whole chart</translation>
    </message>
    <message>
        <source>Review the whole chart, not only the chapters I have done</source>
        <translation>Review the whole chart, not only the chapters I have done</translation>
    </message>
    <message>
        <source>Hide my totals in practice</source>
        <translation>Hide my totals in practice</translation>
    </message>
    <message>
        <source>How you are doing</source>
        <translation>How you are doing</translation>
    </message>
    <message>
        <source>Your choices, per 100 staked</source>
        <translation>Your choices, per 100 staked</translation>
    </message>
    <message>
        <source>House edge, per 100 staked</source>
        <translation>House edge, per 100 staked</translation>
    </message>
    <message>
        <source>Review the count’s indices too</source>
        <translation>Review the count’s indices too</translation>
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
        <source>avg %1</source>
        <comment>on average</comment>
        <translation>avg %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Best move</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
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
        <source>say yes</source>
        <translation>say yes</translation>
    </message>
    <message>
        <source>say no</source>
        <translation>say no</translation>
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
        <source>Surrendering</source>
        <translation>Surrendering</translation>
    </message>
    <message>
        <source>Saying yes</source>
        <translation>Saying yes</translation>
    </message>
    <message>
        <source>Saying no</source>
        <translation>Saying no</translation>
    </message>
    <message>
        <source>%1, else %2</source>
        <translation>%1, else %2</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Pair %1</translation>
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
    <name>NewPin</name>
    <message>
        <source>New PIN</source>
        <translation>New PIN</translation>
    </message>
    <message>
        <source>Enter the same PIN again.</source>
        <translation>Enter the same PIN again.</translation>
    </message>
    <message>
        <source>The two PINs differed. Start again.</source>
        <translation>The two PINs differed. Start again.</translation>
    </message>
    <message>
        <source>Choose %1 to %2 digits.</source>
        <translation>Choose %1 to %2 digits.</translation>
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
        <source>You do not have enough chips.</source>
        <translation>You do not have enough chips.</translation>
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
        <source>The true count was %1, so your ramp called for %2.</source>
        <translation>The true count was %1, so your ramp called for %2.</translation>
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
        <source>Your match is back, just as you left it.</source>
        <translation>Your match is back, just as you left it.</translation>
    </message>
    <message>
        <source>One moment: this table’s chart is being worked out.</source>
        <translation>One moment: this table’s chart is being worked out.</translation>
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
        <source>That could not be saved, so nothing has changed. The event log has the reason.</source>
        <translation>That could not be saved, so nothing has changed. The event log has the reason.</translation>
    </message>
    <message>
        <source>The system could not do that. The event log has the reason.</source>
        <translation>The system could not do that. The event log has the reason.</translation>
    </message>
    <message>
        <source>The new PIN is set.</source>
        <translation>The new PIN is set.</translation>
    </message>
    <message>
        <source>Touch is accurate.</source>
        <translation>Touch is accurate.</translation>
    </message>
    <message>
        <source>The change was not kept.</source>
        <translation>The change was not kept.</translation>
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
        <source>There is a better move. Have another try.</source>
        <translation>There is a better move. Have another try.</translation>
    </message>
    <message>
        <source>Here you had a better move than the one you made. Try again, or watch it.</source>
        <translation>Here you had a better move than the one you made. Try again, or watch it.</translation>
    </message>
    <message>
        <source>That move comes later in the lesson.</source>
        <translation>That move comes later in the lesson.</translation>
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
</context>
<context>
    <name>OperatorMenu</name>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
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
        <source>Matches, apart from the rounds</source>
        <translation>Matches, apart from the rounds</translation>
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
        <source>Match board</source>
        <translation>Match board</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>Event log</translation>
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
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Opening hours</translation>
    </message>
    <message>
        <source>USB stick</source>
        <translation>USB stick</translation>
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
    <message>
        <source>Screen, sound, clock, PIN</source>
        <translation>Screen, sound, clock, PIN</translation>
    </message>
</context>
<context>
    <name>OutlookChart</name>
    <message>
        <source>After %1 rounds, 19 of 20 players with your ramp are between %2 and %3.</source>
        <translation>After %1 rounds, 19 of 20 players with your ramp are between %2 and %3.</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <comment>always hundreds or more</comment>
        <translation>%1 rounds</translation>
    </message>
</context>
<context>
    <name>OutlookFigures</name>
    <message>
        <source>Counting gains nothing here: the shoe is shuffled for every round.</source>
        <translation>Counting gains nothing here: the shoe is shuffled for every round.</translation>
    </message>
    <message>
        <source>Without a single error, your ramp wins about %1 in 100 rounds.</source>
        <translation>Without a single error, your ramp wins about %1 in 100 rounds.</translation>
    </message>
    <message>
        <source>Even without a single error, your ramp loses about %1 in 100 rounds.</source>
        <translation>Even without a single error, your ramp loses about %1 in 100 rounds.</translation>
    </message>
    <message>
        <source>Without a single error, your ramp about breaks even.</source>
        <translation>Without a single error, your ramp about breaks even.</translation>
    </message>
    <message>
        <source>Luck is far larger. Skill outweighs it only after about %1 rounds, or %2 hours at 100 rounds an hour. Even then, one counter in six is behind.</source>
        <translation>Luck is far larger. Skill outweighs it only after about %1 rounds, or %2 hours at 100 rounds an hour. Even then, one counter in six is behind.</translation>
    </message>
    <message>
        <source>Luck can put you ahead for a while. The longer you play, the surer the loss.</source>
        <translation>Luck can put you ahead for a while. The longer you play, the surer the loss.</translation>
    </message>
    <message>
        <source>However long you play, the result is then all luck.</source>
        <translation>However long you play, the result is then all luck.</translation>
    </message>
    <message>
        <source>Doubling after a loss changes no odds. It brings many small wins, and then one huge loss.</source>
        <translation>Doubling after a loss changes no odds. It brings many small wins, and then one huge loss.</translation>
    </message>
    <message>
        <source>Counting gains nothing at the Mania table, or against a shuffling machine.</source>
        <translation>Counting gains nothing at the Mania table, or against a shuffling machine.</translation>
    </message>
    <message>
        <source>The lines are averages. Two of three players with your ramp end in the inner band, and 19 of 20 in the outer.</source>
        <translation>The lines are averages. Two of three players with your ramp end in the inner band, and 19 of 20 in the outer.</translation>
    </message>
    <message>
        <source>At the dot, skill outweighs luck.</source>
        <translation>At the dot, skill outweighs luck.</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <translation>Your ramp</translation>
    </message>
    <message>
        <source>Flat stakes</source>
        <translation>Flat stakes</translation>
    </message>
    <message>
        <source>Doubling after a loss</source>
        <translation>Doubling after a loss</translation>
    </message>
    <message>
        <source>“Broke” means losing this purse</source>
        <translation>“Broke” means losing this purse</translation>
    </message>
    <message>
        <source>The three results in 100 rounds are simulated, with standard errors of %1, %2 and %3.</source>
        <translation>The three results in 100 rounds are simulated, with standard errors of %1, %2 and %3.</translation>
    </message>
    <message>
        <source>Averages are for one spot and a purse that never runs out. Flat stakes and doubling follow the chart and start from one unit. “Give or take” is one standard deviation.</source>
        <translation>Averages are for one spot and a purse that never runs out. Flat stakes and doubling follow the chart and start from one unit. “Give or take” is one standard deviation.</translation>
    </message>
</context>
<context>
    <name>OutlookPanel</name>
    <message>
        <source>What counting earns</source>
        <translation>What counting earns</translation>
    </message>
    <message>
        <source>Show a table with a lasting shoe</source>
        <translation>Show a table with a lasting shoe</translation>
    </message>
    <message>
        <source>%1 · ramp %2 · unit %3</source>
        <translation>%1 · ramp %2 · unit %3</translation>
    </message>
    <message>
        <source>Playing a few hundred thousand rounds at this table. It takes some seconds, once.</source>
        <translation>Playing a few hundred thousand rounds at this table. It takes some seconds, once.</translation>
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
    <name>PathStop</name>
    <message>
        <source>Mastered</source>
        <translation>Mastered</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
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
    <name>PlayedOutHands</name>
    <message>
        <source>Ten of the dealer’s hands end on %1.</source>
        <translation>Ten of the dealer’s hands end on %1.</translation>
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
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Sum up</source>
        <translation>Sum up</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Next hand</translation>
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
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Press Enter to go on.</translation>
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
    <name>QuizWords</name>
    <message>
        <source>These cards have just gone. Is the shoe now better for you, or worse?</source>
        <translation>These cards have just gone. Is the shoe now better for you, or worse?</translation>
    </message>
    <message>
        <source>What is the running count now?</source>
        <translation>What is the running count now?</translation>
    </message>
    <message>
        <source>The shoe is freshly shuffled, so start from 0.</source>
        <translation>The shoe is freshly shuffled, so start from 0.</translation>
    </message>
    <message>
        <source>Count on from where you were.</source>
        <translation>Count on from where you were.</translation>
    </message>
    <message>
        <source>Count on from %1.</source>
        <translation>Count on from %1.</translation>
    </message>
    <message numerus="yes">
        <source>The full shoe had %n deck(s). How many are still to come?</source>
        <translation>
            <numerusform>The full shoe had %n deck. How much is still to come?</numerusform>
            <numerusform>The full shoe had %n decks. How many are still to come?</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>What is the true count?</translation>
    </message>
    <message>
        <source>How many units do you stake?</source>
        <translation>How many units do you stake?</translation>
    </message>
    <message>
        <source>Decks in all: %1</source>
        <translation>Decks in all: %1</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Worse</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>The same</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Better</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Right: %1</translation>
    </message>
    <message>
        <source>Close. The answer is: %1</source>
        <translation>Close. The answer is: %1</translation>
    </message>
    <message>
        <source>No. The answer is: %1</source>
        <translation>No. The answer is: %1</translation>
    </message>
    <message>
        <source>The tray holds about %1 of the %2, and the rest is still in the shoe.</source>
        <translation>The tray holds about %1 of the %2, and the rest is still in the shoe.</translation>
    </message>
    <message>
        <source>The higher the true count, the better the shoe, so the stake climbs with it.</source>
        <translation>The higher the true count, the better the shoe, so the stake climbs with it.</translation>
    </message>
    <message>
        <source>The shoe is no better than a fresh one, so wait as cheaply as you can.</source>
        <translation>The shoe is no better than a fresh one, so wait as cheaply as you can.</translation>
    </message>
    <message>
        <source>More small cards went than high ones, so what is left is richer in tens and aces.</source>
        <translation>More small cards went than high ones, so what is left is richer in tens and aces.</translation>
    </message>
    <message>
        <source>More high cards went than small ones, so fewer are left to make your blackjacks.</source>
        <translation>More high cards went than small ones, so fewer are left to make your blackjacks.</translation>
    </message>
    <message>
        <source>As many high cards went as small ones, so they cancel out.</source>
        <translation>As many high cards went as small ones, so they cancel out.</translation>
    </message>
    <message>
        <source>The high and the small cards cancel out, so the count stays at %1.</source>
        <translation>The high and the small cards cancel out, so the count stays at %1.</translation>
    </message>
    <message>
        <source>More small cards went than high ones, so the count rises from %1 to %2.</source>
        <translation>More small cards went than high ones, so the count rises from %1 to %2.</translation>
    </message>
    <message>
        <source>More high cards went than small ones, so the count falls from %1 to %2.</source>
        <translation>More high cards went than small ones, so the count falls from %1 to %2.</translation>
    </message>
    <message>
        <source>Share the count among the decks left: %1 gives each deck %2.</source>
        <translation>Share the count among the decks left: %1 gives each deck %2.</translation>
    </message>
    <message>
        <source>Share the count among the decks left: %1 lies between %2 and %3, so take the lower.</source>
        <translation>Share the count among the decks left: %1 lies between %2 and %3, so take the lower.</translation>
    </message>
    <message>
        <source>Mastered: %1</source>
        <translation>Mastered: %1</translation>
    </message>
    <message>
        <source>At a table the cards do not wait. Once this is easy, try it again at a quicker pace.</source>
        <translation>At a table the cards do not wait. Once this is easy, try it again at a quicker pace.</translation>
    </message>
    <message>
        <source>The questions are new each time, so come back whenever you like.</source>
        <translation>The questions are new each time, so come back whenever you like.</translation>
    </message>
</context>
<context>
    <name>RampSteps</name>
    <message>
        <source>true count %1, units: %2</source>
        <translation>true count %1, units: %2</translation>
    </message>
    <message>
        <source>Units to stake at each true count.</source>
        <translation>Units to stake at each true count.</translation>
    </message>
</context>
<context>
    <name>RecapPanel</name>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Try these again</source>
        <translation>Try these again</translation>
    </message>
    <message>
        <source>Count at the table</source>
        <translation>Count at the table</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Next chapter</translation>
    </message>
    <message>
        <source>What it saves</source>
        <translation>What it saves</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Without</translation>
    </message>
    <message>
        <source>With</source>
        <translation>With</translation>
    </message>
    <message>
        <source>To go over: %1</source>
        <translation>To go over: %1</translation>
    </message>
</context>
<context>
    <name>RecapWords</name>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Daily test</source>
        <translation>Daily test</translation>
    </message>
    <message>
        <source>What differs here</source>
        <translation>What differs here</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Another try</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 of %2 right</translation>
    </message>
    <message>
        <source>No chips for a second stake</source>
        <translation>No chips for a second stake</translation>
    </message>
    <message>
        <source>Three cards: hit or stand</source>
        <translation>Three cards: hit or stand</translation>
    </message>
    <message>
        <source>Without this chapter’s rule, you would lose about %1 of every €100 staked. With it, about %2.</source>
        <translation>Without this chapter’s rule, you would lose about %1 of every €100 staked. With it, about %2.</translation>
    </message>
    <message>
        <source>If you stood on 12 against every weak card, you would lose about %1 of every €100 staked. With this rule, about %2.</source>
        <translation>If you stood on 12 against every weak card, you would lose about %1 of every €100 staked. With this rule, about %2.</translation>
    </message>
    <message>
        <source>You now know this table’s whole chart. Without counting cards, there is little left to gain.</source>
        <translation>You now know this table’s whole chart. Without counting cards, there is little left to gain.</translation>
    </message>
    <message>
        <source>Mastered: %1</source>
        <translation>Mastered: %1</translation>
    </message>
    <message>
        <source>If you always insured, every €100 that you stake would cost you about %1. By saying no, it costs %2.</source>
        <translation>If you always insured, every €100 that you stake would cost you about %1. By saying no, it costs %2.</translation>
    </message>
    <message>
        <source>You now know the indices that matter at this table.</source>
        <translation>You now know the indices that matter at this table.</translation>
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
    <name>ResultPanel</name>
    <message>
        <source>%1, so the match has ended after round %2.</source>
        <translation>%1, so the match has ended after round %2.</translation>
    </message>
    <message>
        <source>The match’s winners</source>
        <translation>The match’s winners</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rematch</translation>
    </message>
    <message>
        <source>Most chips</source>
        <translation>Most chips</translation>
    </message>
    <message>
        <source>Cards and daring stakes decide this one.</source>
        <translation>Cards and daring stakes decide this one.</translation>
    </message>
    <message>
        <source>Best choices</source>
        <translation>Best choices</translation>
    </message>
    <message>
        <source>Whose mistakes cost least. The computer makes none, so it is left out.</source>
        <translation>Whose mistakes cost least. The computer makes none, so it is left out.</translation>
    </message>
    <message>
        <source>Whose mistakes cost least. The cards do not decide this one.</source>
        <translation>Whose mistakes cost least. The cards do not decide this one.</translation>
    </message>
    <message>
        <source>This is your best result yet.</source>
        <translation>This is your best result yet.</translation>
    </message>
    <message>
        <source>Only computers have enough chips left</source>
        <translation>Only computers have enough chips left</translation>
    </message>
    <message>
        <source>Fewer than two players have enough chips</source>
        <translation>Fewer than two players have enough chips</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>End visit</translation>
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
    <message>
        <source>Dealt before a shuffle</source>
        <translation>Dealt before a shuffle</translation>
    </message>
    <message>
        <source>Only a shoe that lasts for many rounds can be counted.</source>
        <translation>Only a shoe that lasts for many rounds can be counted.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>One round</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>Shuffled every round</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of the shoe is dealt</source>
        <translation>%1 of the shoe is dealt</translation>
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
    <message>
        <source>It is for a full shoe.</source>
        <translation>It is for a full shoe.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s), dealt to the cut card</source>
        <translation>
            <numerusform>%n deck, dealt to the cut card</numerusform>
            <numerusform>%n decks, dealt to the cut card</numerusform>
        </translation>
    </message>
    <message>
        <source>The cut card lies %1 of the way in, with at least 26 cards behind it. Its round is finished, and then the dealer shuffles. If the shoe runs out first, the discards take its place. Each card is drawn at random from those left.</source>
        <translation>The cut card lies %1 of the way in, with at least 26 cards behind it. Its round is finished, and then the dealer shuffles. If the shoe runs out first, the discards take its place. Each card is drawn at random from those left.</translation>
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
    <name>SeatChoice</name>
    <message>
        <source>You sit in the middle.</source>
        <translation>You sit in the middle.</translation>
    </message>
    <message>
        <source>Plays on this screen, in turn with you.</source>
        <translation>Plays on this screen, in turn with you.</translation>
    </message>
    <message>
        <source>Stakes little, until the last few rounds.</source>
        <translation>Stakes little, until the last few rounds.</translation>
    </message>
    <message>
        <source>Stakes high, and chases the leader.</source>
        <translation>Stakes high, and chases the leader.</translation>
    </message>
    <message>
        <source>The match is for two.</source>
        <translation>The match is for two.</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Empty seat</translation>
    </message>
    <message>
        <source>Change the name %1</source>
        <translation>Change the name %1</translation>
    </message>
    <message>
        <source>Length of the match</source>
        <translation>Length of the match</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatNamePanel</name>
    <message>
        <source>Who sits here?</source>
        <translation>Who sits here?</translation>
    </message>
    <message>
        <source>Someone in this match has that name already</source>
        <translation>Someone in this match has that name already</translation>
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
        <source>I am counting · Change</source>
        <translation>I am counting · Change</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Counting cards</translation>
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
    <name>ShoeReportPanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Round %1, true count %2</source>
        <translation>Round %1, true count %2</translation>
    </message>
    <message>
        <source>%1: staked %2 instead of %3</source>
        <translation>%1: staked %2 instead of %3</translation>
    </message>
    <message>
        <source>Insurance or even money</source>
        <translation>Insurance or even money</translation>
    </message>
    <message>
        <source>%1. %2: “%3” instead of “%4”</source>
        <translation>%1. %2: “%3” instead of “%4”</translation>
    </message>
    <message numerus="yes">
        <source>Staked too much in %n round(s). The first: %1</source>
        <translation>
            <numerusform>Staked too much in %n round. The first: %1</numerusform>
            <numerusform>Staked too much in %n rounds. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staked too little in %n round(s). The first: %1</source>
        <translation>
            <numerusform>Staked too little in %n round. The first: %1</numerusform>
            <numerusform>Staked too little in %n rounds. The first: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>In round %1.</source>
        <translation>In round %1.</translation>
    </message>
    <message>
        <source>In rounds %1 to %2.</source>
        <translation>In rounds %1 to %2.</translation>
    </message>
    <message>
        <source>It was %1, and you did not know.</source>
        <translation>It was %1, and you did not know.</translation>
    </message>
    <message>
        <source>It was %1, and you said %2.</source>
        <translation>It was %1, and you said %2.</translation>
    </message>
    <message>
        <source>Report on the shoe</source>
        <translation>Report on the shoe</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>Working out what each error cost…</source>
        <translation>Working out what each error cost…</translation>
    </message>
    <message>
        <source>Every stake and every move was right by the count.</source>
        <translation>Every stake and every move was right by the count.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n error(s), at no cost with these cards.</source>
        <translation>
            <numerusform>You made %n error, at no cost with these cards.</numerusform>
            <numerusform>You made %n errors, at no cost with these cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n error(s), at a cost of %1.</source>
        <translation>
            <numerusform>You made %n error, at a cost of %1.</numerusform>
            <numerusform>You made %n errors, at a cost of %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right counts</source>
        <translation>Right counts</translation>
    </message>
    <message>
        <source>Stakes by your ramp</source>
        <translation>Stakes by your ramp</translation>
    </message>
    <message>
        <source>Moves by the count</source>
        <translation>Moves by the count</translation>
    </message>
    <message>
        <source>Result, which is mostly luck</source>
        <translation>Result, which is mostly luck</translation>
    </message>
    <message>
        <source>Where the count was lost</source>
        <translation>Where the count was lost</translation>
    </message>
    <message>
        <source>What each error cost</source>
        <translation>What each error cost</translation>
    </message>
    <message numerus="yes">
        <source>Show the other %n</source>
        <translation>
            <numerusform>Show %n more</numerusform>
            <numerusform>Show %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Each amount is the average for the exact cards that were left, which now and then favour an error. Staking too much also adds risk. In the statistics, wrong stakes show as less earned by counting.</source>
        <translation>Each amount is the average for the exact cards that were left, which now and then favour an error. Staking too much also adds risk. In the statistics, wrong stakes show as less earned by counting.</translation>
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
    <name>SlideWords</name>
    <message>
        <source>The 10, jack, queen and king all count ten, so we call them all tens. No other value comes nearly as often. When you wonder what the next card will be, think of a ten first.</source>
        <translation>The 10, jack, queen and king all count ten, so we call them all tens. No other value comes nearly as often. When you wonder what the next card will be, think of a ten first.</translation>
    </message>
    <message>
        <source>The dealer has no choice, and must draw until reaching 17. A 6 often becomes 16, and then one more card is usually too much. The dealer busts {times}, so a 6 is a weak card.</source>
        <translation>The dealer has no choice, and must draw until reaching 17. A 6 often becomes 16, and then one more card is usually too much. The dealer busts {times}, so a 6 is a weak card.</translation>
    </message>
    <message>
        <source>A king often needs just one more card to make a good total, so the dealer seldom has to take a risk. The dealer busts only {times}, so a king is a strong card.</source>
        <translation>A king often needs just one more card to make a good total, so the dealer seldom has to take a risk. The dealer busts only {times}, so a king is a strong card.</translation>
    </message>
    <message>
        <source>You play first. If you bust you lose, even when the dealer would have bust too. So against a weak card, stand on a poor total and let the dealer take the risk.</source>
        <translation>You play first. If you bust you lose, even when the dealer would have bust too. So against a weak card, stand on a poor total and let the dealer take the risk.</translation>
    </message>
    <message>
        <source>To double is to put up a second stake and take exactly one more card. 11 is made for that: no card can bust it, and any ten makes 21.</source>
        <translation>To double is to put up a second stake and take exactly one more card. 11 is made for that: no card can bust it, and any ten makes 21.</translation>
    </message>
    <message>
        <source>For a second stake, you can split a pair into two hands. Ask whether the cards are better together or apart. Two aces make only 12, but apart each is one ten away from 21.</source>
        <translation>For a second stake, you can split a pair into two hands. Ask whether the cards are better together or apart. Two aces make only 12, but apart each is one ten away from 21.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and very easy to bust. Apart, each is one ten away from 18. You split them to escape a bad hand.</source>
        <translation>Two 8s make 16, too low to win with and very easy to bust. Apart, each is one ten away from 18. You split them to escape a bad hand.</translation>
    </message>
    <message>
        <source>Two tens are a pair too, but they already make 20, and only 21 beats that. Do not trade a hand that is nearly won for two that are only begun.</source>
        <translation>Two tens are a pair too, but they already make 20, and only 21 beats that. Do not trade a hand that is nearly won for two that are only begun.</translation>
    </message>
    <message>
        <source>Two 5s make 10, one ten away from 20. Apart, each is one ten away from a poor 15. Forget that they are a pair, and play them as a 10.</source>
        <translation>Two 5s make 10, one ten away from 20. Apart, each is one ten away from a poor 15. Forget that they are a pair, and play them as a 10.</translation>
    </message>
    <message>
        <source>With the other pairs, the dealer’s card decides. A weak card often busts, and then every hand of yours that is still in play wins. That is the time to have two.</source>
        <translation>With the other pairs, the dealer’s card decides. A weak card often busts, and then every hand of yours that is still in play wins. That is the time to have two.</translation>
    </message>
    <message>
        <source>A hand is called soft while its ace counts 11. If a big card comes, the ace drops to 1 and catches you. So one card can never bust a soft hand.</source>
        <translation>A hand is called soft while its ace counts 11. If a big card comes, the ace drops to 1 and catches you. So one card can never bust a soft hand.</translation>
    </message>
    <message>
        <source>17 sounds good, but the dealer never stops below it, so it wins only when the dealer busts. With the ace to catch you, try for more.</source>
        <translation>17 sounds good, but the dealer never stops below it, so it wins only when the dealer busts. With the ace to catch you, try for more.</translation>
    </message>
    <message>
        <source>You want a card on soft 17 anyway, and it cannot bust you. The dealer, with a 6, may well bust. You double because the dealer is in trouble, and not because your hand is good.</source>
        <translation>You want a card on soft 17 anyway, and it cannot bust you. The dealer, with a 6, may well bust. You double because the dealer is in trouble, and not because your hand is good.</translation>
    </message>
    <message>
        <source>Half a stake is a high price, so give up only a hand that wins less than about one time in four. The dealer’s 7 often ends on just 17, so here one small card can still win the round.</source>
        <translation>Half a stake is a high price, so give up only a hand that wins less than about one time in four. The dealer’s 7 often ends on just 17, so here one small card can still win the round.</translation>
    </message>
    <message>
        <source>Insurance does nothing for your hand. It is a new bet that the dealer’s second card is a ten. One win pays for two losses, so you need a ten every third time, and tens come less often than that.</source>
        <translation>Insurance does nothing for your hand. It is a new bet that the dealer’s second card is a ten. One win pays for two losses, so you need a ten every third time, and tens come less often than that.</translation>
    </message>
    <message>
        <source>At this table the dealer takes a second card only after you have played. So a ten or an ace may still become a blackjack, and that takes everything you have staked, doubles and splits included.</source>
        <translation>At this table the dealer takes a second card only after you have played. So a ten or an ace may still become a blackjack, and that takes everything you have staked, doubles and splits included.</translation>
    </message>
    <message>
        <source>With a blackjack against an ace, some tables offer you a smaller win at once: even money. It is the same bet in disguise. The dealer usually has no blackjack, so wait for your full win.</source>
        <translation>With a blackjack against an ace, some tables offer you a smaller win at once: even money. It is the same bet in disguise. The dealer usually has no blackjack, so wait for your full win.</translation>
    </message>
    <message>
        <source>12 is the lowest total that can bust, and only a ten does it. Every other card leaves you in the game.</source>
        <translation>12 is the lowest total that can bust, and only a ten does it. Every other card leaves you in the game.</translation>
    </message>
    <message>
        <source>A 2 or a 3 leaves the dealer more room than the other weak cards, and busts less often. Waiting gains less and hitting risks little, so here a card is a little better.</source>
        <translation>A 2 or a 3 leaves the dealer more room than the other weak cards, and busts less often. Waiting gains less and hitting risks little, so here a card is a little better.</translation>
    </message>
    <message>
        <source>Against a strong card, waiting does not work. The dealer will usually make 17 or more, and your 14 loses to all of those. A card may bust you, but it is the only way to a total that can win.</source>
        <translation>Against a strong card, waiting does not work. The dealer will usually make 17 or more, and your 14 loses to all of those. A card may bust you, but it is the only way to a total that can win.</translation>
    </message>
    <message>
        <source>Your next card is likely to be good, and the dealer’s 6 often busts. So you win far more often than you lose, and twice the stake wins twice as much. Such moments pay for the bad hands.</source>
        <translation>Your next card is likely to be good, and the dealer’s 6 often busts. So you win far more often than you lose, and twice the stake wins twice as much. Such moments pay for the bad hands.</translation>
    </message>
    <message>
        <source>Double only when your start is better than the dealer’s. Your 10 and the dealer’s queen are the same start, but the dealer may keep drawing, and after doubling you may not. Here, just hit.</source>
        <translation>Double only when your start is better than the dealer’s. Your 10 and the dealer’s queen are the same start, but the dealer may keep drawing, and after doubling you may not. Here, just hit.</translation>
    </message>
    <message>
        <source>A strong card is the favourite against each half of the pair. Splitting would turn one losing hand into two, so keep the pair together and play its total.</source>
        <translation>A strong card is the favourite against each half of the pair. Splitting would turn one losing hand into two, so keep the pair together and play its total.</translation>
    </message>
    <message>
        <source>A few pairs bend the rule. Here your 18 looks good, but the dealer’s 9 often ends on 19, so two fresh starts do a little better. Such exceptions save little, and the coach explains each when you meet it.</source>
        <translation>A few pairs bend the rule. Here your 18 looks good, but the dealer’s 9 often ends on 19, so two fresh starts do a little better. Such exceptions save little, and the coach explains each when you meet it.</translation>
    </message>
    <message>
        <source>Soft 18 is usually enough. But a 9, ten or ace so often ends on 19 or more that 18 loses more than it wins. With the ace to catch you, a card is then worth trying.</source>
        <translation>Soft 18 is usually enough. But a 9, ten or ace so often ends on 19 or more that 18 loses more than it wins. With the ace to catch you, a card is then worth trying.</translation>
    </message>
    <message>
        <source>A small soft hand often needs a second card, and doubling forbids that. So it is worth doubling only against the very weakest cards. Against a 3, soft 13 is just a hit.</source>
        <translation>A small soft hand often needs a second card, and doubling forbids that. So it is worth doubling only against the very weakest cards. Against a 3, soft 13 is just a hit.</translation>
    </message>
    <message>
        <source>To surrender is to give up your first two cards and get half the stake back. With 16, most cards bust you, and if you stand the king usually beats you. Losing half is cheaper than losing it all so often.</source>
        <translation>To surrender is to give up your first two cards and get half the stake back. With 16, most cards bust you, and if you stand the king usually beats you. Losing half is cheaper than losing it all so often.</translation>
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
        <source>no stake</source>
        <translation>no stake</translation>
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
        <source>That makes %1 or %2.</source>
        <translation>That makes %1 or %2.</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>That makes %1.</translation>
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
        <source>%1 to confirm</source>
        <translation>%1 to confirm</translation>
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
    <message>
        <source>%1 has %2.</source>
        <translation>%1 has %2.</translation>
    </message>
    <message>
        <source>%1, would you like insurance? It costs %2, and pays 2 to 1.</source>
        <translation>%1, would you like insurance? It costs %2, and pays 2 to 1.</translation>
    </message>
    <message>
        <source>%1, would you like even money? You would get %2 at once.</source>
        <translation>%1, would you like even money? You would get %2 at once.</translation>
    </message>
    <message>
        <source>Insurance pays.</source>
        <translation>Insurance pays.</translation>
    </message>
    <message>
        <source>Insurance is lost.</source>
        <translation>Insurance is lost.</translation>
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
    <name>StakingWay</name>
    <message>
        <source>under 1%</source>
        <translation>under 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>over 99%</translation>
    </message>
    <message>
        <source>In 100 rounds</source>
        <translation>In 100 rounds</translation>
    </message>
    <message>
        <source>about 0</source>
        <translation>about 0</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Give or take</translation>
    </message>
    <message>
        <source>Average stake</source>
        <translation>Average stake</translation>
    </message>
    <message>
        <source>Broke in %1 rounds</source>
        <translation>Broke in %1 rounds</translation>
    </message>
    <message>
        <source>Broke some day</source>
        <translation>Broke some day</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>certain</translation>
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
    <name>Stepper</name>
    <message>
        <source>%1: less than %2</source>
        <translation>%1: less than %2</translation>
    </message>
    <message>
        <source>%1: more than %2</source>
        <translation>%1: more than %2</translation>
    </message>
</context>
<context>
    <name>StickPanel</name>
    <message>
        <source>USB stick</source>
        <translation>USB stick</translation>
    </message>
    <message>
        <source>Working… Leave the stick in.</source>
        <translation>Working… Leave the stick in.</translation>
    </message>
    <message>
        <source>Choose what to take from the stick.</source>
        <translation>Choose what to take from the stick.</translation>
    </message>
    <message>
        <source>Plug in one stick, then choose.</source>
        <translation>Plug in one stick, then choose.</translation>
    </message>
    <message>
        <source>Nothing on the terminal was lost.</source>
        <translation>Nothing on the terminal was lost.</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>You can take the stick out.</translation>
    </message>
    <message>
        <source>To the stick</source>
        <translation>To the stick</translation>
    </message>
    <message>
        <source>From the stick</source>
        <translation>From the stick</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Restart now</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Leave the menu</source>
        <translation>Leave the menu</translation>
    </message>
</context>
<context>
    <name>StickWords</name>
    <message>
        <source>Save the meters and the log</source>
        <translation>Save the meters and the log</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Save the settings</translation>
    </message>
    <message>
        <source>Back up the data</source>
        <translation>Back up the data</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Load settings</translation>
    </message>
    <message>
        <source>Load a logo</source>
        <translation>Load a logo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restore a backup</translation>
    </message>
    <message>
        <source>Install an update</source>
        <translation>Install an update</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>The stick’s top folder</source>
        <translation>The stick’s top folder</translation>
    </message>
    <message>
        <source>Install version %1 in place of %2? It takes a few minutes. The PIN, the meters and the settings stay.</source>
        <translation>Install version %1 in place of %2? It takes a few minutes. The PIN, the meters and the settings stay.</translation>
    </message>
    <message>
        <source>Rounds in the backup: %1. Rounds here now: %2.</source>
        <translation>Rounds in the backup: %1. Rounds here now: %2.</translation>
    </message>
    <message>
        <source>Version %1 is installed, and starts with the next restart.</source>
        <translation>Version %1 is installed, and starts with the next restart.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>The backup is restored.</translation>
    </message>
    <message>
        <source>The settings are loaded.</source>
        <translation>The settings are loaded.</translation>
    </message>
    <message>
        <source>The logo is loaded.</source>
        <translation>The logo is loaded.</translation>
    </message>
    <message>
        <source>Saved on the stick:</source>
        <translation>Saved on the stick:</translation>
    </message>
    <message>
        <source>There is no update on the stick. Copy the .raucb file to its top folder, and keep the file’s name.</source>
        <translation>There is no update on the stick. Copy the .raucb file to its top folder, and keep the file’s name.</translation>
    </message>
    <message>
        <source>There is no backup on the stick. A backup is a folder that holds journal.sqlite3.</source>
        <translation>There is no backup on the stick. A backup is a folder that holds journal.sqlite3.</translation>
    </message>
    <message>
        <source>There is no PNG or JPEG picture in the stick’s top folder.</source>
        <translation>There is no PNG or JPEG picture in the stick’s top folder.</translation>
    </message>
    <message>
        <source>There are no settings on the stick. Save them on another terminal first.</source>
        <translation>There are no settings on the stick. Save them on another terminal first.</translation>
    </message>
    <message>
        <source>No USB stick was found. Plug one in, wait a few seconds and try again.</source>
        <translation>No USB stick was found. Plug one in, wait a few seconds and try again.</translation>
    </message>
    <message>
        <source>More than one USB stick is plugged in. Leave only the one that you mean.</source>
        <translation>More than one USB stick is plugged in. Leave only the one that you mean.</translation>
    </message>
    <message>
        <source>The stick is not formatted in a way that the terminal can read. Use another, or format it on a computer as FAT32 or exFAT.</source>
        <translation>The stick is not formatted in a way that the terminal can read. Use another, or format it on a computer as FAT32 or exFAT.</translation>
    </message>
    <message>
        <source>The stick is read-only. Unlock it if it has a switch, or use another.</source>
        <translation>The stick is read-only. Unlock it if it has a switch, or use another.</translation>
    </message>
    <message>
        <source>The stick is full. Free some space on it, or use another.</source>
        <translation>The stick is full. Free some space on it, or use another.</translation>
    </message>
    <message>
        <source>The stick was pulled out too soon, or it is faulty. Plug it in and try again.</source>
        <translation>The stick was pulled out too soon, or it is faulty. Plug it in and try again.</translation>
    </message>
    <message>
        <source>The update is damaged. Copy it to the stick again.</source>
        <translation>The update is damaged. Copy it to the stick again.</translation>
    </message>
    <message>
        <source>The update is not signed by whoever built this terminal’s system.</source>
        <translation>The update is not signed by whoever built this terminal’s system.</translation>
    </message>
    <message>
        <source>The update is older than the version that runs now.</source>
        <translation>The update is older than the version that runs now.</translation>
    </message>
    <message>
        <source>The backup is damaged. Choose another.</source>
        <translation>The backup is damaged. Choose another.</translation>
    </message>
    <message>
        <source>This terminal’s data is damaged. Check the journal in the menu.</source>
        <translation>This terminal’s data is damaged. Check the journal in the menu.</translation>
    </message>
    <message>
        <source>The data is from a newer version of the game. Install the update first.</source>
        <translation>The data is from a newer version of the game. Install the update first.</translation>
    </message>
    <message>
        <source>That did not work. The event log has the reason.</source>
        <translation>That did not work. The event log has the reason.</translation>
    </message>
    <message>
        <source>These settings will replace this terminal’s. It keeps any name that it has, its PIN and the way its picture is turned.</source>
        <translation>These settings will replace this terminal’s. It keeps any name that it has, its PIN and the way its picture is turned.</translation>
    </message>
    <message>
        <source>The backup’s meters, rounds and log will replace this terminal’s, so back these up first if you may need them.</source>
        <translation>The backup’s meters, rounds and log will replace this terminal’s, so back these up first if you may need them.</translation>
    </message>
    <message>
        <source>The backup is restored, and its PIN now opens the menu. If you do not know that PIN, choose a new one now.</source>
        <translation>The backup is restored, and its PIN now opens the menu. If you do not know that PIN, choose a new one now.</translation>
    </message>
</context>
<context>
    <name>StrategyChart</name>
    <message>
        <source>A filled corner</source>
        <translation>A filled corner</translation>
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
        <source>Choose a row to practise it.</source>
        <translation>Choose a row to practise it.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Save as PDF, for printing</source>
        <translation>Save as PDF, for printing</translation>
    </message>
    <message>
        <source>Show the indices, for counting</source>
        <translation>Show the indices, for counting</translation>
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
    <message>
        <source>%1, from a full shoe</source>
        <translation>%1, from a full shoe</translation>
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
        <source>A box is one of your hands, with its own stake. Casinos simply say “hand”.</source>
        <translation>A box is one of your hands, with its own stake. Casinos simply say “hand”.</translation>
    </message>
    <message>
        <source>“avg” is a move’s average result, if you played this same hand very many times. Any one round can go either way.</source>
        <translation>“avg” is a move’s average result, if you played this same hand very many times. Any one round can go either way.</translation>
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
</context>
<context>
    <name>Thumb</name>
    <message>
        <source>Rule of thumb: %1</source>
        <translation>Rule of thumb: %1</translation>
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
        <source>A review is due</source>
        <translation>A review is due</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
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
    <name>TouchCheck</name>
    <message>
        <source>Calibration failed. Please try again, with one fingertip.</source>
        <translation>Calibration failed. Please try again, with one fingertip.</translation>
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
    <name>TrayFigure</name>
    <message>
        <source>The tray is %1 percent full.</source>
        <translation>The tray is %1 percent full.</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Net result</source>
        <translation>Net result</translation>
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
    <message numerus="yes">
        <source>You played %Ln round(s).</source>
        <translation>
            <numerusform>You played %Ln round.</numerusform>
            <numerusform>You played %Ln rounds.</numerusform>
        </translation>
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
        <source>Thanks for playing</source>
        <translation>Thanks for playing</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finish</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</source>
        <translation>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</translation>
    </message>
    <message>
        <source>Meanwhile the last good settings apply.</source>
        <translation>Meanwhile the last good settings apply.</translation>
    </message>
    <message>
        <source>Keep the last good settings</source>
        <translation>Keep the last good settings</translation>
    </message>
    <message>
        <source>Go on without the mistakes</source>
        <translation>Go on without the mistakes</translation>
    </message>
    <message>
        <source>The clock says %1, which seems wrong. Its battery may be dead. Until it is set, rounds get wrong dates and the opening hours are ignored.</source>
        <translation>The clock says %1, which seems wrong. Its battery may be dead. Until it is set, rounds get wrong dates and the opening hours are ignored.</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Set the clock</translation>
    </message>
    <message>
        <source>The clock is right</source>
        <translation>The clock is right</translation>
    </message>
    <message>
        <source>The latest update did not start, so the terminal went back to version %1. Install it again, or wait for a newer one.</source>
        <translation>The latest update did not start, so the terminal went back to version %1. Install it again, or wait for a newer one.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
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
        <source>2</source>
        <comment>card</comment>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <comment>card</comment>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <comment>card</comment>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <comment>card</comment>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <comment>card</comment>
        <translation>6</translation>
    </message>
    <message>
        <source>7</source>
        <comment>card</comment>
        <translation>7</translation>
    </message>
    <message>
        <source>8</source>
        <comment>card</comment>
        <translation>8</translation>
    </message>
    <message>
        <source>9</source>
        <comment>card</comment>
        <translation>9</translation>
    </message>
    <message>
        <source>10</source>
        <comment>card</comment>
        <translation>10</translation>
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
        <source>%1 of hearts</source>
        <comment>ace</comment>
        <translation>%1 of hearts</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <comment>ace</comment>
        <translation>%1 of diamonds</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <comment>ace</comment>
        <translation>%1 of spades</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <comment>ace</comment>
        <translation>%1 of clubs</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <comment>jack, king</comment>
        <translation>%1 of hearts</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <comment>jack, king</comment>
        <translation>%1 of diamonds</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <comment>jack, king</comment>
        <translation>%1 of spades</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <comment>jack, king</comment>
        <translation>%1 of clubs</translation>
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
<context>
    <name>ZonePanel</name>
    <message>
        <source>Africa</source>
        <translation>Africa</translation>
    </message>
    <message>
        <source>America</source>
        <translation>America</translation>
    </message>
    <message>
        <source>Antarctica</source>
        <translation>Antarctica</translation>
    </message>
    <message>
        <source>Arctic</source>
        <translation>Arctic</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asia</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlantic</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australia</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Indian Ocean</source>
        <translation>Indian Ocean</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Pacific</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Time zone</translation>
    </message>
    <message>
        <source>Part of the world</source>
        <translation>Part of the world</translation>
    </message>
    <message>
        <source>A city with the same time as yours</source>
        <translation>A city with the same time as yours</translation>
    </message>
</context>
</TS>
