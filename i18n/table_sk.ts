<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sk" sourcelanguage="en">
<context>
    <name>AboutPanel</name>
    <message>
        <source>About</source>
        <translation>O&#xa0;programe</translation>
    </message>
    <message>
        <source>Blackjack Mania %1</source>
        <translation>Blackjack Mania %1</translation>
    </message>
    <message>
        <source>A play-money game, not certified for gambling. It is free software, and uses Qt and PySide6 under the GNU LGPL version 3. Choose a licence to read it.</source>
        <translation>Hra s&#xa0;fiktívnymi peniazmi, bez certifikácie na hazardné hry. Je to slobodný softvér a&#xa0;používa Qt a&#xa0;PySide6 pod licenciou GNU LGPL verzie 3. Vyberte licenciu, ktorú si chcete prečítať.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>EVEN MONEY?</source>
        <translation>VÝPLATA 1:1?</translation>
    </message>
    <message>
        <source>INSURANCE?</source>
        <translation>POISTENIE?</translation>
    </message>
    <message>
        <source>Take %1 now</source>
        <translation>Vezmite si hneď %1</translation>
    </message>
    <message>
        <source>Costs %1, pays 2:1</source>
        <translation>Cena %1, výplata 2:1</translation>
    </message>
    <message>
        <source>Take 1:1 now</source>
        <translation>Vezmite si 1:1 hneď</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Potvrdiť</translation>
    </message>
    <message>
        <source>Costs half the stake, pays 2:1</source>
        <translation>Stojí pol vkladu, vypláca 2:1</translation>
    </message>
    <message>
        <source>Same stake</source>
        <translation>Rovnaký vklad</translation>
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
        <translation>Hra s&#xa0;fiktívnymi peniazmi</translation>
    </message>
    <message>
        <source>The clock needs setting. Please tell the operator.</source>
        <translation>Treba nastaviť hodiny. Povedzte to, prosím, obsluhe.</translation>
    </message>
    <message>
        <source>Touch to play</source>
        <translation>Dotknite sa a&#xa0;hrajte</translation>
    </message>
</context>
<context>
    <name>BoardPanel</name>
    <message>
        <source>Match board</source>
        <translation>Rebríček zápasov</translation>
    </message>
    <message>
        <source>Yes, remove every entry</source>
        <translation>Áno, vymazať všetky zápisy</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vymazať rebríček</translation>
    </message>
    <message>
        <source>Nobody is on the board this week.</source>
        <translation>Tento týždeň v&#xa0;rebríčku nikto nie je.</translation>
    </message>
    <message>
        <source>These are this week’s entries. The board starts afresh each Monday.</source>
        <translation>Toto sú zápisy z&#xa0;tohto týždňa. Každý pondelok sa rebríček začína odznova.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Odstrániť %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Yes, remove %1</source>
        <translation>Áno, odstrániť %1</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Počítanie</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Chyby</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Šťastie</translation>
    </message>
    <message>
        <source>Net result</source>
        <translation>Čistý výsledok</translation>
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
        <translation>Hra Blackjack Mania je už spustená.</translation>
    </message>
    <message>
        <source>Your saved game comes from a newer Blackjack Mania and has been left untouched. Please install the latest version.</source>
        <translation>Vaša uložená hra pochádza z&#xa0;novšej verzie Blackjack Mania a&#xa0;zostala nedotknutá. Nainštalujte si, prosím, najnovšiu verziu.</translation>
    </message>
    <message>
        <source>The game cannot save to %1. Check that the folder can be written and that the disk is not full.</source>
        <translation>Hra nemôže ukladať do priečinka %1. Skontrolujte, či sa doň dá zapisovať a&#xa0;či disk nie je plný.</translation>
    </message>
</context>
<context>
    <name>CardWords</name>
    <message>
        <source>against a 2</source>
        <translation>proti dvojke</translation>
    </message>
    <message>
        <source>against a 3</source>
        <translation>proti trojke</translation>
    </message>
    <message>
        <source>against a 4</source>
        <translation>proti štvorke</translation>
    </message>
    <message>
        <source>against a 5</source>
        <translation>proti päťke</translation>
    </message>
    <message>
        <source>against a 6</source>
        <translation>proti šestke</translation>
    </message>
    <message>
        <source>against a 7</source>
        <translation>proti sedmičke</translation>
    </message>
    <message>
        <source>against an 8</source>
        <translation>proti osmičke</translation>
    </message>
    <message>
        <source>against a 9</source>
        <translation>proti deviatke</translation>
    </message>
    <message>
        <source>against a 10</source>
        <translation>proti desiatke</translation>
    </message>
    <message>
        <source>against a jack</source>
        <translation>proti dolníkovi</translation>
    </message>
    <message>
        <source>against a queen</source>
        <translation>proti dáme</translation>
    </message>
    <message>
        <source>against a king</source>
        <translation>proti kráľovi</translation>
    </message>
    <message>
        <source>against an ace</source>
        <translation>proti esu</translation>
    </message>
    <message>
        <source>with a weak 2</source>
        <translation>so slabou dvojkou</translation>
    </message>
    <message>
        <source>with a weak 3</source>
        <translation>so slabou trojkou</translation>
    </message>
    <message>
        <source>with a weak 4</source>
        <translation>so slabou štvorkou</translation>
    </message>
    <message>
        <source>with a weak 5</source>
        <translation>so slabou päťkou</translation>
    </message>
    <message>
        <source>with a weak 6</source>
        <translation>so slabou šestkou</translation>
    </message>
    <message>
        <source>with a strong 7</source>
        <translation>so silnou sedmičkou</translation>
    </message>
    <message>
        <source>with a strong 8</source>
        <translation>so silnou osmičkou</translation>
    </message>
    <message>
        <source>with a strong 9</source>
        <translation>so silnou deviatkou</translation>
    </message>
    <message>
        <source>with a strong 10</source>
        <translation>so silnou desiatkou</translation>
    </message>
    <message>
        <source>with a strong jack</source>
        <translation>so silným dolníkom</translation>
    </message>
    <message>
        <source>with a strong queen</source>
        <translation>so silnou dámou</translation>
    </message>
    <message>
        <source>with a strong king</source>
        <translation>so silným kráľom</translation>
    </message>
    <message>
        <source>with a strong ace</source>
        <translation>so silným esom</translation>
    </message>
    <message>
        <source>hardly ever</source>
        <translation>len výnimočne</translation>
    </message>
    <message>
        <source>about one time in ten</source>
        <translation>asi v&#xa0;jednej hre z&#xa0;desiatich</translation>
    </message>
    <message>
        <source>about two times in ten</source>
        <translation>asi v&#xa0;dvoch hrách z&#xa0;desiatich</translation>
    </message>
    <message>
        <source>about three times in ten</source>
        <translation>asi v&#xa0;troch hrách z&#xa0;desiatich</translation>
    </message>
    <message>
        <source>about four times in ten</source>
        <translation>asi v&#xa0;štyroch hrách z&#xa0;desiatich</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a&#xa0;%2</translation>
    </message>
    <message>
        <source>the dealer’s 2</source>
        <translation>krupiérova dvojka</translation>
    </message>
    <message>
        <source>the dealer’s 3</source>
        <translation>krupiérova trojka</translation>
    </message>
    <message>
        <source>the dealer’s 4</source>
        <translation>krupiérova štvorka</translation>
    </message>
    <message>
        <source>the dealer’s 5</source>
        <translation>krupiérova päťka</translation>
    </message>
    <message>
        <source>the dealer’s 6</source>
        <translation>krupiérova šestka</translation>
    </message>
    <message>
        <source>the dealer’s 7</source>
        <translation>krupiérova sedmička</translation>
    </message>
    <message>
        <source>the dealer’s 8</source>
        <translation>krupiérova osmička</translation>
    </message>
    <message>
        <source>the dealer’s 9</source>
        <translation>krupiérova deviatka</translation>
    </message>
    <message>
        <source>the dealer’s 10</source>
        <translation>krupiérova desiatka</translation>
    </message>
    <message>
        <source>the dealer’s jack</source>
        <translation>krupiérov dolník</translation>
    </message>
    <message>
        <source>the dealer’s queen</source>
        <translation>krupiérova dáma</translation>
    </message>
    <message>
        <source>the dealer’s king</source>
        <translation>krupiérov kráľ</translation>
    </message>
    <message>
        <source>the dealer’s ace</source>
        <translation>krupiérovo eso</translation>
    </message>
</context>
<context>
    <name>CauseWords</name>
    <message>
        <source>21 is the best total there is, so no card can improve it.</source>
        <translation>Viac než 21 mať nemôžete, takže ďalšia karta už nemá čo zlepšiť.</translation>
    </message>
    <message>
        <source>With so few decks, the small cards on the table leave more tens to come, which suits a double. It is an exception, and with more decks you would {usual}.</source>
        <translation>Pri takom malom počte balíčkov zostáva po nízkych kartách na stole väčšia šanca na desiatku, a&#xa0;to zdvojnásobeniu praje. Je to výnimka, inde je lepšie {usual}.</translation>
    </message>
    <message>
        <source>The chart says to {chart}, but it cannot see your cards. You already hold some of those that would have helped you.</source>
        <translation>Tabuľka radí {chart}, lenže nevidí vaše karty. Časť z&#xa0;tých, ktoré by vám pomohli, už držíte.</translation>
    </message>
    <message>
        <source>The chart says to {chart}, but it cannot see your cards. You already hold one of the tens that could bust you.</source>
        <translation>Tabuľka radí {chart}, lenže nevidí vaše karty. Jednu z&#xa0;desiatok, ktoré vás ohrozujú, už držíte.</translation>
    </message>
    <message>
        <source>Your best card would be another 7, but with so few decks hardly any are left. It is an exception, and with more decks you would {usual}.</source>
        <translation>Najviac by vám pomohla ďalšia sedmička, lenže pri takom malom počte balíčkov ich zostáva málo. Je to výnimka, inde je lepšie {usual}.</translation>
    </message>
    <message>
        <source>With so few decks, each card on the table changes what can come next, and that tips this close choice. It is an exception, and with more decks you would {usual}.</source>
        <translation>Pri takom malom počte balíčkov mení každá karta na stole to, čo ešte môže prísť, a&#xa0;to túto tesnú voľbu preváži. Je to výnimka, inde je lepšie {usual}.</translation>
    </message>
    <message>
        <source>This dealer draws again on an ace and a 6, and so ends higher with an ace. That makes an exception, since usually you would {usual}.</source>
        <translation>Tento krupiér ťahá aj na eso so šestkou, a&#xa0;tak s&#xa0;esom končí vyššie. Preto je to výnimka, inde je lepšie {usual}.</translation>
    </message>
    <message>
        <source>This dealer must draw again on a 17 with an ace, and so busts a little more often. That makes an exception, since usually you would {usual}.</source>
        <translation>Tento krupiér musí ťahať aj pri 17 s&#xa0;esom, a&#xa0;tak o&#xa0;niečo častejšie prekročí 21. Preto je to výnimka, inde je lepšie {usual}.</translation>
    </message>
    <message>
        <source>This table allows no double after a split, so it is an exception. Without that chance to win more, two small hands are not worth a second stake.</source>
        <translation>Pri tomto stole sa po rozdelení nesmie zdvojnásobiť, preto je to výnimka. Bez tejto šance na vyššiu výhru nestoja dve nízke karty za druhý vklad.</translation>
    </message>
    <message>
        <source>This table lets you double after a split, which makes 4s an exception. Each can grow into a hand to double, just when {card} is likeliest to bust.</source>
        <translation>Pri tomto stole smiete zdvojnásobiť aj po rozdelení, preto sú štvorky výnimkou. Z&#xa0;každej môže vyrásť súčet na zdvojnásobenie a&#xa0;{card} patrí k&#xa0;najslabším kartám.</translation>
    </message>
    <message>
        <source>At this table you may give up before the dealer’s second card, which makes this an exception. It saves half your stake even when a blackjack follows.</source>
        <translation>Pri tomto stole sa smiete vzdať skôr, než krupiér dostane druhú kartu, preto je to výnimka. Polovicu vkladu tak zachránite aj pred jeho blackjackom.</translation>
    </message>
    <message>
        <source>{card} is an exception among the strong cards, because it often ends on just 17. Two fresh starts beat that more easily than your {total} does.</source>
        <translation>Sedmička je medzi silnými kartami výnimkou, lebo krupiér s&#xa0;ňou často skončí len na 17. Dve karty, ktoré začnú odznova, to prekonajú ľahšie než váš súčet {total}.</translation>
    </message>
    <message>
        <source>This is an exception, because a higher soft total often needs just one card. That makes it worth doubling {against} too.</source>
        <translation>Toto je výnimka, lebo vyššiemu mäkkému súčtu často stačí jediná karta. Preto sa ho oplatí zdvojnásobiť aj {against}.</translation>
    </message>
    <message>
        <source>Nines are an exception, because {card} so often ties or beats your 18. Apart, any ten turns each 9 into 19.</source>
        <translation>Deviatky sú výnimkou, lebo {against} vašich 18 často na výhru nestačí. Po rozdelení má každá s&#xa0;desiatkou hneď 19.</translation>
    </message>
    <message>
        <source>Insurance is just a new bet that the dealer’s second card counts ten. Most cards do not, so it loses too often to pay.</source>
        <translation>Poistenie je len ďalšia stávka na to, že druhá krupiérova karta má hodnotu 10. Väčšinou ju nemá, takže sa neoplatí.</translation>
    </message>
    <message>
        <source>Even money swaps your big win for a smaller one, in case the dealer has blackjack too. Usually the dealer has not.</source>
        <translation>Výplatou 1:1 pri blackjacku meníte veľkú výhru za menšiu, keby mal blackjack aj krupiér. Ten ho však väčšinou nemá.</translation>
    </message>
    <message>
        <source>No card can take {total} over 21, so another risks nothing. Standing this low wins only if the dealer busts.</source>
        <translation>Pri súčte {total} vás žiadna karta nedostane nad 21, takže nič neriskujete. Takto vyhráte, len keď 21 prekročí krupiér.</translation>
    </message>
    <message>
        <source>Only a ten-point card busts 12, so you risk little. And {card} does not bust quite often enough to wait for.</source>
        <translation>Z&#xa0;12 vás nad 21 dostane len karta za 10, takže veľa neriskujete. A&#xa0;{card} nie je až taká slabá, aby sa oplatilo čakať.</translation>
    </message>
    <message>
        <source>{with} the dealer usually makes 17 or more, and beats your {total}. A card is risky, but waiting loses more often.</source>
        <translation>{with} krupiér väčšinou dosiahne aspoň 17 a&#xa0;vašich {total} porazí. Ťahať je riziko, no čakaním prehráte častejšie.</translation>
    </message>
    <message>
        <source>Your ace can drop to 1, so no card can bust you. Standing on {total} wins only if the dealer busts.</source>
        <translation>Vaše eso môže klesnúť na 1, takže vás žiadna karta nedostane nad 21. So súčtom {total} vyhráte, len keď 21 prekročí krupiér.</translation>
    </message>
    <message>
        <source>17 beats nothing, because the dealer never stops below it. Your ace can drop to 1, so trying for more cannot bust you.</source>
        <translation>Súčet 17 nič neporazí, lebo krupiér pod 17 nikdy neskončí. Vaše eso môže klesnúť na 1, preto bez obáv skúste získať viac.</translation>
    </message>
    <message>
        <source>{with} the dealer so often makes 19 or more that 18 is not enough. Your ace keeps one more card from busting you.</source>
        <translation>{with} krupiér dosiahne aspoň 19 tak často, že 18 nestačí. Vďaka esu vás ďalšia karta nad 21 nedostane.</translation>
    </message>
    <message>
        <source>{with} the dealer nearly always needs two more cards, and busts {times}. If you bust first you lose anyway, so wait.</source>
        <translation>{with} potrebuje krupiér takmer vždy ešte dve karty a&#xa0;{times} prekročí 21. Ak ho prekročíte skôr vy, prehráte tak či tak, preto počkajte.</translation>
    </message>
    <message>
        <source>Most cards would take {total} over 21, and that loses at once. The few that would help are not worth the risk.</source>
        <translation>Pri súčte {total} vás väčšina kariet dostane nad 21, a&#xa0;to je okamžitá prehra. Tých pár, ktoré by pomohli, za to nestojí.</translation>
    </message>
    <message>
        <source>{total} is already good {against}, and most cards would not improve it. They would only drop your ace to 1.</source>
        <translation>Súčet {total} je {against} dosť dobrý a&#xa0;väčšina kariet by ho nezlepšila. Vaše eso by len kleslo na 1.</translation>
    </message>
    <message>
        <source>Any ten turns {total} into {plusTen}, so one card is often all you need. You are the favourite, so stake more.</source>
        <translation>S&#xa0;každou desiatkou budete mať {plusTen}, takže jedna karta často stačí. Máte prevahu, tak vsaďte viac.</translation>
    </message>
    <message>
        <source>No card can bust {total}, and any ten makes it {plusTen}. One card makes you the favourite, so stake more.</source>
        <translation>Pri súčte {total} vás žiadna karta nedostane nad 21 a&#xa0;s&#xa0;desiatkou máte hneď {plusTen}. Získate tak prevahu, preto vsaďte viac.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, so now is the time to stake more. You want a card anyway, and it cannot bust you.</source>
        <translation>{with} krupiér často prekročí 21, preto sa oplatí vsadiť viac. Kartu chcete tak či tak a&#xa0;vďaka esu vás nad 21 nedostane.</translation>
    </message>
    <message>
        <source>{total} beats nothing, and thanks to your ace a card cannot bust you. {with} the dealer often busts, so stake more too.</source>
        <translation>Súčet {total} nič neporazí a&#xa0;vďaka esu môžete ťahať bez obáv. {with} krupiér často prekročí 21, preto aj zvýšte vklad.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, and thanks to your ace you cannot. {total} needs no card, but one is worth taking to double the stake.</source>
        <translation>{with} krupiér často prekročí 21 a&#xa0;vám to vďaka esu nehrozí. Pri súčte {total} kartu nepotrebujete, no za dvojnásobný vklad sa oplatí.</translation>
    </message>
    <message>
        <source>Most single cards leave {total} short of a good total. After doubling, you get no second one.</source>
        <translation>Jedna karta vám k&#xa0;súčtu {total} väčšinou nestačí. Po zdvojnásobení už ďalšiu nedostanete.</translation>
    </message>
    <message>
        <source>{card} is the least weak of the weak cards, so 9 is barely the favourite. That is too little to risk being stuck with one small card.</source>
        <translation>{card} je zo slabých kariet najmenej slabá, takže máte len malú prevahu. Pre tú sa neoplatí riskovať, že skončíte s&#xa0;jedinou nízkou kartou.</translation>
    </message>
    <message>
        <source>{with} the dealer too often beats what one card makes of {total}. After doubling, you are stuck with that card.</source>
        <translation>{with} krupiér pričasto porazí to, čo vám dá jediná karta. Po zdvojnásobení už ďalšiu nedostanete.</translation>
    </message>
    <message>
        <source>Any ten busts 12, so this hand loses more often than it wins. Take the card, but put no more money on it.</source>
        <translation>Každá desiatka vás z&#xa0;12 dostane nad 21, takže častejšie prehráte, než vyhráte. Kartu si vezmite, ale vklad nezvyšujte.</translation>
    </message>
    <message>
        <source>Doubling forces a card on you, which may bust {total}. {with} the dealer often busts, so let the dealer take the risk.</source>
        <translation>Po zdvojnásobení si kartu vziať musíte, a&#xa0;tá vás môže dostať nad 21. {with} to často hrozí krupiérovi, preto nechajte riskovať jeho.</translation>
    </message>
    <message>
        <source>{with} the dealer will probably beat you, whatever you do. Doubling only puts more money on a losing hand.</source>
        <translation>{with} vás krupiér zrejme porazí tak či tak. Zdvojnásobením by ste len prehrali viac.</translation>
    </message>
    <message>
        <source>Most single cards leave you with a poor total, and doubling allows no second. {card} is not weak enough to make up for that.</source>
        <translation>Po jednej karte vám väčšinou zostane slabý súčet a&#xa0;ďalšiu už nedostanete. {card} nie je až taká slabá, aby to vyvážila.</translation>
    </message>
    <message>
        <source>Doubling {total} is a bet that the dealer will bust. {with} the dealer usually does not.</source>
        <translation>Zdvojnásobiť pri súčte {total} znamená staviť na to, že krupiér prekročí 21. {with} sa mu to väčšinou nestane.</translation>
    </message>
    <message>
        <source>{total} is already good {against}, and doubling forces a card on it. Most cards would leave you no better off.</source>
        <translation>Súčet {total} je {against} dosť dobrý a&#xa0;po zdvojnásobení si kartu vziať musíte. Väčšina kariet by vám nepomohla.</translation>
    </message>
    <message>
        <source>Two aces make only 12 together, but apart each starts at 11. Any ten then makes it 21.</source>
        <translation>Dve esá dávajú spolu len 12, no po rozdelení začína každé na 11. S&#xa0;desiatkou má potom hneď 21.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and easy to bust. Apart, any ten turns each 8 into 18.</source>
        <translation>Dve osmičky dávajú 16, čo je na výhru málo a&#xa0;na ďalšiu kartu priveľa. Po rozdelení má každá s&#xa0;desiatkou hneď 18.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and easy to bust. Two fresh starts lose less.</source>
        <translation>Dve osmičky dávajú 16, čo je na výhru málo a&#xa0;na ďalšiu kartu priveľa. Keď začnete dvakrát odznova, prehráte menej.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, so even one 9 is the favourite. Two such hands earn more than one 18.</source>
        <translation>{with} krupiér často prekročí 21, takže prevahu má aj samotná deviatka. Dva také boxy zarobia viac než jeden s&#xa0;18.</translation>
    </message>
    <message>
        <source>{with} the dealer often busts, and then two hands win twice. Your pair makes only {total}, so you give up little.</source>
        <translation>{with} krupiér často prekročí 21, a&#xa0;vtedy s&#xa0;dvoma boxmi vyhráte dvakrát. Váš pár dáva len {total}, takže o&#xa0;veľa neprídete.</translation>
    </message>
    <message>
        <source>Your pair makes only {total}, which usually loses. {with} the dealer often busts, so two fresh starts do better.</source>
        <translation>Váš pár dáva len {total}, a&#xa0;s&#xa0;tým väčšinou prehráte. {with} krupiér často prekročí 21, preto radšej začnite dvakrát odznova.</translation>
    </message>
    <message>
        <source>Played that way, your {total} usually loses {against}. Apart, each card gets a fresh start.</source>
        <translation>Takto so súčtom {total} {against} väčšinou prehráte. Po rozdelení začne každá karta odznova.</translation>
    </message>
    <message>
        <source>Most cards would take 18 over 21. Apart, each 9 can draw safely, and any ten makes it 19.</source>
        <translation>Pri súčte 18 vás väčšina kariet dostane nad 21. Po rozdelení ťahá každá deviatka bez rizika a&#xa0;s&#xa0;desiatkou má 19.</translation>
    </message>
    <message>
        <source>Two 5s make 10, which any ten turns into 20. Apart, that same card makes a poor 15.</source>
        <translation>Dve päťky dávajú 10 a&#xa0;s&#xa0;desiatkou máte 20. Po rozdelení by ste s&#xa0;ňou mali len slabých 15.</translation>
    </message>
    <message>
        <source>Two 4s make 8, which any ten turns into 18. Apart, that same card makes a poor 14.</source>
        <translation>Dve štvorky dávajú 8 a&#xa0;s&#xa0;desiatkou máte 18. Po rozdelení by ste s&#xa0;ňou mali len slabých 14.</translation>
    </message>
    <message>
        <source>With a 7 the dealer most often ends on 17, and your 18 beats that. Splitting would break up a winning hand.</source>
        <translation>So sedmičkou končí krupiér najčastejšie na 17 a&#xa0;na to vašich 18 stačí. Rozdelením by ste si pokazili dobrý súčet.</translation>
    </message>
    <message>
        <source>{with} the dealer is the favourite against each half of your pair. Splitting makes two losing hands out of one.</source>
        <translation>{with} má krupiér prevahu nad každou polovicou vášho páru. Po rozdelení by ste prehrávali s&#xa0;dvoma vkladmi namiesto jedného.</translation>
    </message>
    <message>
        <source>Even with a card, {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</source>
        <translation>So súčtom {total} {against} aj po ďalšej karte vyhráte len {times}. Prísť o&#xa0;polovicu je lacnejšie než tak často o&#xa0;celý vklad.</translation>
    </message>
    <message>
        <source>Standing on {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.</source>
        <translation>So súčtom {total} {against} vyhráte len {times}. Prísť o&#xa0;polovicu je lacnejšie než tak často o&#xa0;celý vklad.</translation>
    </message>
    <message>
        <source>{with} the dealer will probably beat you, whatever you do. A second stake adds to the loss, and giving up halves it.</source>
        <translation>{with} vás krupiér zrejme porazí tak či tak. Druhý vklad prehru zväčší, kým vzdať sa stojí iba polovicu prvého.</translation>
    </message>
    <message>
        <source>No card can bust you, so you may still make a good hand. Giving up loses half the stake for certain.</source>
        <translation>Ďalšia karta vás nad 21 nedostane, takže ešte môžete získať dobrý súčet. Keď sa vzdáte, o&#xa0;polovicu vkladu prídete určite.</translation>
    </message>
    <message>
        <source>{with} the dealer busts {times}. That chance alone is worth more than half your stake back.</source>
        <translation>{with} krupiér {times} prekročí 21. Už táto šanca má väčšiu cenu než vrátená polovica vkladu.</translation>
    </message>
    <message>
        <source>A pair has a better way out, because each card can start afresh. Giving up loses half the stake for certain.</source>
        <translation>Pár má lepšie východisko, lebo každá karta môže začať odznova. Keď sa vzdáte, o&#xa0;polovicu vkladu prídete určite.</translation>
    </message>
    <message>
        <source>Giving up pays only for a hand that wins less than about one time in four. Counting ties, {total} {against} does better.</source>
        <translation>Vzdať sa je dobré, len keď vyhráte menej než asi každú štvrtú hru. So súčtom {total} máte {against} aj so zhodami väčšiu šancu.</translation>
    </message>
    <message>
        <source>No card can bust two aces, and {card} is one of the likeliest cards to bust. So as an exception, aces that cannot be split are doubled.</source>
        <translation>S&#xa0;dvoma esami vás žiadna karta nedostane nad 21 a&#xa0;{card} patrí k&#xa0;najslabším kartám. Preto výnimka: esá, ktoré nemožno rozdeliť, zdvojnásobte.</translation>
    </message>
    <message>
        <source>{total} is not much {against}, but most cards would take it over 21. If you stand, you still win whenever the dealer busts.</source>
        <translation>Súčet {total} nie je {against} veľa, ale väčšina kariet by vás dostala nad 21. Keď zostanete stáť, vyhráte aspoň vždy, keď 21 prekročí krupiér.</translation>
    </message>
    <message>
        <source>Doubling forces a card on you, and most cards would take {total} over 21. That would cost you twice the stake.</source>
        <translation>Po zdvojnásobení si kartu vziať musíte a&#xa0;pri súčte {total} vás väčšina kariet dostane nad 21. Prišli by ste tak o&#xa0;dvojnásobný vklad.</translation>
    </message>
    <message>
        <source>You already hold 20, and only 21 can beat that. Splitting throws it away for two hands that must start again from 10.</source>
        <translation>Máte 20 a&#xa0;porazí vás už len 21. Rozdelením by ste taký súčet zahodili pre dva boxy, ktoré začínajú znova od 10.</translation>
    </message>
    <message>
        <source>At this table {card} gets its second card only after you have played, and may still become a blackjack. That would take your second stake too.</source>
        <translation>Pri tomto stole si krupiér berie druhú kartu až po vás, takže stále môže dostať blackjack. Ten by vám vzal aj druhý vklad.</translation>
    </message>
    <message>
        <source>{total} is a good total, and {against} it wins more often than it loses. Giving up turns that into a certain loss.</source>
        <translation>Súčet {total} je dobrý a&#xa0;{against} častejšie vyhrá, než prehrá. Keď sa vzdáte, urobíte z&#xa0;neho istú prehru.</translation>
    </message>
    <message>
        <source>The chart looks only at your total, and says to {chart}. But the cards that you hold cannot be drawn again, and that just tips this close choice.</source>
        <translation>Tabuľka sa riadi len súčtom a&#xa0;radí {chart}. Karty, ktoré držíte, však už prísť nemôžu, a&#xa0;to túto tesnú voľbu preváži na druhú stranu.</translation>
    </message>
</context>
<context>
    <name>ChapterPanel</name>
    <message>
        <source>Back</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Try it on ten hands</source>
        <translation>Vyskúšať na desiatich hrách</translation>
    </message>
    <message>
        <source>Go on (%1 of %2)</source>
        <translation>Ďalej (%1 z&#xa0;%2)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vy</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
</context>
<context>
    <name>ChartLine</name>
    <message>
        <source>Practise: %1</source>
        <translation>Precvičiť: %1</translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message>
        <source>A star</source>
        <translation>Hviezdička</translation>
    </message>
    <message>
        <source>Blackjack Mania</source>
        <translation>Blackjack Mania</translation>
    </message>
    <message>
        <source>Strategy chart: %1</source>
        <translation>Stratégia pre stôl „%1“</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>tvrdý</translation>
    </message>
    <message>
        <source>soft</source>
        <translation>mäkký</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>pár</translation>
    </message>
    <message>
        <source>%1 marks a move that differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</source>
        <translation>%1 označuje ťah, ktorý je iný než v&#xa0;bežnom kasíne (šesť balíčkov, krupiér pri 17 neťahá, zdvojnásobenie pri každom súčte, nemožno sa vzdať). Tam by ste hrali takto:</translation>
    </message>
    <message>
        <source>For counters (Hi-Lo): a number in a square is an index, the true count from which (≥) or below which (&lt;) another move is right. These matter most here, the most valuable first.</source>
        <translation>Pre počítanie kariet (Hi-Lo): číslo v&#xa0;políčku je index, teda skutočný stav, od ktorého (≥) alebo pod ktorým (&lt;) platí iný ťah. Na týchto tu záleží najviac, od najcennejšieho.</translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translation>%1 proti %2: %3.</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>Nikdy sa nepoisťujte.</translation>
    </message>
    <message>
        <source>Find your hand on the left, and the dealer’s open card (the upcard) at the top. A soft total counts an ace as 11. A small letter says what to do when the move is not open, and a pair that you cannot split goes by its total.</source>
        <translation>Vľavo nájdite svoje karty, hore krupiérovu odkrytú kartu. V&#xa0;mäkkom súčte sa eso počíta za 11. Malé písmeno hovorí, čo robiť, keď daný ťah nie je možný, a&#xa0;pár, ktorý nemôžete rozdeliť, hrajte podľa súčtu.</translation>
    </message>
</context>
<context>
    <name>ChipRack</name>
    <message>
        <source>Chip %1</source>
        <translation>Žetón %1</translation>
    </message>
</context>
<context>
    <name>ClockEntry</name>
    <message>
        <source>Date and time</source>
        <translation>Dátum a&#xa0;čas</translation>
    </message>
    <message>
        <source>That cannot be today’s date and time.</source>
        <translation>Toto nemôže byť dnešný dátum a&#xa0;čas.</translation>
    </message>
    <message>
        <source>Day, month, year, hour and minute, as on your own watch.</source>
        <translation>Deň, mesiac, rok, hodina a&#xa0;minúta podľa miestneho času.</translation>
    </message>
</context>
<context>
    <name>Closed</name>
    <message>
        <source>Please come again later.</source>
        <translation>Príďte, prosím, neskôr.</translation>
    </message>
    <message>
        <source>We open tomorrow at %1.</source>
        <translation>Otvárame zajtra o&#xa0;%1.</translation>
    </message>
    <message>
        <source>We open today at %1.</source>
        <translation>Otvárame dnes o&#xa0;%1.</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>day and month</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>We open on %1 at %2.</source>
        <translation>Otvárame %1 o&#xa0;%2.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Zatvorené</translation>
    </message>
</context>
<context>
    <name>ClothSwatch</name>
    <message>
        <source>Emerald cloth</source>
        <translation>Smaragdové súkno</translation>
    </message>
    <message>
        <source>Teal cloth</source>
        <translation>Tyrkysové súkno</translation>
    </message>
    <message>
        <source>Olive cloth</source>
        <translation>Olivové súkno</translation>
    </message>
    <message>
        <source>Copper cloth</source>
        <translation>Medené súkno</translation>
    </message>
    <message>
        <source>Red cloth</source>
        <translation>Červené súkno</translation>
    </message>
    <message>
        <source>Wine cloth</source>
        <translation>Vínové súkno</translation>
    </message>
    <message>
        <source>Plum cloth</source>
        <translation>Slivkové súkno</translation>
    </message>
    <message>
        <source>Violet cloth</source>
        <translation>Fialové súkno</translation>
    </message>
    <message>
        <source>Slate cloth</source>
        <translation>Sivé súkno</translation>
    </message>
    <message>
        <source>Black cloth</source>
        <translation>Čierne súkno</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Why?</source>
        <translation>Prečo?</translation>
    </message>
    <message>
        <source>With enough chips, it would be better to %1.</source>
        <translation>Keby ste mali dosť žetónov, lepšie by bolo %1.</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Výplata 1:1 pri blackjacku</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>Right by the chart, yet a shade better to %1</source>
        <translation>Podľa tabuľky správne, no o&#xa0;vlások lepšie bolo %1</translation>
    </message>
    <message>
        <source>play on and %1</source>
        <translation>hrať ďalej a&#xa0;%1</translation>
    </message>
    <message>
        <source>Best to %1</source>
        <translation>Najlepšie je %1</translation>
    </message>
    <message>
        <source>Right to %1</source>
        <translation>Správne bolo %1</translation>
    </message>
    <message>
        <source>Yes, better to %1</source>
        <translation>Áno, lepšie je %1</translation>
    </message>
    <message>
        <source>Yes, by the count better to %1</source>
        <translation>Áno, podľa počítania je lepšie %1</translation>
    </message>
    <message>
        <source>By the count, only just better to %1</source>
        <translation>Podľa počítania bolo o&#xa0;vlások lepšie %1</translation>
    </message>
    <message>
        <source>Last hand: right, but hinted, so not scored.</source>
        <translation>Predošlá odpoveď: správne, ale s&#xa0;radou, preto sa nepočíta.</translation>
    </message>
    <message>
        <source>Last hand: right.</source>
        <translation>Predošlá odpoveď: správne.</translation>
    </message>
    <message>
        <source>Usually: %1</source>
        <translation>Zvyčajne: %1</translation>
    </message>
    <message>
        <source>Rule of thumb: %1</source>
        <translation>Zásada: %1</translation>
    </message>
    <message>
        <source>It would be better still to %1, but that could take you past your daily loss limit.</source>
        <translation>Ešte lepšie by bolo %1, ale mohli by ste tým prekročiť svoj denný limit prehry.</translation>
    </message>
    <message>
        <source>Following the chart is never a mistake. The small difference counts as house edge.</source>
        <translation>Ťah podľa tabuľky nikdy nie je chyba. Malý rozdiel sa počíta do výhody kasína.</translation>
    </message>
    <message>
        <source>The chart says to %1. With these very cards it is a shade better to %2.</source>
        <translation>Tabuľka radí %1. Práve s&#xa0;týmito kartami je o&#xa0;chlp lepšie %2.</translation>
    </message>
    <message>
        <source>At your stake, the difference averages less than a cent.</source>
        <translation>Pri vašom vklade je rozdiel v&#xa0;priemere menší než cent.</translation>
    </message>
    <message>
        <source>At your stake, the difference averages %1.</source>
        <translation>Pri vašom vklade je rozdiel v&#xa0;priemere %1.</translation>
    </message>
    <message>
        <source>The exact cards that were left agree with the count.</source>
        <translation>Presné zloženie zvyšných kariet dáva počítaniu za pravdu.</translation>
    </message>
    <message>
        <source>With the exact cards that were left, it is best to %1. Nobody is expected to know that.</source>
        <translation>Pri presnom zložení zvyšných kariet je najlepšie %1. To od vás nikto nečaká.</translation>
    </message>
    <message>
        <source>With those cards, your move cost %1 on average.</source>
        <translation>S&#xa0;týmito kartami váš ťah stál v&#xa0;priemere %1.</translation>
    </message>
    <message>
        <source>Wins %1, ties %2, loses %3.</source>
        <translation>Výhra %1, zhoda %2, prehra %3.</translation>
    </message>
    <message>
        <source>How ten of the dealer’s hands end. Green: the dealer busts.</source>
        <translation>Ako krupiér dopadne v&#xa0;desiatich hrách. Zelená: prekročí 21.</translation>
    </message>
    <message>
        <source>How ten of the dealer’s hands end. Red beats your %1.</source>
        <translation>Ako krupiér dopadne v&#xa0;desiatich hrách. Červená porazí vašich %1.</translation>
    </message>
    <message>
        <source>Each card that may come, and the total that it gives you.</source>
        <translation>Karty, ktoré môžu prísť, a&#xa0;súčet, ktorý s&#xa0;nimi budete mať.</translation>
    </message>
    <message>
        <source>Each card that may come. Red leaves you with less than %1.</source>
        <translation>Karty, ktoré môžu prísť. S&#xa0;červenými máte menej než %1.</translation>
    </message>
    <message>
        <source>Four of the thirteen cards are tens.</source>
        <translation>Štyri z&#xa0;trinástich kariet sú desiatky.</translation>
    </message>
    <message>
        <source>The dealer’s second card. With the red ones, insurance loses.</source>
        <translation>Druhá krupiérova karta. Pri červených poistenie prepadne.</translation>
    </message>
    <message>
        <source>The dealer’s second card. With the green ones, you get your full win.</source>
        <translation>Druhá krupiérova karta. Pri zelených dostanete celú výhru.</translation>
    </message>
    <message>
        <source>Chips won or lost over 100 such hands.</source>
        <translation>Koľko žetónov vyhráte či prehráte za 100 takýchto hier.</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Viete</translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation>Neisté</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Nové</translation>
    </message>
    <message>
        <source>By the count, best to %1</source>
        <translation>Podľa počítania je najlepšie %1</translation>
    </message>
    <message>
        <source>Playing on to %1</source>
        <translation>hrať ďalej a&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 is better, but it is a close call</source>
        <translation>Len o&#xa0;vlások lepšie bolo %1</translation>
    </message>
    <message>
        <source>%1 is much better</source>
        <translation>Oveľa lepšie bolo %1</translation>
    </message>
    <message>
        <source>%1 is better</source>
        <translation>Lepšie bolo %1</translation>
    </message>
    <message>
        <source>By the count, better to %1</source>
        <translation>Podľa počítania bolo lepšie %1</translation>
    </message>
    <message>
        <source>The move at each true count.</source>
        <translation>Ťah pri jednotlivých skutočných stavoch.</translation>
    </message>
</context>
<context>
    <name>ConfigNumber</name>
    <message>
        <source>From %1 to %2.</source>
        <translation>Od %1 do %2.</translation>
    </message>
    <message>
        <source>0 switches it off.</source>
        <translation>Nula znamená vypnuté.</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Teraz: %1</translation>
    </message>
</context>
<context>
    <name>ConfigPanel</name>
    <message>
        <source>Terminal settings</source>
        <translation>Nastavenia terminálu</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Podnik</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Návštevy</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Predvoľby</translation>
    </message>
    <message>
        <source>A new table or starting purse applies from the next visit.</source>
        <translation>Nový stôl a&#xa0;počiatočný mešec platia od ďalšej návštevy.</translation>
    </message>
    <message>
        <source>Each visit starts with these. Visitors may change them for their own visit.</source>
        <translation>Takto sa začína každá návšteva. Návštevník si ich môže pre seba zmeniť.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no text or logo</comment>
        <translation>Bez loga</translation>
    </message>
    <message>
        <source>To bring another logo, choose “USB stick” in the menu.</source>
        <translation>Iné logo načítate v&#xa0;ponuke cez „USB kľúč“.</translation>
    </message>
    <message>
        <source>PNG and JPEG files beside the configuration file are offered here.</source>
        <translation>Tu sa ponúkajú súbory PNG a&#xa0;JPEG z&#xa0;priečinka s&#xa0;konfiguráciou.</translation>
    </message>
    <message>
        <source>Visitors see the logo and the texts. The contact line can also hold an age notice or a helpline.</source>
        <translation>Logo a&#xa0;texty vidia návštevníci. Do kontaktu sa hodí aj vekové obmedzenie alebo linka pomoci.</translation>
    </message>
</context>
<context>
    <name>ConfigText</name>
    <message>
        <source>At most %1 characters in 4 lines.</source>
        <translation>Najviac %1 znakov v&#xa0;4 riadkoch.</translation>
    </message>
    <message>
        <source>At most %1 characters.</source>
        <translation>Najviac %1 znakov.</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nový riadok</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>a text</comment>
        <translation>Vymazať</translation>
    </message>
</context>
<context>
    <name>ConfigWords</name>
    <message>
        <source>Terminal’s name</source>
        <translation>Názov terminálu</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Show the mouse pointer</source>
        <translation>Zobraziť ukazovateľ myši</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stôl</translation>
    </message>
    <message>
        <source>Starting purse</source>
        <translation>Počiatočný mešec</translation>
    </message>
    <message>
        <source>Visitors may add play money</source>
        <translation>Návštevníci si môžu pridať fiktívne peniaze</translation>
    </message>
    <message>
        <source>Coach, chart and practice</source>
        <translation>Tréner, tabuľka a&#xa0;tréning</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zápasy</translation>
    </message>
    <message>
        <source>Show the best matches between visits</source>
        <translation>Medzi návštevami ukázať najlepšie zápasy</translation>
    </message>
    <message>
        <source>Longest visit</source>
        <translation>Najdlhšia návšteva</translation>
    </message>
    <message>
        <source>Time until “Still there?”</source>
        <translation>Čas do otázky „Ste ešte tu?“</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Zvukové efekty</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Hlas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Hudba</translation>
    </message>
    <message>
        <source>Volume: %1</source>
        <translation>Hlasitosť: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rýchlosť</translation>
    </message>
    <message>
        <source>Graphic effects</source>
        <translation>Kvalita grafických efektov</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tréner</translation>
    </message>
    <message>
        <source>Stand on 21 automatically</source>
        <translation>Pri 21 automaticky „Stačí“</translation>
    </message>
    <message>
        <source>Large four-colour cards</source>
        <translation>Veľké štvorfarebné karty</translation>
    </message>
    <message>
        <source>Left-handed controls</source>
        <translation>Ovládanie pre ľavákov</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Obmedziť animácie</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Veľkosť písma</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automaticky</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Vysoká</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Nízka</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Bežná</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Zrýchlená</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Okamžitá</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>the coach</comment>
        <translation>Vypnuté</translation>
    </message>
    <message>
        <source>After a mistake</source>
        <translation>Po chybe</translation>
    </message>
    <message>
        <source>Always show values</source>
        <translation>Vždy radiť</translation>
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
        <translation>Nezadané</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Vypnuté</translation>
    </message>
    <message>
        <source>Line %1 of terminal.toml has a mistake: %2</source>
        <translation>V&#xa0;riadku %1 súboru terminal.toml je chyba: %2</translation>
    </message>
    <message>
        <source>Write key = value, with words in straight quotes, as in top_up = &quot;no&quot;.</source>
        <translation>Píšte kľúč = hodnota a&#xa0;slová dajte do rovných úvodzoviek, napríklad top_up = &quot;nie&quot;.</translation>
    </message>
    <message>
        <source>That key is already set higher up.</source>
        <translation>Tento kľúč je už nastavený vyššie.</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Taký kľúč neexistuje.</translation>
    </message>
    <message>
        <source>That value is not allowed here.</source>
        <translation>Táto hodnota tu nie je povolená.</translation>
    </message>
    <message>
        <source>The logo must be an undamaged PNG or JPEG file of at most 2 MB and 4096 pixels a side.</source>
        <translation>Logo musí byť nepoškodený súbor PNG alebo JPEG, najviac 2 MB veľký, so stranou do 4096 pixelov.</translation>
    </message>
    <message>
        <source>The file time-zone.txt does not name a time zone, such as Europe/Bratislava.</source>
        <translation>V&#xa0;súbore time-zone.txt nie je názov časového pásma, napríklad Europe/Bratislava.</translation>
    </message>
    <message>
        <source>The file pin.txt could not be used. A PIN is 4 to 12 digits.</source>
        <translation>Súbor pin.txt sa nedal použiť. PIN má 4 až 12 číslic.</translation>
    </message>
    <message>
        <source>The file terminal.toml is missing, is there twice, or is not plain text of at most 64 KB.</source>
        <translation>Súbor terminal.toml chýba, je tam dvakrát, alebo to nie je obyčajný text do 64 KB.</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Uvítanie</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Minimum time between deals</source>
        <translation>Najkratší čas medzi rozdaniami</translation>
    </message>
    <message>
        <source>Time reminder</source>
        <translation>Pripomienka času</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>Close the terminal?</source>
        <translation>Zatvoriť terminál?</translation>
    </message>
    <message>
        <source>The visitor may finish the round in play. Then the visit ends, and the screen stays black until you open it again in this menu.</source>
        <translation>Návštevník môže rozohranú hru dohrať. Potom sa návšteva skončí a&#xa0;obrazovka zostane čierna, kým terminál v&#xa0;tejto ponuke znova neotvoríte.</translation>
    </message>
    <message>
        <source>Close the terminal</source>
        <translation>Zatvoriť terminál</translation>
    </message>
    <message>
        <source>Restart the terminal?</source>
        <translation>Reštartovať terminál?</translation>
    </message>
    <message>
        <source>The whole computer starts again. A round in play is kept.</source>
        <translation>Celý počítač sa spustí znova. Rozohraná hra sa zachová.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reštartovať</translation>
    </message>
    <message>
        <source>Shut the terminal down?</source>
        <translation>Vypnúť terminál?</translation>
    </message>
    <message>
        <source>The computer switches off, and only its power button starts it again. A round in play is kept.</source>
        <translation>Počítač sa vypne a&#xa0;znova sa zapne len tlačidlom napájania. Rozohraná hra sa zachová.</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Vypnúť</translation>
    </message>
    <message>
        <source>Exit the game?</source>
        <translation>Ukončiť program?</translation>
    </message>
    <message>
        <source>No touch can start it again: that takes a keyboard, or a restart of the computer.</source>
        <translation>Dotykom sa znova spustiť nedá: treba na to klávesnicu alebo reštart počítača.</translation>
    </message>
    <message>
        <source>Exit the game</source>
        <translation>Ukončiť program</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
</context>
<context>
    <name>CountChapterPanel</name>
    <message>
        <source>Choose with the right arrow.</source>
        <translation>Vyberte šípkou doprava.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Ďalšia kapitola</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Vyskúšať</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Ďalej</translation>
    </message>
    <message>
        <source>Go on (%1 of %2)</source>
        <translation>Ďalej (%1 z&#xa0;%2)</translation>
    </message>
    <message>
        <source>What would counting really earn?</source>
        <translation>Čo by počítanie naozaj zarobilo?</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Otázka %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Ešte raz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Späť</translation>
    </message>
</context>
<context>
    <name>CountCheckPanel</name>
    <message>
        <source>Running count?</source>
        <translation>Priebežný stav?</translation>
    </message>
    <message>
        <source>Type it, or use the left and right arrows, and press Enter.</source>
        <translation>Napíšte ho alebo použite šípky vľavo a&#xa0;vpravo a&#xa0;stlačte Enter.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Hrať ďalej</translation>
    </message>
    <message>
        <source>I have lost it</source>
        <translation>Neviem</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpovedať</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>O&#xa0;jeden menej</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>O&#xa0;jeden viac</translation>
    </message>
    <message>
        <source>Count every card that you have seen since the shuffle.</source>
        <translation>Započítajte každú kartu, ktorú ste od miešania videli.</translation>
    </message>
    <message>
        <source>Right, it is %1.</source>
        <translation>Správne, je to %1.</translation>
    </message>
    <message>
        <source>It is %1. Go on from there.</source>
        <translation>Je to %1. Počítajte ďalej od tohto čísla.</translation>
    </message>
    <message>
        <source>You said %1.</source>
        <translation>Povedali ste %1.</translation>
    </message>
    <message>
        <source>Decks unseen: %1. That makes a true count of %2.</source>
        <translation>Zvyšné balíčky: %1. Skutočný stav je teda %2.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Je to %1.</translation>
    </message>
    <message>
        <source>After the shuffle, begin again from 0.</source>
        <translation>Po zamiešaní začnite znova od nuly.</translation>
    </message>
</context>
<context>
    <name>CountPlate</name>
    <message>
        <source>What is the count?</source>
        <translation>Aký je stav?</translation>
    </message>
    <message>
        <source>Report on this shoe</source>
        <translation>Rozbor zásobníka</translation>
    </message>
    <message>
        <source>Peek at the count</source>
        <translation>Nazrieť na stav</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Počítanie</translation>
    </message>
    <message>
        <source>TC %1</source>
        <comment>true count</comment>
        <translation>TC %1</translation>
    </message>
    <message>
        <source>Running %1 · True %2</source>
        <translation>Priebežný %1 · TC %2</translation>
    </message>
    <message>
        <source>New shoe</source>
        <translation>Nový zásobník</translation>
    </message>
    <message>
        <source>Your ramp calls for %1.</source>
        <translation>Podľa stupnice máte vsadiť %1.</translation>
    </message>
    <message>
        <source>%1 · Next %2</source>
        <translation>%1 · Vsaďte %2</translation>
    </message>
    <message>
        <source>Press to stake that</source>
        <translation>Stlačením toľko vsadíte</translation>
    </message>
    <message>
        <source>Running count %1, true count %2.</source>
        <translation>Priebežný stav %1, skutočný stav %2.</translation>
    </message>
    <message>
        <source>%1 Press O.</source>
        <translation>%1 Stlačte O.</translation>
    </message>
</context>
<context>
    <name>CountSlide</name>
    <message>
        <source>Working out this table…</source>
        <translation>Tento stôl sa prepočítava…</translation>
    </message>
    <message>
        <source>How fast shall the cards come?</source>
        <translation>Ako rýchlo majú karty chodiť?</translation>
    </message>
    <message>
        <source>When I say</source>
        <translation>Na môj pokyn</translation>
    </message>
    <message>
        <source>Steadily</source>
        <translation>Pokojne</translation>
    </message>
    <message>
        <source>Quickly</source>
        <translation>Rýchlo</translation>
    </message>
</context>
<context>
    <name>CountSlideWords</name>
    <message>
        <source>Counting cards</source>
        <translation>Počítanie kariet</translation>
    </message>
    <message>
        <source>High cards help you</source>
        <translation>Vysoké karty vám prajú</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>Priebežný stav</translation>
    </message>
    <message>
        <source>Reading the tray</source>
        <translation>Odhad z&#xa0;odkladača</translation>
    </message>
    <message>
        <source>The true count</source>
        <translation>Skutočný stav</translation>
    </message>
    <message>
        <source>How much to stake</source>
        <translation>Koľko vsadiť</translation>
    </message>
    <message>
        <source>Moves that change</source>
        <translation>Ťahy, ktoré sa menia</translation>
    </message>
    <message>
        <source>Why should cards that have gone matter?</source>
        <translation>Prečo záleží na kartách, ktoré už vyšli?</translation>
    </message>
    <message>
        <source>How can one number follow a whole shoe?</source>
        <translation>Ako ustrážiť celý zásobník jediným číslom?</translation>
    </message>
    <message>
        <source>How much is still to come?</source>
        <translation>Koľko kariet ešte príde?</translation>
    </message>
    <message>
        <source>When does a high count really mean something?</source>
        <translation>Kedy vysoký stav naozaj niečo znamená?</translation>
    </message>
    <message>
        <source>Where does a counter’s gain come from?</source>
        <translation>Odkiaľ sa berie zisk z&#xa0;počítania?</translation>
    </message>
    <message>
        <source>When is insurance right after all?</source>
        <translation>Kedy je poistenie predsa len správne?</translation>
    </message>
    <message>
        <source>The more small cards have gone, the better the shoe is for you.</source>
        <translation>Čím viac nízkych kariet vyšlo, tým je pre vás zásobník lepší.</translation>
    </message>
    <message>
        <source>Add one for a 2 to 6, and take one away for a ten or an ace.</source>
        <translation>Za dvojku až šestku jednu pripočítajte, za desiatku či eso jednu odpočítajte.</translation>
    </message>
    <message>
        <source>What is missing from the tray is still to come.</source>
        <translation>Čo chýba v&#xa0;odkladači, to ešte príde.</translation>
    </message>
    <message>
        <source>Share the running count among the decks left, and round down.</source>
        <translation>Priebežný stav vydeľte počtom zvyšných balíčkov a&#xa0;zaokrúhlite nadol.</translation>
    </message>
    <message>
        <source>Stake by the true count, and never by how the last round went.</source>
        <translation>Vsádzajte podľa skutočného stavu, nikdy podľa toho, ako dopadla posledná hra.</translation>
    </message>
    <message>
        <source>At many tables the dealer does not shuffle after each round. Played cards wait in a tray, and cannot come again. So if many small cards have gone, what is left in the shoe is rich in high ones: tens and aces.</source>
        <translation>Pri mnohých stoloch krupiér nemieša po každej hre. Odohrané karty čakajú v&#xa0;odkladači a&#xa0;znova prísť nemôžu. Keď teda vyšlo veľa nízkych kariet, v&#xa0;zásobníku zostáva viac vysokých: desiatok a&#xa0;es.</translation>
    </message>
    <message>
        <source>Tens and aces make blackjacks. You and the dealer both get more of them, but that is no even trade. Yours pays extra, and the dealer’s takes only your stake.</source>
        <translation>Z&#xa0;desiatok a&#xa0;es vznikajú blackjacky. Pribudnú vám aj krupiérovi, no vy na tom zarobíte. Za svoj dostanete niečo navyše, kým ten jeho vám vezme len vklad.</translation>
    </message>
    <message>
        <source>A ten busts a poor total like 15. You may stand on it, but the dealer must draw. So with many tens left, the dealer’s weak cards bust more often. Your doubles also get their ten more often.</source>
        <translation>Slabý súčet ako 15 sa s&#xa0;desiatkou dostane nad 21. Vy s&#xa0;ním smiete stáť, no krupiér musí ťahať. Keď zostáva veľa desiatok, krupiér preto so slabou kartou častejšie prekročí 21. A&#xa0;vám častejšie príde desiatka po zdvojnásobení.</translation>
    </message>
    <message>
        <source>Counting is just noticing when the shoe has turned your way. That happens now and then, the gain is small, and luck hides it for many thousands of rounds. Learn it as a skill, and not as a way to make money.</source>
        <translation>Počítať znamená všimnúť si, kedy sa zásobník obrátil vo váš prospech. Stáva sa to len občas, zisk je malý a&#xa0;náhoda ho zakrýva mnoho tisíc hier. Berte to ako zručnosť, nie ako spôsob zárobku.</translation>
    </message>
    <message>
        <source>Your table is shuffled after every round, so counting gains nothing here. You can still learn it, and try it at the Vegas or Bratislava table. Even there the gain is small, so learn it as a skill, and not as a way to make money.</source>
        <translation>Pri vašom stole sa mieša po každej hre, takže počítaním tu nič nezískate. Naučiť sa ho však môžete a&#xa0;vyskúšať ho pri stoloch Vegas a&#xa0;Bratislava. Aj tam je zisk malý, preto ho berte ako zručnosť, nie ako spôsob zárobku.</translation>
    </message>
    <message>
        <source>Why does that matter? With many decks to come, a few spare tens are lost among them, like a spoon of sugar in a bucket. In the last deck, they sweeten every hand.</source>
        <translation>Prečo na tom záleží? Keď zostáva veľa balíčkov, zopár vysokých kariet navyše sa v&#xa0;nich stratí ako lyžička cukru vo vedre. V&#xa0;poslednom balíčku však osladia každú hru.</translation>
    </message>
    <message>
        <source>You cannot see how much is left in the shoe. But the tray shows the played cards, with a notch for each deck, and what is missing from it is still to come. The nearest half deck is close enough.</source>
        <translation>Koľko kariet zostáva v&#xa0;zásobníku, nevidíte. Odkladač však ukazuje tie odohrané a&#xa0;pre každý balíček má zárez. Čo v&#xa0;ňom chýba, to ešte príde. Stačí odhad na pol balíčka.</translation>
    </message>
    <message>
        <source>Call your smallest stake one unit. Most of the time the house has the edge, so stake just that. As the true count rises, the edge moves your way, so stake more. Most of a counter’s gain comes from this.</source>
        <translation>Svoj najmenší vklad berte ako jednu jednotku. Väčšinu času má výhodu kasíno, preto vsádzajte len ju. Ako skutočný stav stúpa, výhoda sa presúva k&#xa0;vám, preto vsádzajte viac. Odtiaľ pochádza väčšina zisku z&#xa0;počítania.</translation>
    </message>
    <message>
        <source>These stakes assume that blackjack pays 3:2. Your table pays only 6:5, which takes away more than counting usually gains. And anywhere, big stakes make big swings, so never raise one to win back a loss.</source>
        <translation>Tieto vklady predpokladajú, že blackjack vypláca 3:2. Váš stôl vypláca len 6:5, a&#xa0;to berie viac, než počítanie zvyčajne prinesie. A&#xa0;všade platí, že veľké vklady znamenajú veľké výkyvy, preto nimi nikdy nedoháňajte prehru.</translation>
    </message>
    <message>
        <source>Most indices hardly ever matter. With your table’s rules these are worth most, so begin with them. Your reviews will bring them back, and add the next ones a few at a time.</source>
        <translation>Na väčšine indexov takmer nezáleží. Pri pravidlách vášho stola majú najväčšiu cenu tieto, preto začnite nimi. V&#xa0;opakovaní sa vám budú vracať a&#xa0;postupne pribudnú ďalšie.</translation>
    </message>
    <message>
        <source>Decks played: %1</source>
        <translation>Odohrané balíčky: %1</translation>
    </message>
    <message>
        <source>You cannot see what is left, but you do see what goes. Each small card that goes leaves the shoe a little better for you, and each high card a little worse.</source>
        <translation>Čo zostáva, nevidíte, ale vidíte, čo vychádza. Každá nízka karta, ktorá vyjde, vám zásobník trochu zlepší a&#xa0;každá vysoká trochu zhorší.</translation>
    </message>
    <message>
        <source>You need not remember any cards, only one number: the running count. It goes up when a small card goes, because that is good for you, and down when a high one does. This way of counting is called Hi-Lo.</source>
        <translation>Karty si pamätať nemusíte, stačí jedno číslo: priebežný stav. Stúpne, keď vyjde nízka karta, lebo to je pre vás dobré, a&#xa0;klesne, keď vyjde vysoká. Tomuto počítaniu sa hovorí Hi-Lo.</translation>
    </message>
    <message>
        <source>Take the cards in twos. A high card and a small one cancel out, so you can skip both. That leaves very little to add up.</source>
        <translation>Berte karty po dvoch. Vysoká a&#xa0;nízka sa navzájom vyrušia, takže obe môžete preskočiť. Na sčítanie toho potom veľa nezostane.</translation>
    </message>
    <message>
        <source>Count every card that you see, the dealer’s too. Carry the count on from round to round, because those cards stay gone. Only a shuffle brings them back, and then you start again from 0.</source>
        <translation>Počítajte každú kartu, ktorú uvidíte, aj krupiérove. Stav si prenášajte z&#xa0;hry do hry, lebo tie karty sú stále preč. Vráti ich až miešanie, a&#xa0;vtedy začnete znova od nuly.</translation>
    </message>
    <message>
        <source>A running count of +5 means that five more high cards are left than small ones. Share them out among the decks that are left. What each deck gets is the true count, and that says how good the next hand will be.</source>
        <translation>Priebežný stav +5 znamená, že vysokých kariet zostáva o&#xa0;päť viac než nízkych. Rozpočítajte ich na zvyšné balíčky. Čo pripadne na jeden, je skutočný stav, a&#xa0;ten hovorí, aká dobrá bude ďalšia hra.</translation>
    </message>
    <message>
        <source>When it does not share out evenly, go down to the whole number below. That way you never think the shoe better than it is. So even a little under 0 counts as −1.</source>
        <translation>Keď to nevyjde presne, vezmite najbližšie nižšie celé číslo. Tak si nikdy nebudete myslieť, že je zásobník lepší, než je. Aj kúsok pod nulou sa preto počíta ako −1.</translation>
    </message>
    <message>
        <source>A high count is no promise. You still lose more rounds than you win, and gain only through blackjacks, doubles and splits. Big stakes make big swings, so follow the count, and never raise a stake to win back a loss.</source>
        <translation>Vysoký stav nič nesľubuje. Aj vtedy prehráte viac hier, než vyhráte, a&#xa0;získavate len vďaka blackjackom, zdvojnásobeniam a&#xa0;rozdeleniam. Veľké vklady znamenajú veľké výkyvy, preto sa riaďte stavom a&#xa0;nikdy nezvyšujte vklad, aby ste dohnali prehru.</translation>
    </message>
    <message>
        <source>Insurance is a bet that the dealer’s second card is a ten. It usually loses, because tens are too few. But the count tells you when they are plentiful, and then it pays.</source>
        <translation>Poistenie je stávka na to, že druhá krupiérova karta je desiatka. Zvyčajne sa neoplatí, lebo desiatok je málo. Stav vám však prezradí, kedy ich je dosť, a&#xa0;vtedy sa oplatí.</translation>
    </message>
    <message>
        <source>The chart is made for a fresh shoe. Where two moves are close, a few tens more or fewer tip the choice. The true count at which a move changes is called its index.</source>
        <translation>Tabuľka je zostavená pre plný zásobník. Kde sú dva ťahy takmer rovnako dobré, rozhodne zopár vysokých kariet navyše či menej. Skutočnému stavu, pri ktorom sa ťah mení, sa hovorí index.</translation>
    </message>
    <message>
        <source>The dealer’s takes €10</source>
        <translation>Krupiérov vás stojí 10&#xa0;€</translation>
    </message>
    <message>
        <source>Yours wins €12</source>
        <translation>Váš vyhrá 12&#xa0;€</translation>
    </message>
    <message>
        <source>Yours wins €15</source>
        <translation>Váš vyhrá 15&#xa0;€</translation>
    </message>
    <message>
        <source>The dealer must draw</source>
        <translation>Krupiér musí ťahať</translation>
    </message>
    <message>
        <source>You may stand</source>
        <translation>Vy smiete stáť</translation>
    </message>
    <message>
        <source>The next adds +2: now +3</source>
        <translation>Ďalšia pridá +2: spolu +3</translation>
    </message>
    <message>
        <source>One round: +1</source>
        <translation>Jedna hra: +1</translation>
    </message>
    <message>
        <source>Small: good to see go</source>
        <translation>Nízke: dobre, že sú preč</translation>
    </message>
    <message>
        <source>High: a pity to see go</source>
        <translation>Vysoké: tých je škoda</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Nič nemenia</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>každá %1</translation>
    </message>
    <message>
        <source>Many rounds later</source>
        <translation>O&#xa0;mnoho hier neskôr</translation>
    </message>
    <message>
        <source>Soon after a shuffle</source>
        <translation>Krátko po miešaní</translation>
    </message>
</context>
<context>
    <name>CountWords</name>
    <message>
        <source>Decks left: %1</source>
        <translation>Zostáva balíčkov: %1</translation>
    </message>
    <message>
        <source>Running count %1</source>
        <translation>Priebežný stav %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Skutočný stav %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>ťahajte</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>stojte</translation>
    </message>
    <message>
        <source>double</source>
        <translation>zdvojnásobte</translation>
    </message>
    <message>
        <source>split</source>
        <translation>rozdeľte</translation>
    </message>
    <message>
        <source>surrender</source>
        <translation>sa vzdajte</translation>
    </message>
    <message>
        <source>say yes</source>
        <translation>ho prijmite</translation>
    </message>
    <message>
        <source>say no</source>
        <translation>ho odmietnite</translation>
    </message>
    <message>
        <source>%1 from %2 up, else %3</source>
        <translation>od %2 %1, inak %3</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>%1, in 3+ cards</source>
        <translation>%1, z&#xa0;3 a&#xa0;viac kariet</translation>
    </message>
    <message>
        <source>That starts at a true count of %1, just what you have.</source>
        <translation>Platí to od skutočného stavu %1, a&#xa0;presne ten máte.</translation>
    </message>
    <message>
        <source>That starts at a true count of %1, and you have %2.</source>
        <translation>Platí to od skutočného stavu %1 a&#xa0;vy máte %2.</translation>
    </message>
    <message>
        <source>That takes a true count of %1, and you have %2.</source>
        <translation>Treba na to skutočný stav %1 a&#xa0;vy máte %2.</translation>
    </message>
    <message>
        <source>There are extra ones, but it takes a true count of %1, and you have %2.</source>
        <translation>Je ich síce viac než zvyčajne, no treba skutočný stav %1 a&#xa0;vy máte %2.</translation>
    </message>
    <message>
        <source>So many tens are left that the dealer has blackjack often enough for insurance to pay.</source>
        <translation>Zostáva toľko desiatok, že krupiér má blackjack dosť často, aby sa poistenie oplatilo.</translation>
    </message>
    <message>
        <source>Enough tens are left to bust the dealer often, so a second stake pays.</source>
        <translation>Zostáva dosť desiatok na to, aby krupiér často prekročil 21, takže druhý vklad sa oplatí.</translation>
    </message>
    <message>
        <source>Enough tens are left that your one card is likely to be a good one.</source>
        <translation>Zostáva dosť desiatok na to, aby ste sa mohli spoľahnúť na jedinú kartu.</translation>
    </message>
    <message>
        <source>Enough tens are left that both halves are likely to become good hands.</source>
        <translation>Zostáva dosť desiatok na to, aby z&#xa0;oboch polovíc mohol byť dobrý súčet.</translation>
    </message>
    <message>
        <source>Enough tens are left that you would too often bust, or be beaten.</source>
        <translation>Zostáva toľko desiatok, že by ste pričasto prekročili 21 alebo prehrali s&#xa0;krupiérom.</translation>
    </message>
    <message>
        <source>Enough tens are left that a card would too seldom improve your hand.</source>
        <translation>Zostáva toľko desiatok, že by vám ďalšia karta pomohla príliš zriedka.</translation>
    </message>
    <message>
        <source>Enough tens are left that a card would too often bust you.</source>
        <translation>Zostáva toľko desiatok, že s&#xa0;ďalšou kartou by ste pričasto prekročili 21.</translation>
    </message>
    <message>
        <source>Insurance pays only with enough tens left to give the dealer blackjack often.</source>
        <translation>Poistenie sa oplatí, len keď zostáva toľko desiatok, že má krupiér blackjack často.</translation>
    </message>
    <message>
        <source>Doubling this pays only with enough tens left to bust the dealer often.</source>
        <translation>Zdvojnásobiť sa tu oplatí, len keď zostáva toľko desiatok, že krupiér často prekročí 21.</translation>
    </message>
    <message>
        <source>Doubling this pays only with enough tens left to make your one card a good one.</source>
        <translation>Zdvojnásobiť sa tu oplatí, len keď zostáva toľko desiatok, že sa na jedinú kartu dá spoľahnúť.</translation>
    </message>
    <message>
        <source>Splitting this pays only with enough tens left to make good hands of both halves.</source>
        <translation>Rozdeliť sa tu oplatí, len keď zostáva dosť desiatok pre obe polovice.</translation>
    </message>
    <message>
        <source>Giving this up pays only with enough tens left to make it hopeless.</source>
        <translation>Vzdať sa je tu dobré, len keď zostáva toľko desiatok, že nemáte takmer žiadnu nádej.</translation>
    </message>
    <message>
        <source>Standing on this pays only with enough tens left to make a card too risky.</source>
        <translation>Stáť sa tu oplatí, len keď zostáva toľko desiatok, že ďalšia karta je priveľké riziko.</translation>
    </message>
    <message>
        <source>The two moves are close, and the share of tens that is left decides between them.</source>
        <translation>Oba ťahy sú takmer rovnako dobré a&#xa0;rozhoduje medzi nimi to, koľko zostáva desiatok.</translation>
    </message>
</context>
<context>
    <name>CountingPanel</name>
    <message>
        <source>True count 0 or less</source>
        <translation>Skutočný stav 0 a&#xa0;menej</translation>
    </message>
    <message>
        <source>Any true count</source>
        <translation>Každý skutočný stav</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Skutočný stav %1</translation>
    </message>
    <message>
        <source>True count %1 or more</source>
        <translation>Skutočný stav %1 a&#xa0;viac</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Počítanie kariet</translation>
    </message>
    <message>
        <source>What would this earn?</source>
        <translation>Čo by to vynieslo?</translation>
    </message>
    <message>
        <source>I am counting</source>
        <translation>Počítam karty</translation>
    </message>
    <message>
        <source>This table is shuffled for every round, so there is nothing to count. Bratislava and Vegas have a shoe that lasts.</source>
        <translation>Pri tomto stole sa mieša pred každou hrou, takže niet čo počítať. Pri stoloch Bratislava a&#xa0;Vegas zásobník vydrží.</translation>
    </message>
    <message>
        <source>Your moves are judged by Hi-Lo and this table’s indices, and your stakes by your ramp. Each shoe ends with a report.</source>
        <translation>Ťahy sa hodnotia podľa Hi-Lo a&#xa0;indexov tohto stola, vklady podľa vašej stupnice. Po každom zásobníku dostanete rozbor.</translation>
    </message>
    <message>
        <source>Your moves are judged by the chart. Switch this on to be judged by the Hi-Lo count instead.</source>
        <translation>Ťahy sa hodnotia podľa tabuľky. Po zapnutí sa budú hodnotiť podľa počítania Hi-Lo.</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Vybrať stôl</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Ukazovať</translation>
    </message>
    <message>
        <source>Let me peek</source>
        <translation>Len nazrieť</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Skúšať ma</translation>
    </message>
    <message>
        <source>2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1. For the true count (TC), take the decks unseen to the nearest half, divide the sum by that, and round down: −0.2 is −1.</source>
        <translation>Karty 2 až 6 sú za +1, 7 až 9 za 0, desiatky a&#xa0;esá za −1. Pre skutočný stav (TC) zaokrúhlite zvyšné balíčky na najbližšiu polovicu, súčet nimi vydeľte a&#xa0;výsledok zaokrúhlite nadol: z&#xa0;−0,2 je −1.</translation>
    </message>
    <message>
        <source>A ramp says what to stake at each true count, on all spots together. While the count is shown, a tap on it lays that stake.</source>
        <translation>Stupnica určuje, koľko pri ktorom skutočnom stave vsadiť, na všetky miesta spolu. Keď je stav zobrazený, ťuknutím naň toľko vsadíte.</translation>
    </message>
    <message>
        <source>Report on the last shoe</source>
        <translation>Rozbor posledného zásobníka</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <translation>Stupnica vkladov</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Jedna jednotka</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n jednotka</numerusform>
            <numerusform>%n jednotky</numerusform>
            <numerusform>%n jednotiek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataSettings</name>
    <message>
        <source>Where the data is</source>
        <translation>Kde sú údaje</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Otvoriť priečinok</translation>
    </message>
</context>
<context>
    <name>DayMetersPanel</name>
    <message>
        <source>Meters by day</source>
        <translation>Počítadlá po dňoch</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Predchádzajúci mesiac</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Počíta sa…</translation>
    </message>
    <message>
        <source>Nobody has played yet</source>
        <translation>Zatiaľ nikto nehral</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nasledujúci mesiac</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Deň</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Návštevy</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Vsadené</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Vyplatené</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Spolu</translation>
    </message>
    <message>
        <source>ddd d</source>
        <comment>weekday and day of the month</comment>
        <translation>ddd d.</translation>
    </message>
</context>
<context>
    <name>DemoHand</name>
    <message>
        <source>Player</source>
        <translation>Hráč</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Ukážka</translation>
    </message>
</context>
<context>
    <name>DeviceTest</name>
    <message>
        <source>Every tile you touch should light.</source>
        <translation>Každé políčko, ktorého sa dotknete, sa má rozsvietiť.</translation>
    </message>
    <message>
        <source>Play a sound and the voice</source>
        <translation>Prehrať zvuk a&#xa0;hlas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavrieť</translation>
    </message>
</context>
<context>
    <name>DigitPrompt</name>
    <message>
        <source>Erase</source>
        <translation>Zmazať</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Desatinná čiarka</translation>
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
        <translation>Návratnosť %1.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložiť</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hrať tu</translation>
    </message>
    <message>
        <source>Returns %1 from a full shoe.</source>
        <translation>Z plného zásobníka vracia %1.</translation>
    </message>
</context>
<context>
    <name>DraftLooks</name>
    <message>
        <source>New table</source>
        <translation>Nový stôl</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Premenovať</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Pomenovať</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovať</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odstrániť</translation>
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
        <translation>Nastavte terminál</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Turn the picture clockwise</source>
        <translation>Otočenie obrazu doprava</translation>
    </message>
    <message>
        <source>Operator’s PIN</source>
        <translation>PIN obsluhy</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmeniť</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Zvoliť</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Časové pásmo</translation>
    </message>
    <message>
        <source>The clock seems wrong</source>
        <translation>Čas zrejme nie je správny</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Dátum a&#xa0;čas</translation>
    </message>
    <message>
        <source>Sound comes from</source>
        <translation>Výstup zvuku</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Kalibrovať dotyk</translation>
    </message>
    <message>
        <source>Load from a USB stick</source>
        <translation>Načítať z&#xa0;USB kľúča</translation>
    </message>
    <message>
        <source>Open to visitors</source>
        <translation>Otvoriť návštevníkom</translation>
    </message>
    <message>
        <source>Choose a PIN first</source>
        <translation>Najprv si zvoľte PIN</translation>
    </message>
    <message>
        <source>Screen, sound, clock, PIN</source>
        <translation>Obrazovka, zvuk, čas, PIN</translation>
    </message>
    <message>
        <source>The other settings are in the operator’s menu. After the set-up, hold a finger in the top right corner for three seconds and enter the PIN.</source>
        <translation>Ostatné nastavenia sú v&#xa0;ponuke obsluhy. Neskôr ju otvoríte tak, že tri sekundy podržíte prst v&#xa0;pravom hornom rohu a&#xa0;zadáte PIN.</translation>
    </message>
    <message>
        <source>Terminal’s name</source>
        <translation>Názov terminálu</translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message>
        <source>Started</source>
        <translation>Spustenie</translation>
    </message>
    <message>
        <source>The last run did not end well: a crash, a hang or a power cut</source>
        <translation>Posledný beh sa neskončil riadne: pád, zamrznutie alebo výpadok prúdu</translation>
    </message>
    <message>
        <source>Monitor lost</source>
        <translation>Monitor sa odpojil</translation>
    </message>
    <message>
        <source>Terminal closed</source>
        <translation>Terminál zatvorený</translation>
    </message>
    <message>
        <source>Terminal opened</source>
        <translation>Terminál otvorený</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reštartovať</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Vypnúť</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Porucha</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Nesprávny PIN</translation>
    </message>
    <message>
        <source>Menu opened</source>
        <translation>Otvorenie ponuky</translation>
    </message>
    <message>
        <source>Journal checked</source>
        <translation>Kontrola denníka</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Obnovenie zálohy</translation>
    </message>
    <message>
        <source>New journal</source>
        <translation>Nový denník</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ukončenie</translation>
    </message>
    <message>
        <source>Set-up finished</source>
        <translation>Prvé nastavenie dokončené</translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation>Zmena nastavenia</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Nový PIN</translation>
    </message>
    <message>
        <source>The clock seems wrong</source>
        <translation>Čas zrejme nie je správny</translation>
    </message>
    <message>
        <source>Clock set</source>
        <translation>Hodiny nastavené</translation>
    </message>
    <message>
        <source>Touch calibrated</source>
        <translation>Dotyk skalibrovaný</translation>
    </message>
    <message>
        <source>Saved to a stick</source>
        <translation>Uložené na USB kľúč</translation>
    </message>
    <message>
        <source>Loaded from a stick</source>
        <translation>Načítané z&#xa0;USB kľúča</translation>
    </message>
    <message>
        <source>A task failed</source>
        <translation>Úloha zlyhala</translation>
    </message>
    <message>
        <source>Update installed</source>
        <translation>Aktualizácia nainštalovaná</translation>
    </message>
    <message>
        <source>The update did not start, so the earlier version runs</source>
        <translation>Aktualizácia sa nespustila, beží predošlá verzia</translation>
    </message>
</context>
<context>
    <name>ExplanationPanel</name>
    <message>
        <source>In figures</source>
        <translation>V&#xa0;číslach</translation>
    </message>
    <message>
        <source>Chips won or lost over 100 such hands, staking one chip on each.</source>
        <translation>Koľko žetónov vyhráte či prehráte za 100 takýchto hier s&#xa0;vkladom jeden žetón.</translation>
    </message>
    <message>
        <source>These figures are for the insurance bet alone.</source>
        <translation>Tieto čísla platia len pre samotné poistenie.</translation>
    </message>
    <message>
        <source>A split’s chances are an estimate, for its boxes together.</source>
        <translation>Šance po rozdelení sú odhad pre všetky boxy spolu.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>PURSE</source>
        <translation>MEŠEC</translation>
    </message>
    <message>
        <source>CHIPS</source>
        <translation>ŽETÓNY</translation>
    </message>
    <message>
        <source>Type a stake</source>
        <translation>Zadať vklad</translation>
    </message>
    <message>
        <source>STAKE</source>
        <translation>VKLAD</translation>
    </message>
    <message>
        <source>WIN</source>
        <translation>VÝHRA</translation>
    </message>
    <message>
        <source>ROUND</source>
        <translation>KOLO</translation>
    </message>
</context>
<context>
    <name>FinisherRow</name>
    <message>
        <source>Put your initials on the board</source>
        <translation>Zapísať sa do rebríčka</translation>
    </message>
    <message>
        <source>See the costliest choice</source>
        <translation>Pozrieť najdrahšiu chybu</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>€%1</source>
        <translation>%1&#xa0;€</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousand</comment>
        <translation>%1 tis.</translation>
    </message>
    <message>
        <source>%1m</source>
        <comment>million</comment>
        <translation>%1 mil.</translation>
    </message>
    <message>
        <source>%1bn</source>
        <comment>billion</comment>
        <translation>%1 mld.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. M. yyyy, H:mm</translation>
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
        <translation>Tvrdý súčet</translation>
    </message>
    <message>
        <source>Soft total</source>
        <translation>Mäkký súčet</translation>
    </message>
    <message>
        <source>Box, or hand</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Open card and hidden card</source>
        <translation>Odkrytá a&#xa0;zakrytá karta</translation>
    </message>
    <message>
        <source>The dealer’s face-up card is the upcard in a casino, and the face-down one is the hole card.</source>
        <translation>Krupiérovej odkrytej karte sa v&#xa0;kasíne hovorí „upcard“, zakrytej „hole card“.</translation>
    </message>
    <message>
        <source>Weak card and strong card</source>
        <translation>Slabá a&#xa0;silná karta</translation>
    </message>
    <message>
        <source>With an open 2 to 6 the dealer busts often, so those are weak. With 7 to ace the dealer usually reaches 17 to 21, so those are strong.</source>
        <translation>S&#xa0;odkrytou dvojkou až šestkou krupiér často prekročí 21, preto sú to slabé karty. So sedmičkou až esom väčšinou skončí na 17 až 21, preto sú silné.</translation>
    </message>
    <message>
        <source>Hit and stand</source>
        <translation>Ďalšia karta a&#xa0;Stačí</translation>
    </message>
    <message>
        <source>To hit is to take another card. To stand is to keep what you have.</source>
        <translation>Ťahať znamená vziať si ďalšiu kartu. Stáť znamená ponechať si, čo máte.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Zdvojnásobenie</translation>
    </message>
    <message>
        <source>You put up a second stake, and get exactly one more card.</source>
        <translation>Pridáte druhý vklad a&#xa0;dostanete práve jednu ďalšiu kartu.</translation>
    </message>
    <message>
        <source>Pair and split</source>
        <translation>Pár a&#xa0;rozdelenie</translation>
    </message>
    <message>
        <source>A pair is two cards of the same value. For a second stake, you can split it into two boxes.</source>
        <translation>Pár sú dve karty rovnakej hodnoty. Za druhý vklad ho môžete rozdeliť na dva boxy.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Výplata 1:1 pri blackjacku</translation>
    </message>
    <message>
        <source>“avg” on a button</source>
        <translation>Ø, priemer na tlačidle</translation>
    </message>
    <message>
        <source>Your play money (in a casino, your bankroll); what you have put on this round (your bet); and what the round paid back, the stake included.</source>
        <translation>Vaše fiktívne peniaze (v&#xa0;kasíne „bankroll“); čo ste vložili do tejto hry (stávka); a&#xa0;čo vám hra vyplatila vrátane vkladu.</translation>
    </message>
    <message>
        <source>Pays 3:2</source>
        <translation>Vypláca 3:2</translation>
    </message>
    <message>
        <source>You win 3 for every 2 staked, and get the stake back too. At 1:1 you win as much as you staked.</source>
        <translation>Za každé 2 vsadené vyhráte 3 a&#xa0;vráti sa vám aj vklad. Pri 1:1 vyhráte toľko, koľko ste vsadili.</translation>
    </message>
    <message>
        <source>Purse, stake and win</source>
        <translation>Mešec, vklad a&#xa0;výhra</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
    </message>
    <message>
        <source>What the table costs on average even with the best play. Staking more after a loss, or after a win, does not change it.</source>
        <translation>Koľko vás stôl v&#xa0;priemere stojí aj pri najlepšej hre. Zvyšovanie vkladu po prehre ani po výhre to nezmení.</translation>
    </message>
    <message>
        <source>Shoe, tray and cut card</source>
        <translation>Zásobník, odkladač a&#xa0;deliaca karta</translation>
    </message>
    <message>
        <source>Cards are dealt from the shoe. At some tables the played ones wait in the tray until the cut card comes out, and only then does the dealer shuffle.</source>
        <translation>Karty sa rozdávajú zo zásobníka. Pri niektorých stoloch čakajú odohrané v&#xa0;odkladači, kým nevyjde deliaca karta, a&#xa0;až potom krupiér mieša.</translation>
    </message>
    <message>
        <source>Running count, true count and index</source>
        <translation>Priebežný stav, skutočný stav a&#xa0;index</translation>
    </message>
    <message>
        <source>How many more small cards than high ones have gone; the same for each deck that is left; and the true count at which a move changes.</source>
        <translation>O&#xa0;koľko viac vyšlo nízkych kariet než vysokých; to isté na jeden zvyšný balíček; a&#xa0;skutočný stav, pri ktorom sa mení ťah.</translation>
    </message>
</context>
<context>
    <name>GlossaryPanel</name>
    <message>
        <source>Words</source>
        <translation>Pojmy</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>In play: %1.</source>
        <translation>Na rade: %1.</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>História hier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln hra</numerusform>
            <numerusform>%Ln hry</numerusform>
            <numerusform>%Ln hier</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to a round</source>
        <translation>Prejsť na hru</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportovať %1</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <comment>a filter</comment>
        <translation>Chyby</translation>
    </message>
    <message>
        <source>Only mistakes</source>
        <translation>Len chyby</translation>
    </message>
    <message>
        <source>Read with the down arrow</source>
        <translation>Čítajte šípkou nadol</translation>
    </message>
    <message>
        <source>Looking for mistakes…</source>
        <translation>Hľadajú sa chyby…</translation>
    </message>
    <message>
        <source>No round has a mistake.</source>
        <translation>V&#xa0;žiadnej hre nie je chyba.</translation>
    </message>
    <message>
        <source>Finished rounds appear here. Choose one to watch it again.</source>
        <translation>Tu sa objavia dohrané hry. Keď si niektorú vyberiete, prehrá sa znova.</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>STAKE</source>
        <translation>VKLAD</translation>
    </message>
    <message>
        <source>WIN</source>
        <translation>VÝHRA</translation>
    </message>
    <message>
        <source>PURSE</source>
        <translation>MEŠEC</translation>
    </message>
    <message>
        <source>You won %1.</source>
        <translation>Vyhrali ste %1.</translation>
    </message>
    <message>
        <source>You lost %1.</source>
        <translation>Prehrali ste %1.</translation>
    </message>
    <message>
        <source>You broke even.</source>
        <translation>Skončili ste na nule.</translation>
    </message>
    <message>
        <source>Even money: %1</source>
        <translation>Výplata 1:1 – %1</translation>
    </message>
    <message>
        <source>Insurance: %1</source>
        <translation>Poistenie: %1</translation>
    </message>
    <message>
        <source>Replay round %1</source>
        <translation>Pozrieť záznam hry %1</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation>%1, spolu %2</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Vaše karty</translation>
    </message>
    <message>
        <source>A close call: “%1” instead of “%2”</source>
        <translation>Tesná voľba: „%1“ namiesto „%2“</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Hra číslo %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Č. %1</translation>
    </message>
    <message>
        <source>against</source>
        <translation>proti</translation>
    </message>
    <message>
        <source>A mistake: “%1” instead of “%2”</source>
        <translation>Chyba: „%1“ namiesto „%2“</translation>
    </message>
</context>
<context>
    <name>HoursEntry</name>
    <message>
        <source>Every day</source>
        <translation>Každý deň</translation>
    </message>
    <message>
        <source>Those hours do not work. Use times from 00:00 to 24:00, with the earlier hours first.</source>
        <translation>Takéto hodiny sa nedajú použiť. Zadajte časy od 00:00 do 24:00, skoršie ako prvé.</translation>
    </message>
    <message>
        <source>That day is not in the calendar, or the last day comes before the first.</source>
        <translation>Taký deň v&#xa0;kalendári nie je, alebo je posledný deň pred prvým.</translation>
    </message>
    <message>
        <source>From and until, such as 08:00–22:00. Fill in the second half only if there is a break.</source>
        <translation>Od a&#xa0;do, napríklad 08:00–22:00. Druhú polovicu vyplňte, len ak máte prestávku.</translation>
    </message>
    <message>
        <source>Day and month, such as 24.12. For several days, add the last one too.</source>
        <translation>Deň a&#xa0;mesiac, napríklad 24.12. Ak ide o&#xa0;viac dní, pridajte aj posledný.</translation>
    </message>
    <message>
        <source>Day, month and year. For several days, add the last one too.</source>
        <translation>Deň, mesiac a&#xa0;rok. Ak ide o&#xa0;viac dní, pridajte aj posledný.</translation>
    </message>
    <message>
        <source>Closed all day</source>
        <translation>Celý deň zatvorené</translation>
    </message>
    <message>
        <source>Add a yearly date</source>
        <translation>Pridať každoročný dátum</translation>
    </message>
    <message>
        <source>Add a date</source>
        <translation>Pridať dátum</translation>
    </message>
    <message>
        <source>Open all day</source>
        <translation>Celý deň otvorené</translation>
    </message>
</context>
<context>
    <name>HoursPanel</name>
    <message>
        <source>Opening hours</source>
        <translation>Otváracie hodiny</translation>
    </message>
    <message>
        <source>Each week</source>
        <translation>Každý týždeň</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Celý deň</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Zatvorené</translation>
    </message>
    <message>
        <source>Set all days</source>
        <translation>Nastaviť všetky dni</translation>
    </message>
    <message>
        <source>Closed dates</source>
        <translation>Dni, keď je zatvorené</translation>
    </message>
    <message>
        <source>%1 every year</source>
        <translation>%1 každý rok</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Odstrániť %1</translation>
    </message>
    <message>
        <source>On these days the terminal does not open. Hours past midnight belong to the day before.</source>
        <translation>V&#xa0;tieto dni sa terminál neotvorí. Hodiny po polnoci patria k&#xa0;predošlému dňu.</translation>
    </message>
    <message>
        <source>Add a date</source>
        <translation>Pridať dátum</translation>
    </message>
    <message>
        <source>Add a yearly date</source>
        <translation>Pridať každoročný dátum</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Choose a chip</source>
        <translation>Vybrať žetón</translation>
    </message>
    <message>
        <source>Tap the spot</source>
        <translation>Ťuknúť na miesto vkladu</translation>
    </message>
    <message>
        <source>Stake it with Space</source>
        <translation>Vsadiť ho medzerníkom</translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation>Začať hru</translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation>Vziať kartu</translation>
    </message>
    <message>
        <source>Keep your cards</source>
        <translation>Nechať si karty</translation>
    </message>
    <message>
        <source>Twice the stake, one card</source>
        <translation>Dvojitý vklad, jedna karta</translation>
    </message>
    <message>
        <source>Make two hands</source>
        <translation>Hrať v&#xa0;dvoch boxoch</translation>
    </message>
    <message>
        <source>Give up, and keep half</source>
        <translation>Skončiť s polovicou vkladu</translation>
    </message>
</context>
<context>
    <name>IdeaWords</name>
    <message>
        <source>The dealer’s card</source>
        <translation>Krupiérova karta</translation>
    </message>
    <message>
        <source>A free card</source>
        <translation>Karta bez rizika</translation>
    </message>
    <message>
        <source>Enough is enough</source>
        <translation>Keď už stačí</translation>
    </message>
    <message>
        <source>Let the dealer take the risk</source>
        <translation>Nech riskuje krupiér</translation>
    </message>
    <message>
        <source>The odd twelve</source>
        <translation>Zradná dvanástka</translation>
    </message>
    <message>
        <source>Double when ahead</source>
        <translation>S&#xa0;prevahou zdvojnásobte</translation>
    </message>
    <message>
        <source>The ace is a safety net</source>
        <translation>Eso ako záchranná sieť</translation>
    </message>
    <message>
        <source>Doubling with an ace</source>
        <translation>Zdvojnásobenie s&#xa0;esom</translation>
    </message>
    <message>
        <source>Aces and eights</source>
        <translation>Esá a&#xa0;osmičky</translation>
    </message>
    <message>
        <source>Tens and fives</source>
        <translation>Desiatky a&#xa0;päťky</translation>
    </message>
    <message>
        <source>The other pairs</source>
        <translation>Ostatné páry</translation>
    </message>
    <message>
        <source>Half is better than nothing</source>
        <translation>Lepšia polovica než nič</translation>
    </message>
    <message>
        <source>Insurance is a side bet</source>
        <translation>Poistenie je ďalšia stávka</translation>
    </message>
    <message>
        <source>No second stake</source>
        <translation>Bez druhého vkladu</translation>
    </message>
    <message>
        <source>Look at the dealer’s card first: 2 to 6 is weak, and 7 to ace is strong.</source>
        <translation>Najprv sa pozrite na krupiérovu kartu: 2 až 6 je slabá, 7 až eso silná.</translation>
    </message>
    <message>
        <source>Never stand on 11 or less.</source>
        <translation>So súčtom 11 a&#xa0;menej nikdy nezostávajte stáť.</translation>
    </message>
    <message>
        <source>Against 2 to 6, stand on 13 or more. Against 4 to 6, stand on 12 too.</source>
        <translation>Proti 2 až 6 stojte už od 13. Proti 4 až 6 dokonca od 12.</translation>
    </message>
    <message>
        <source>Against 7 to ace, hit until you have 17.</source>
        <translation>Proti sedmičke až esu ťahajte, kým nemáte aspoň 17.</translation>
    </message>
    <message>
        <source>Hit 12 against a 2 or a 3.</source>
        <translation>So súčtom 12 proti dvojke a&#xa0;trojke ťahajte.</translation>
    </message>
    <message>
        <source>With an ace that counts 11, never stand below 18. Hit 18 too against a 9, ten or ace.</source>
        <translation>S&#xa0;esom za 11 nikdy nestojte pod 18. Proti deviatke, desiatke a&#xa0;esu ťahajte aj pri 18.</translation>
    </message>
    <message>
        <source>Always split aces and eights.</source>
        <translation>Esá a&#xa0;osmičky vždy rozdeľte.</translation>
    </message>
    <message>
        <source>Against a strong card</source>
        <translation>Proti silnej karte</translation>
    </message>
    <message>
        <source>Stand on hard 17 or more.</source>
        <translation>S&#xa0;tvrdým súčtom 17 a&#xa0;viac stojte.</translation>
    </message>
    <message>
        <source>Double soft 13 to 18 against a 5 or 6.</source>
        <translation>Mäkký súčet 13 až 18 zdvojnásobte proti päťke a&#xa0;šestke.</translation>
    </message>
    <message>
        <source>Split aces, except against an ace. Split eights, except against a ten or an ace.</source>
        <translation>Esá rozdeľte vždy, len nie proti esu. Osmičky tiež, len nie proti desiatke a&#xa0;esu.</translation>
    </message>
    <message>
        <source>Never split tens or fives.</source>
        <translation>Desiatky a&#xa0;päťky nikdy nerozdeľujte.</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. Keep 4s together.</source>
        <translation>Dvojky, trojky, šestky, sedmičky a&#xa0;deviatky rozdeľte proti slabej karte, teda 2 až 6. Štvorky nechajte spolu.</translation>
    </message>
    <message>
        <source>Give up hard 16 against a 9, ten or ace, and hard 15 against a ten.</source>
        <translation>Vzdajte sa s&#xa0;tvrdým súčtom 16 proti deviatke, desiatke a&#xa0;esu, s&#xa0;15 len proti desiatke.</translation>
    </message>
    <message>
        <source>Give up hard 16 against a 9 or ten, and hard 15 against a ten.</source>
        <translation>Vzdajte sa s&#xa0;tvrdým súčtom 16 proti deviatke a&#xa0;desiatke, s&#xa0;15 len proti desiatke.</translation>
    </message>
    <message>
        <source>Never insure, and never take even money.</source>
        <translation>Nikdy sa nepoisťujte a&#xa0;neberte ani výplatu 1:1 pri blackjacku.</translation>
    </message>
    <message>
        <source>Against a ten or an ace, neither double nor split. Only aces are still split against a ten.</source>
        <translation>Proti desiatke a&#xa0;esu nezdvojnásobujte ani nerozdeľujte. Iba esá rozdeľte aj proti desiatke.</translation>
    </message>
    <message>
        <source>Double 9 against 3 to 6.</source>
        <translation>Súčet 9 len proti 3 až 6.</translation>
    </message>
    <message>
        <source>Double 10 or 11 when it is more than the dealer’s card, counting an ace as 11.</source>
        <translation>Súčet 10 či 11 zdvojnásobte, keď je vyšší než krupiérova karta (eso je za 11).</translation>
    </message>
    <message>
        <source>Double 10 or 11 against 2 to 9.</source>
        <translation>Súčet 10 či 11 zdvojnásobte proti 2 až 9.</translation>
    </message>
    <message>
        <source>Pairs: always and never</source>
        <translation>Páry: vždy a&#xa0;nikdy</translation>
    </message>
    <message>
        <source>Why stand on 13 one moment, and hit 16 the next?</source>
        <translation>Prečo raz stáť už pri 13, a&#xa0;inokedy ťahať ešte pri 16?</translation>
    </message>
    <message>
        <source>When is one card worth twice the stake?</source>
        <translation>Kedy stojí jedna karta za dvojnásobný vklad?</translation>
    </message>
    <message>
        <source>Why split eights, but never tens?</source>
        <translation>Prečo rozdeliť osmičky, ale desiatky nikdy?</translation>
    </message>
    <message>
        <source>When are two hands better than one?</source>
        <translation>Kedy sú dva boxy lepšie než jeden?</translation>
    </message>
    <message>
        <source>Why would anyone hit 17?</source>
        <translation>Prečo by niekto ťahal pri 17?</translation>
    </message>
    <message>
        <source>Why raise the stake on a middling hand?</source>
        <translation>Prečo zvyšovať vklad s&#xa0;priemernými kartami?</translation>
    </message>
    <message>
        <source>When is it wise to give up?</source>
        <translation>Kedy je múdre vzdať sa?</translation>
    </message>
    <message>
        <source>What changes when the dealer has no hidden card?</source>
        <translation>Čo sa mení, keď krupiér nemá zakrytú kartu?</translation>
    </message>
    <message>
        <source>It sounds safe, so why say no?</source>
        <translation>Znie to bezpečne, tak prečo odmietnuť?</translation>
    </message>
    <message>
        <source>Why hit 12 against a weak card?</source>
        <translation>Prečo pri 12 ťahať aj proti slabej karte?</translation>
    </message>
    <message>
        <source>Playing by the count</source>
        <translation>Hra podľa stavu</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Still there?</source>
        <translation>Ste ešte tu?</translation>
    </message>
    <message numerus="yes">
        <source>The table will be reset in %n second(s).</source>
        <translation>
            <numerusform>Hra sa ukončí o %n sekundu.</numerusform>
            <numerusform>Hra sa ukončí o %n sekundy.</numerusform>
            <numerusform>Hra sa ukončí o %n sekúnd.</numerusform>
        </translation>
    </message>
    <message>
        <source>I am here</source>
        <translation>Som tu</translation>
    </message>
</context>
<context>
    <name>InfoPanel</name>
    <message>
        <source>Information</source>
        <translation>Informácie</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer without going over. Pictures count 10, an ace 1 or 11. A win pays 1:1. This is play money: nothing can be bought or won.</source>
        <translation>Priblížte sa k&#xa0;súčtu 21 viac než krupiér, ale neprekročte ho. Figúry majú hodnotu 10, eso 1 alebo 11. Výhra sa vypláca 1:1. Hrá sa s&#xa0;fiktívnymi peniazmi: nič sa nedá kúpiť ani vyhrať.</translation>
    </message>
    <message>
        <source>About and licences</source>
        <translation>O&#xa0;programe a&#xa0;licenciách</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Pojmy</translation>
    </message>
</context>
<context>
    <name>InitialsPanel</name>
    <message>
        <source>Your initials</source>
        <translation>Vaše iniciály</translation>
    </message>
    <message>
        <source>Only letters, please</source>
        <translation>Použite len písmená</translation>
    </message>
    <message>
        <source>Up to three letters. Everyone will see them.</source>
        <translation>Najviac tri písmená. Uvidí ich každý.</translation>
    </message>
</context>
<context>
    <name>InsuranceBet</name>
    <message>
        <source>Insurance %1.</source>
        <translation>Poistenie %1.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>New to blackjack?</source>
        <translation>Hráte prvý raz?</translation>
    </message>
    <message>
        <source>Take the three-minute lesson</source>
        <translation>Skúste trojminútovú lekciu</translation>
    </message>
    <message>
        <source>No lesson, thank you</source>
        <translation>Ďakujem, lekciu nechcem</translation>
    </message>
</context>
<context>
    <name>KeepPrompt</name>
    <message>
        <source>Keep the picture this way?</source>
        <translation>Ponechať obraz takto?</translation>
    </message>
    <message>
        <source>Keep the corrected touch?</source>
        <translation>Ponechať opravený dotyk?</translation>
    </message>
    <message numerus="yes">
        <source>If you do nothing, the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Ak nič neurobíte, zmena sa o&#xa0;%n sekundu vráti.</numerusform>
            <numerusform>Ak nič neurobíte, zmena sa o&#xa0;%n sekundy vráti.</numerusform>
            <numerusform>Ak nič neurobíte, zmena sa o&#xa0;%n sekúnd vráti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ponechať</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <translation>Vrátiť zmenu</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Choose a chip</source>
        <translation>Vybrať žetón</translation>
    </message>
    <message>
        <source>Place the chip / Type a stake</source>
        <translation>Položiť žetón / Zadať vklad</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Medzera</translation>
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
        <translation>A / N</translation>
    </message>
    <message>
        <source>The count, where the shoe lasts</source>
        <translation>Stav, ak zásobník vydrží</translation>
    </message>
    <message>
        <source>Tell a screen reader the table</source>
        <translation>Prečítať stôl čítačkou obrazovky</translation>
    </message>
    <message>
        <source>Information, settings, history, statistics, learn, tables</source>
        <translation>Informácie, nastavenia, história, štatistika, učenie, stoly</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <translation>Krokovať záznam</translation>
    </message>
    <message>
        <source>Left / Right</source>
        <translation>Vľavo / Vpravo</translation>
    </message>
    <message>
        <source>Larger / smaller text</source>
        <translation>Väčšie / menšie písmo</translation>
    </message>
    <message>
        <source>Ctrl + plus / minus</source>
        <translation>Ctrl + plus / mínus</translation>
    </message>
    <message>
        <source>Next control / Close</source>
        <translation>Ďalší prvok / Zavrieť</translation>
    </message>
    <message>
        <source>Tab / Esc</source>
        <translation>Tab / Esc</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Celá obrazovka</translation>
    </message>
    <message>
        <source>Hint / Why?</source>
        <translation>Rada / Prečo?</translation>
    </message>
    <message>
        <source>Choose one of three spots</source>
        <translation>Vybrať jedno z&#xa0;troch miest</translation>
    </message>
    <message>
        <source>Left / right arrow</source>
        <translation>Šípka doľava / doprava</translation>
    </message>
</context>
<context>
    <name>LastingShoe</name>
    <message>
        <source>Decks unseen: %1</source>
        <translation>Zvyšné balíčky: %1</translation>
    </message>
    <message>
        <source>The cut card is out. The dealer will shuffle before the next round.</source>
        <translation>Vyšla deliaca karta. Pred ďalšou hrou bude krupiér miešať.</translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message>
        <source>Be the first</source>
        <translation>Čaká na vás</translation>
    </message>
    <message>
        <source>The best matches</source>
        <translation>Najlepšie zápasy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dnes</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Tento týždeň</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Učenie</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabuľka</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Pojmy</translation>
    </message>
    <message numerus="yes">
        <source>Still counting %Ln round(s)…</source>
        <translation>
            <numerusform>Ešte sa počíta %Ln hra…</numerusform>
            <numerusform>Ešte sa počítajú %Ln hry…</numerusform>
            <numerusform>Ešte sa počíta %Ln hier…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnPath</name>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Kurz</translation>
    </message>
</context>
<context>
    <name>LearnWords</name>
    <message>
        <source>Stake, deal and play eight rounds with a guide. About three minutes.</source>
        <translation>Vsaďte si a&#xa0;zahrajte osem hier so sprievodcom. Asi tri minúty.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) are played differently here than at your last table.</source>
        <translation>
            <numerusform>%n situácia sa tu hrá inak než pri vašom predošlom stole.</numerusform>
            <numerusform>%n situácie sa tu hrajú inak než pri vašom predošlom stole.</numerusform>
            <numerusform>%n situácií sa tu hrá inak než pri vašom predošlom stole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) due, the costliest first.</source>
        <translation>
            <numerusform>Na rade je %n kombinácia.</numerusform>
            <numerusform>Na rade sú %n kombinácie, najdrahšie najskôr.</numerusform>
            <numerusform>Na rade je %n kombinácií, najdrahšie najskôr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Twenty quick hands: those that matter most to you now.</source>
        <translation>Dvadsať rýchlych rozdaní, na ktorých vám teraz záleží najviac.</translation>
    </message>
    <message>
        <source>Today: %1 of %2 right.</source>
        <translation>Dnes: správne %1 z&#xa0;%2.</translation>
    </message>
    <message>
        <source>Go on from hand %1.</source>
        <translation>Pokračujte rozdaním číslo %1.</translation>
    </message>
    <message>
        <source>Twenty choices, the same for everyone today.</source>
        <translation>Dvadsať rozhodnutí, dnes rovnakých pre všetkých.</translation>
    </message>
    <message numerus="yes">
        <source>Make %n more choice(s), in a review or in real rounds without hints, to see what yours cost.</source>
        <translation>
            <numerusform>Urobte ešte %n rozhodnutie, v&#xa0;opakovaní alebo v&#xa0;hre bez rady, a&#xa0;uvidíte, koľko vás stoja.</numerusform>
            <numerusform>Urobte ešte %n rozhodnutia, v&#xa0;opakovaní alebo v&#xa0;hre bez rady, a&#xa0;uvidíte, koľko vás stoja.</numerusform>
            <numerusform>Urobte ešte %n rozhodnutí, v&#xa0;opakovaní alebo v&#xa0;hre bez rady, a&#xa0;uvidíte, koľko vás stoja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your choices cost you nothing, so you lose only the house edge.</source>
        <translation>Vaše rozhodnutia vás nestoja nič, takže prehrávate len to, čo je výhodou kasína.</translation>
    </message>
    <message>
        <source>Playing like the dealer loses about %1 of every €100 staked here. These chapters, two minutes each, bring that down to %2.</source>
        <translation>Kto hrá ako krupiér, prehrá tu z&#xa0;každých vsadených 100&#xa0;€ asi %1. Po týchto dvojminútových kapitolách už len %2.</translation>
    </message>
    <message>
        <source>Your choices now cost you about %1 of every €100 that you stake, down from %2.</source>
        <translation>Vaše rozhodnutia vás teraz stoja asi %1 z&#xa0;každých vsadených 100&#xa0;€, predtým to bolo %2.</translation>
    </message>
    <message>
        <source>Your choices cost you about %1 of every €100 that you stake.</source>
        <translation>Vaše rozhodnutia vás stoja asi %1 z&#xa0;každých vsadených 100&#xa0;€.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>K&#xa0;stolu</translation>
    </message>
    <message>
        <source>That is all for today. Enjoy the game.</source>
        <translation>Na dnes je to všetko. Príjemnú hru.</translation>
    </message>
    <message>
        <source>Working out this table…</source>
        <translation>Tento stôl sa prepočítava…</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Ďalší krok: %1</translation>
    </message>
</context>
<context>
    <name>LeaveMatchPanel</name>
    <message>
        <source>Leave the match?</source>
        <translation>Opustiť zápas?</translation>
    </message>
    <message>
        <source>It ends here, and cannot be picked up again. Your purse stays as it was.</source>
        <translation>Zápas sa tým skončí a&#xa0;už sa k&#xa0;nemu nedá vrátiť. Vo vašom mešci sa nič nezmení.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Hrať ďalej</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Opustiť zápas</translation>
    </message>
</context>
<context>
    <name>LeavePanel</name>
    <message>
        <source>End your visit?</source>
        <translation>Ukončiť návštevu?</translation>
    </message>
    <message>
        <source>Your purse and history will be cleared from the table. An unfinished round is finished by declining insurance and standing.</source>
        <translation>Váš mešec a história zo stola zmiznú. Rozohraná hra sa dohrá odmietnutím poistenia a voľbou „Stačí“.</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>Ukončiť návštevu</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Zostať</translation>
    </message>
    <message>
        <source>Tab reaches the answers</source>
        <translation>K&#xa0;odpovediam vedie tabulátor</translation>
    </message>
    <message>
        <source>Your match ends too, and your purse and history will be cleared from the table.</source>
        <translation>Skončí sa aj váš zápas a&#xa0;váš mešec i&#xa0;história sa zo stola vymažú.</translation>
    </message>
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>Back to the game</source>
        <translation>Späť do hry</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Ďalej</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Hra %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>With a coach</source>
        <translation>S&#xa0;trénerom</translation>
    </message>
    <message>
        <source>On my own</source>
        <translation>Bez trénera</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>K&#xa0;stolu</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Pojmy</translation>
    </message>
    <message>
        <source>Tab leads to the buttons.</source>
        <translation>K&#xa0;tlačidlám sa dostanete klávesom Tab.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Pokračujte klávesom Enter.</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The goal</source>
        <translation>Cieľ hry</translation>
    </message>
    <message>
        <source>The ace</source>
        <translation>Eso</translation>
    </message>
    <message>
        <source>A push</source>
        <translation>Zhoda</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Your stake</source>
        <translation>Váš vklad</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Ďalšia hra</translation>
    </message>
    <message>
        <source>Taking a risk</source>
        <translation>Niekedy treba riskovať</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Zdvojnásobenie</translation>
    </message>
    <message>
        <source>A double win</source>
        <translation>Dvojnásobná výhra</translation>
    </message>
    <message>
        <source>Two boxes</source>
        <translation>Dva boxy</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vyhrali ste</translation>
    </message>
    <message>
        <source>You lose this one</source>
        <translation>Tentoraz ste prehrali</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Nad 21</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Môžete hrať</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ste na rade</translation>
    </message>
    <message>
        <source>Every round starts with a stake. Press the space bar to put a chip on the green spot. These chips are just for the lesson.</source>
        <translation>Každá hra sa začína vkladom. Medzerníkom položíte žetón na zelené miesto. Tieto žetóny sú len cvičné.</translation>
    </message>
    <message>
        <source>Every round starts with a stake. Tap the green spot to put a chip on it. These chips are just for the lesson.</source>
        <translation>Každá hra sa začína vkladom. Ťuknite na zelené miesto a&#xa0;položíte naň žetón. Tieto žetóny sú len cvičné.</translation>
    </message>
    <message>
        <source>That is your stake. Add more chips if you like, and then press Deal.</source>
        <translation>To je váš vklad. Ak chcete, pridajte ďalšie žetóny, a&#xa0;potom stlačte Rozdaj.</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. The lower cards are yours. Each counts its number, and a jack, queen or king counts 10, so you have {total}.</source>
        <translation>Dostaňte sa bližšie k&#xa0;21 než krupiér, ale nie nad. Dolné karty sú vaše. Každá má hodnotu svojho čísla a&#xa0;dolník, dáma a&#xa0;kráľ po 10, takže máte {total}.</translation>
    </message>
    <message>
        <source>To play again for the same stake, press Repeat.</source>
        <translation>Ak chcete hrať znova s&#xa0;rovnakým vkladom, stlačte Opakovať hru.</translation>
    </message>
    <message>
        <source>This time you have only {total}. Could any card take you over 21? If not, a card costs you nothing.</source>
        <translation>Tentoraz máte len {total}. Môže vás nejaká karta dostať nad 21? Ak nie, ťahaním nič neriskujete.</translation>
    </message>
    <message>
        <source>Now you have {total}. Another card, or is that enough?</source>
        <translation>Teraz máte {total}. Ešte jednu kartu, alebo to stačí?</translation>
    </message>
    <message>
        <source>The dealer’s king will probably become 17 or more, and your {total} would lose to that. A card is your best hope, so press Hit.</source>
        <translation>Krupiér s&#xa0;kráľom zrejme dosiahne aspoň 17 a&#xa0;vašich {total} by prehralo. Najväčšou nádejou je ťahať, preto stlačte Ďalšia karta.</translation>
    </message>
    <message>
        <source>An ace counts 11 or 1, whichever suits you. So you have 17 or 7, and no card can take you over 21. Will you try for more?</source>
        <translation>Eso platí 11 alebo 1, podľa toho, čo sa vám hodí. Máte teda 17 alebo 7 a&#xa0;žiadna karta vás nedostane nad 21. Skúsite získať viac?</translation>
    </message>
    <message>
        <source>Your ace dropped to 1 and saved you, so you have {total} again. It cannot save you twice. Another card, or is that enough?</source>
        <translation>Eso kleslo na 1 a&#xa0;zachránilo vás, takže máte znova {total}. Druhý raz vás už nezachráni. Ešte jednu kartu, alebo to stačí?</translation>
    </message>
    <message>
        <source>Each of your hands is called a box, and you play them in turn. The lit one has {total}. Another card, or is that enough?</source>
        <translation>Teraz máte dve kôpky kariet, čiže dva boxy, a&#xa0;hráte ich postupne. Osvetlený má {total}. Ešte jednu kartu, alebo to stačí?</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you are offered insurance: a side bet that the dealer has blackjack. Usually the dealer has not. Do you want it?</source>
        <translation>Keď má krupiér eso, ponúkne vám poistenie: vedľajšiu stávku na to, že má blackjack. Väčšinou ho však nemá. Chcete sa poistiť?</translation>
    </message>
    <message>
        <source>The round goes on as usual. You have {total}. Another card, or is that enough?</source>
        <translation>Hra pokračuje ako zvyčajne. Máte {total}. Ešte jednu kartu, alebo to stačí?</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw below 17, and here also on a 17 with an ace as 11. Your {total} beats {dealer}, so you win as much as you staked.</source>
        <translation>Krupiér nemá na výber: pod 17 ťahá, a&#xa0;tu aj pri 17 s&#xa0;esom za 11. Vašich {total} je viac než jeho {dealer}, takže vyhrávate toľko, koľko ste vsadili.</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw below 17, and stop from 17 up. Your {total} beats {dealer}, so you win as much as you staked.</source>
        <translation>Krupiér nemá na výber: pod 17 ťahá, od 17 stojí. Vašich {total} je viac než jeho {dealer}, takže vyhrávate toľko, koľko ste vsadili.</translation>
    </message>
    <message>
        <source>The dealer’s {dealer} beats your {total}, and takes your stake. You played it well. Good choices lose sometimes too.</source>
        <translation>Krupiérových {dealer} je viac než vašich {total}, takže o&#xa0;vklad prichádzate. Hrali ste dobre. Aj správne rozhodnutie občas prehrá.</translation>
    </message>
    <message>
        <source>{total} is over 21. That is a bust, and it loses at once, whatever the dealer has. The risk was still right: standing would have lost more often.</source>
        <translation>Máte {total}, a&#xa0;kto prekročí 21, ihneď prehráva, nech má krupiér čokoľvek. Riskovať však bolo správne: keby ste zostali stáť, prehrávali by ste častejšie.</translation>
    </message>
    <message>
        <source>{total} is over 21. That is a bust, and it loses at once. The higher your total, the more cards bust it, so from 17 up it is better to stand.</source>
        <translation>Máte {total}, a&#xa0;kto prekročí 21, ihneď prehráva. Čím vyšší máte súčet, tým viac kariet vás dostane nad 21, preto od 17 radšej stojte.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went over 21. Then you win with any total, as long as you have not bust yourself.</source>
        <translation>Krupiér musel pri 16 ťahať a&#xa0;prekročil 21. Vtedy vyhrávate s&#xa0;akýmkoľvek súčtom, ak ste predtým neprekročili 21 sami.</translation>
    </message>
    <message>
        <source>Each box has its own stake, and wins or loses by itself.</source>
        <translation>Každý box má vlastný vklad a&#xa0;vyhráva alebo prehráva samostatne.</translation>
    </message>
    <message>
        <source>You both have {total}. A tie is called a push, and your stake comes back. But the insurance is lost, as it usually is, so it is better refused.</source>
        <translation>Obaja máte {total}. Rovnaký súčet je zhoda a&#xa0;vklad sa vám vracia. Poistenie však prepadlo, ako to býva väčšinou, preto ho radšej odmietajte.</translation>
    </message>
    <message>
        <source>That is the whole game. The course under Learn shows how to play it well, two minutes at a time. At the table, would you like a coach who says why?</source>
        <translation>To je celá hra. Ako ju hrať dobre, vám v&#xa0;dvojminútových kapitolách ukáže kurz pod tlačidlom Učenie. Chcete mať pri stole trénera, ktorý vám ťahy vysvetlí?</translation>
    </message>
    <message>
        <source>That is the whole game. Put a chip on the green spot, and deal.</source>
        <translation>To je celá hra. Položte žetón na zelené miesto a&#xa0;môžete rozdávať.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Rozdelenie</translation>
    </message>
    <message>
        <source>The dealer’s second card stays unknown until you have played. Hit takes another card, and Stand keeps your {total}. Would most cards help, or take you over 21?</source>
        <translation>Druhú krupiérovu kartu uvidíte, až keď dohráte. Ďalšia karta znamená ťahať, Stačí zostať na {total}. Pomohla by vám väčšina kariet, alebo by vás dostala nad 21?</translation>
    </message>
    <message>
        <source>Any ten would turn your {total} into 21, so you are likelier to win than the dealer. Then you may Double: twice the stake, for exactly one more card.</source>
        <translation>Máte {total} a&#xa0;s&#xa0;každou desiatkou budete mať 21, takže máte väčšiu šancu než krupiér. Tlačidlom Zdvojnásob pridáte druhý vklad a&#xa0;dostanete už len jednu kartu.</translation>
    </message>
    <message>
        <source>The dealer always draws up to 17, so your {total} could win only if the dealer went over 21. With 11 or less, always take a card: none can bust you.</source>
        <translation>Krupiér vždy ťahá aspoň do 17, takže so súčtom {total} ste mohli vyhrať, len keby prekročil 21. Do 11 ťahajte vždy, nad 21 sa dostať nemôžete.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two, are a blackjack. It pays {odds}, so your {stake} wins {net}. With your stake back, that is {back}.</source>
        <translation>Eso a&#xa0;karta za 10 hneď na začiatku sú blackjack. Vypláca sa {odds}, takže pri vklade {stake} vyhrávate {net}. Spolu s&#xa0;vkladom dostanete {back}.</translation>
    </message>
    <message>
        <source>Your {total} beats {dealer}, and twice the stake wins twice as much. It can lose twice as much too, so double only when you are likelier to win.</source>
        <translation>Vašich {total} je viac než {dealer} a&#xa0;dvojnásobný vklad vyhráva dvakrát toľko. Dvakrát toľko môže aj prehrať, preto zdvojnásobujte, len keď máte väčšiu šancu vyhrať.</translation>
    </message>
    <message>
        <source>Two 8s make 16: too low to win with, and easy to bust. For a second stake you may Split a pair, and each card starts a fresh hand.</source>
        <translation>Dve osmičky dávajú 16: na výhru málo, na ďalšiu kartu priveľa. Tlačidlom Rozdeľ môžete pár za druhý vklad rozdeliť a&#xa0;s&#xa0;každou kartou začať odznova.</translation>
    </message>
    <message>
        <source>You both have {total}. A tie is called a push, and your stake comes back. You were right to refuse insurance: the dealer has blackjack too seldom for it to pay.</source>
        <translation>Obaja máte {total}. Rovnaký súčet je zhoda a&#xa0;vklad sa vám vracia. Poistenie ste odmietli správne: krupiér má blackjack príliš zriedka, aby sa oplatilo.</translation>
    </message>
    <message>
        <source>That is your stake. Add more chips if you like, and then press Enter to deal.</source>
        <translation>To je váš vklad. Ak chcete, pridajte ďalšie žetóny, a&#xa0;potom klávesom Enter rozdajte.</translation>
    </message>
    <message>
        <source>To play again for the same stake, press R, for Repeat.</source>
        <translation>Ak chcete hrať znova s&#xa0;rovnakým vkladom, stlačte R.</translation>
    </message>
</context>
<context>
    <name>LetterKeys</name>
    <message>
        <source>Erase</source>
        <translation>Zmazať</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Veľké písmeno</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Číslice a&#xa0;znaky</translation>
    </message>
    <message>
        <source>Letters with accents</source>
        <translation>Písmená s&#xa0;diakritikou</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>between words</comment>
        <translation>Medzera</translation>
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
        <translation>POISTENIE VYPLÁCA 2:1</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Tables</source>
        <translation>Stoly</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Vybrať stôl</translation>
    </message>
    <message>
        <source>Under each choice is what it would add to the return with best play, or take from it.</source>
        <translation>Pod každou voľbou je, o koľko by zvýšila alebo znížila návratnosť pri najlepšej hre.</translation>
    </message>
    <message>
        <source>Finish this round before you change tables.</source>
        <translation>Pred zmenou stola dohrajte túto hru.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zápas</translation>
    </message>
    <message>
        <source>Finish this round before you start a match.</source>
        <translation>Pred zápasom dohrajte túto hru.</translation>
    </message>
    <message>
        <source>Your list of tables is full. Remove one to save another.</source>
        <translation>Zoznam vašich stolov je plný. Ak chcete uložiť ďalší, niektorý odstráňte.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Začať zápas</translation>
    </message>
    <message>
        <source>Change your table</source>
        <translation>Upraviť stôl</translation>
    </message>
    <message>
        <source>Build your own</source>
        <translation>Vlastný stôl</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Zahrať zápas</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Kto hrá</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Ako sa hrá</translation>
    </message>
    <message>
        <source>Play against friends or the computer, at the rules of your table: %1.</source>
        <translation>Zahrajte si proti kamarátom alebo počítaču. Platia pravidlá vášho stola: %1.</translation>
    </message>
    <message>
        <source>Each card says what differs from the table where you play: +&#xa0;helps you, −&#xa0;helps the house. The costs are averages with best play.</source>
        <translation>Pri každom stole vidíte, čím sa líši od toho, pri ktorom hráte: +&#xa0;pomáha vám, −&#xa0;kasínu. Straty sú priemery pri najlepšej hre.</translation>
    </message>
    <message>
        <source>Every table but Mania lets you stake on up to three spots. Our tables’ names stand for typical rules, not for any one casino’s.</source>
        <translation>Pri každom stole okrem stola Mania môžete staviť až na tri miesta. Názvy našich stolov označujú typické pravidlá, nie konkrétne kasíno.</translation>
    </message>
</context>
<context>
    <name>LossLimitChoice</name>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Daily loss limit</source>
        <translation>Denný limit prehier</translation>
    </message>
    <message>
        <source>A lower limit applies at once, a higher one after 24 hours.</source>
        <translation>Nižší limit platí ihneď, vyšší až po 24 hodinách.</translation>
    </message>
    <message>
        <source>Lost today: %1.</source>
        <translation>Dnešná prehra: %1.</translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s): %1.</source>
        <translation>
            <numerusform>O&#xa0;%n hodinu: %1.</numerusform>
            <numerusform>O&#xa0;%n hodiny: %1.</numerusform>
            <numerusform>O&#xa0;%n hodín: %1.</numerusform>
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
        <translation>O&#xa0;programe</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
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
        <translation>Výsledok</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Späť na výsledok</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Opustiť zápas</translation>
    </message>
    <message>
        <source>%1 stakes %2.</source>
        <translation>%1 vsádza %2.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Your best results</source>
        <translation>Vaše najlepšie výsledky</translation>
    </message>
</context>
<context>
    <name>MatchRules</name>
    <message>
        <source>How it works</source>
        <translation>Ako sa hrá</translation>
    </message>
    <message>
        <source>Everyone starts with %1 match chips and stakes from %2 to %3 a round. Your purse is not touched.</source>
        <translation>Každý dostane %1 zápasových žetónov a&#xa0;v&#xa0;každom kole vsádza od %2 do %3. Vášho mešca sa to netýka.</translation>
    </message>
    <message>
        <source>You stake in turn, and whoever stakes last sees what it takes to get ahead. There are two winners: who has the most chips, and who chose best.</source>
        <translation>Hráči vsádzajú postupne, takže posledný už vidí, koľko potrebuje, aby ostatných predbehol. Víťazi sú dvaja: kto má najviac žetónov a&#xa0;kto sa najlepšie rozhodoval.</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>A friend</source>
        <translation>Kamarát</translation>
    </message>
    <message>
        <source>Careful computer</source>
        <translation>Opatrný počítač</translation>
    </message>
    <message>
        <source>Bold computer</source>
        <translation>Odvážny počítač</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nikto</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Posledné kolo</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Kolo %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Zápas sa skončil</translation>
    </message>
    <message>
        <source>%1, stake %2 to %3</source>
        <translation>%1, vsaďte %2 až %3</translation>
    </message>
    <message>
        <source>%1, your stake</source>
        <translation>%1, vsaďte</translation>
    </message>
    <message>
        <source>%1, your move</source>
        <translation>%1, ste na ťahu</translation>
    </message>
    <message>
        <source>%1 is staking</source>
        <translation>%1 vsádza</translation>
    </message>
    <message>
        <source>%1 is playing</source>
        <translation>%1 je na ťahu</translation>
    </message>
    <message>
        <source>out of the match</source>
        <translation>už nehrá</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>stráca %1</translation>
    </message>
    <message>
        <source>stakes last</source>
        <translation>vsádza na záver</translation>
    </message>
    <message>
        <source>Chips: %1.</source>
        <translation>Žetóny: %1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a&#xa0;%2</translation>
    </message>
    <message>
        <source>A computer, which always plays the chart</source>
        <translation>Počítač, vždy hrá podľa tabuľky</translation>
    </message>
    <message>
        <source>Played the chart without a mistake</source>
        <translation>Podľa tabuľky, bez jedinej chyby</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) off the chart</source>
        <translation>
            <numerusform>%n odchýlka od tabuľky</numerusform>
            <numerusform>%n odchýlky od tabuľky</numerusform>
            <numerusform>%n odchýlok od tabuľky</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, you stake last</source>
        <translation>%1, vsádzate na záver</translation>
    </message>
    <message>
        <source>%1, which on average would cost %2 chips</source>
        <translation>%1, priemerná cena v&#xa0;žetónoch: %2</translation>
    </message>
</context>
<context>
    <name>MorePractice</name>
    <message>
        <source>Practise: %1</source>
        <translation>Precvičiť: %1</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Ďalšie cvičenia</translation>
    </message>
    <message>
        <source>Your chart</source>
        <translation>Vaša tabuľka</translation>
    </message>
    <message>
        <source>The best moves at this table, and which of them you know.</source>
        <translation>Najlepšie ťahy pri tomto stole a&#xa0;ktoré z&#xa0;nich už viete.</translation>
    </message>
    <message>
        <source>Whole chart</source>
        <translation>Celá tabuľka</translation>
    </message>
    <message>
        <source>Review the whole chart, not only the chapters I have done</source>
        <translation>Opakovať celú tabuľku, nielen prebraté kapitoly</translation>
    </message>
    <message>
        <source>Hide my totals in practice</source>
        <translation>Skryť pri tréningu moje súčty</translation>
    </message>
    <message>
        <source>How you are doing</source>
        <translation>Ako sa vám darí</translation>
    </message>
    <message>
        <source>Your choices, per 100 staked</source>
        <translation>Vaše rozhodnutia, zo 100 vsadených</translation>
    </message>
    <message>
        <source>House edge, per 100 staked</source>
        <translation>Výhoda kasína, zo 100 vsadených</translation>
    </message>
    <message>
        <source>Review the count’s indices too</source>
        <translation>Opakovať aj indexy počítania</translation>
    </message>
</context>
<context>
    <name>MoveValue</name>
    <message>
        <source>Best move, worth %1 on average</source>
        <translation>Najlepší ťah, v&#xa0;priemere %1</translation>
    </message>
    <message>
        <source>Worth %1 on average</source>
        <translation>V&#xa0;priemere %1</translation>
    </message>
    <message>
        <source>avg %1</source>
        <comment>on average</comment>
        <translation>Ø %1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Najlepší ťah</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>hit</source>
        <translation>ťahať kartu</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>stáť</translation>
    </message>
    <message>
        <source>double</source>
        <translation>zdvojnásobiť</translation>
    </message>
    <message>
        <source>split</source>
        <translation>rozdeliť</translation>
    </message>
    <message>
        <source>surrender</source>
        <translation>vzdať sa</translation>
    </message>
    <message>
        <source>say yes</source>
        <translation>prijať</translation>
    </message>
    <message>
        <source>say no</source>
        <translation>odmietnuť</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>ťahať kartu</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>stáť</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>zdvojnásobiť</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>rozdeliť</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>vzdať sa</translation>
    </message>
    <message>
        <source>Saying yes</source>
        <translation>prijať</translation>
    </message>
    <message>
        <source>Saying no</source>
        <translation>odmietnuť</translation>
    </message>
    <message>
        <source>%1, else %2</source>
        <translation>%1, inak %2</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Pár %1</translation>
    </message>
    <message>
        <source>Soft %1</source>
        <translation>Mäkký súčet %1</translation>
    </message>
    <message>
        <source>Hard %1</source>
        <translation>Tvrdý súčet %1</translation>
    </message>
    <message>
        <source>Hard totals</source>
        <translation>Tvrdé súčty</translation>
    </message>
    <message>
        <source>Soft totals</source>
        <translation>Mäkké súčty</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Páry</translation>
    </message>
</context>
<context>
    <name>NamePanel</name>
    <message>
        <source>New player</source>
        <translation>Nový hráč</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nové meno</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>Obnoviť ako</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>Name</source>
        <translation>Meno</translation>
    </message>
</context>
<context>
    <name>NewPin</name>
    <message>
        <source>New PIN</source>
        <translation>Nový PIN</translation>
    </message>
    <message>
        <source>Enter the same PIN again.</source>
        <translation>Zadajte ten istý PIN ešte raz.</translation>
    </message>
    <message>
        <source>The two PINs differed. Start again.</source>
        <translation>Zadania sa nezhodovali. Začnite znova.</translation>
    </message>
    <message>
        <source>Choose %1 to %2 digits.</source>
        <translation>Zvoľte si %1 až %2 číslic.</translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message>
        <source>Place a stake and deal first.</source>
        <translation>Najprv položte žetón a stlačte „Rozdaj“.</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>Najprv dohrajte túto hru.</translation>
    </message>
    <message>
        <source>Answer the dealer’s question first.</source>
        <translation>Najprv odpovedzte na otázku krupiéra.</translation>
    </message>
    <message>
        <source>There is no question to answer.</source>
        <translation>Teraz niet na čo odpovedať.</translation>
    </message>
    <message>
        <source>That is possible only on the first two cards.</source>
        <translation>To je možné len s&#xa0;prvými dvoma kartami.</translation>
    </message>
    <message>
        <source>You can double only on 10 or 11.</source>
        <translation>Zdvojnásobiť môžete len pri súčte 10 alebo 11.</translation>
    </message>
    <message>
        <source>You can double only on 9, 10 or 11.</source>
        <translation>Zdvojnásobiť môžete len pri súčte 9, 10 alebo 11.</translation>
    </message>
    <message>
        <source>This table allows no double after a split.</source>
        <translation>Pri tomto stole nemožno zdvojnásobiť po rozdelení.</translation>
    </message>
    <message>
        <source>You can split only two cards of the same value.</source>
        <translation>Rozdeliť môžete len dve karty rovnakej hodnoty.</translation>
    </message>
    <message>
        <source>This table allows at most %1 boxes.</source>
        <translation>Pri tomto stole môžete mať najviac %1 boxy.</translation>
    </message>
    <message>
        <source>You can split only once in a round.</source>
        <translation>Rozdeliť môžete len raz za hru.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>Pri tomto stole sa nemožno vzdať.</translation>
    </message>
    <message>
        <source>You can surrender only as your first move.</source>
        <translation>Vzdať sa môžete len prvým ťahom.</translation>
    </message>
    <message>
        <source>At this table you cannot surrender against an ace.</source>
        <translation>Pri tomto stole sa proti esu nemôžete vzdať.</translation>
    </message>
    <message>
        <source>A split ace gets only one card. Split again, or stand.</source>
        <translation>Rozdelené eso dostane iba jednu kartu. Rozdeľte ich znova alebo zvoľte Stačí.</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>Tento stôl má iba jedno miesto na vklad.</translation>
    </message>
    <message>
        <source>There is not enough in your purse.</source>
        <translation>V&#xa0;mešci nemáte dosť peňazí.</translation>
    </message>
    <message>
        <source>That could take you past your daily loss limit.</source>
        <translation>Tým by ste mohli prekročiť svoj denný limit prehier.</translation>
    </message>
    <message>
        <source>The table minimum is %1.</source>
        <translation>Minimum stola je %1.</translation>
    </message>
    <message>
        <source>Stakes go in steps of %1.</source>
        <translation>Vklad musí byť násobkom %1.</translation>
    </message>
    <message>
        <source>The table maximum is %1.</source>
        <translation>Maximum stola je %1.</translation>
    </message>
    <message>
        <source>Tap the green spot to place a chip.</source>
        <translation>Žetón položíte ťuknutím na zelené miesto vkladu.</translation>
    </message>
    <message>
        <source>Repeat needs an empty spot.</source>
        <translation>Opakovať hru možno, len keď je miesto vkladu prázdne.</translation>
    </message>
    <message>
        <source>You do not have enough chips.</source>
        <translation>Nemáte dosť žetónov.</translation>
    </message>
    <message>
        <source>There is no earlier stake to repeat.</source>
        <translation>Zatiaľ nie je čo opakovať.</translation>
    </message>
    <message>
        <source>One moment: the next round can start shortly.</source>
        <translation>Moment, ďalšia hra sa môže začať o chvíľu.</translation>
    </message>
    <message>
        <source>Nothing is staked yet. Press R for the same stake again, or Space to place a chip.</source>
        <translation>Zatiaľ ste nevsadili. Klávesom R zopakujete posledný vklad, medzerníkom položíte žetón.</translation>
    </message>
    <message>
        <source>Nothing is staked yet. Press Space to place a chip.</source>
        <translation>Zatiaľ ste nevsadili. Žetón položíte medzerníkom.</translation>
    </message>
    <message>
        <source>The true count was %1, so your ramp called for %2.</source>
        <translation>Skutočný stav bol %1, podľa stupnice ste mali vsadiť %2.</translation>
    </message>
    <message>
        <source>This window has room for only %1.</source>
        <translation>Do tohto okna sa zmestí len %1.</translation>
    </message>
    <message>
        <source>Your unfinished round is back, just as you left it.</source>
        <translation>Vaša rozohraná hra pokračuje presne tam, kde ste prestali.</translation>
    </message>
    <message>
        <source>Your match is back, just as you left it.</source>
        <translation>Váš zápas pokračuje presne tam, kde sa prerušil.</translation>
    </message>
    <message>
        <source>One moment: this table’s chart is being worked out.</source>
        <translation>Chvíľu strpenia, počíta sa tabuľka pre tento stôl.</translation>
    </message>
    <message>
        <source>The next round is played at another table: %1.</source>
        <translation>Ďalšia hra sa hrá pri inom stole: %1.</translation>
    </message>
    <message>
        <source>Your purse is below the minimum. The + button adds %1 of play money.</source>
        <translation>V&#xa0;mešci je menej ako minimum. Tlačidlo + pridá %1 fiktívnych peňazí.</translation>
    </message>
    <message numerus="yes">
        <source>You have reached your daily loss limit. Play can go on in %n hour(s).</source>
        <translation>
            <numerusform>Dosiahli ste svoj denný limit prehier. Hrať môžete o %n hodinu.</numerusform>
            <numerusform>Dosiahli ste svoj denný limit prehier. Hrať môžete o %n hodiny.</numerusform>
            <numerusform>Dosiahli ste svoj denný limit prehier. Hrať môžete o %n hodín.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of play money added.</source>
        <translation>Do mešca pribudlo %1 fiktívnych peňazí.</translation>
    </message>
    <message>
        <source>The disk is full, so that could not be saved. Free some space and try again.</source>
        <translation>Disk je plný, preto sa to nepodarilo uložiť. Uvoľnite miesto a&#xa0;skúste to znova.</translation>
    </message>
    <message>
        <source>The data folder is read-only, so that could not be saved. Allow writing and try again.</source>
        <translation>Priečinok s&#xa0;údajmi je len na čítanie, preto sa to nepodarilo uložiť. Povoľte zápis a&#xa0;skúste to znova.</translation>
    </message>
    <message>
        <source>The disk reported a fault, so that could not be saved. Please try again.</source>
        <translation>Disk ohlásil chybu, preto sa to nepodarilo uložiť. Skúste to, prosím, znova.</translation>
    </message>
    <message>
        <source>Something went wrong and has been logged. Your purse and round are safe.</source>
        <translation>Nastala chyba a je zaznamenaná. Váš mešec aj hra sú v bezpečí.</translation>
    </message>
    <message>
        <source>Text size %1.</source>
        <translation>Veľkosť písma %1.</translation>
    </message>
    <message>
        <source>Copied as a command that plays this round again.</source>
        <translation>Skopírované ako príkaz, ktorý túto hru zopakuje.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Uložené ako %1</translation>
    </message>
    <message>
        <source>Could not write %1. Check the folder and the free space.</source>
        <translation>Súbor %1 sa nepodarilo zapísať. Skontrolujte priečinok a&#xa0;voľné miesto.</translation>
    </message>
    <message>
        <source>That file may be one of the game’s own. Choose one outside the data folder.</source>
        <translation>Tento súbor môže patriť samotnej hre. Vyberte súbor mimo priečinka s&#xa0;údajmi.</translation>
    </message>
    <message>
        <source>No operator PIN is set.</source>
        <translation>PIN obsluhy nie je nastavený.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed. The event log has the reason.</source>
        <translation>Nepodarilo sa to uložiť, takže sa nič nezmenilo. Dôvod je v&#xa0;zázname udalostí.</translation>
    </message>
    <message>
        <source>The system could not do that. The event log has the reason.</source>
        <translation>Systém to nedokázal urobiť. Dôvod je v&#xa0;zázname udalostí.</translation>
    </message>
    <message>
        <source>The new PIN is set.</source>
        <translation>Nový PIN je nastavený.</translation>
    </message>
    <message>
        <source>Touch is accurate.</source>
        <translation>Dotyk je presný.</translation>
    </message>
    <message>
        <source>The change was not kept.</source>
        <translation>Zmena bola zrušená.</translation>
    </message>
    <message>
        <source>The damaged data is kept in %1</source>
        <translation>Poškodené údaje sú odložené v&#xa0;%1</translation>
    </message>
    <message>
        <source>The data folder could not be written. Check it and the free space, then try again.</source>
        <translation>Do priečinka s&#xa0;údajmi sa nedá zapisovať. Skontrolujte ho aj voľné miesto a&#xa0;skúste to znova.</translation>
    </message>
    <message>
        <source>The coach is still working out this table. You can play on.</source>
        <translation>Tréner tento stôl ešte prepočítava. Môžete hrať ďalej.</translation>
    </message>
    <message>
        <source>There is a better move. Have another try.</source>
        <translation>Existuje lepší ťah. Skúste to ešte raz.</translation>
    </message>
    <message>
        <source>Here you had a better move than the one you made. Try again, or watch it.</source>
        <translation>Tu ste mali lepší ťah než ten, ktorý ste urobili. Skúste to znova, alebo si ho pozrite.</translation>
    </message>
    <message>
        <source>That move comes later in the lesson.</source>
        <translation>Tento ťah príde v&#xa0;lekcii na rad neskôr.</translation>
    </message>
    <message>
        <source>We are closing, so this is the last round.</source>
        <translation>Zatvárame, takže toto je posledná hra.</translation>
    </message>
    <message>
        <source>We close in less than a minute.</source>
        <translation>O&#xa0;necelú minútu zatvárame.</translation>
    </message>
    <message>
        <source>Your time is up, so this is your last round.</source>
        <translation>Váš čas vypršal, takže toto je vaša posledná hra.</translation>
    </message>
    <message>
        <source>Your visit ends in less than a minute.</source>
        <translation>Vaša návšteva sa skončí o&#xa0;necelú minútu.</translation>
    </message>
</context>
<context>
    <name>OperatorMenu</name>
    <message>
        <source>Operator</source>
        <translation>Obsluha</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Počítadlá</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Návštevy</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Hry</translation>
    </message>
    <message>
        <source>Matches, apart from the rounds</source>
        <translation>Zápasy (do hier sa nerátajú)</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Vsadené</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Vyplatené</translation>
    </message>
    <message>
        <source>Returned of all staked</source>
        <translation>Vyplatené zo všetkých vkladov</translation>
    </message>
    <message>
        <source>Actual return</source>
        <translation>Skutočná návratnosť</translation>
    </message>
    <message>
        <source>Theoretical return</source>
        <translation>Teoretická návratnosť</translation>
    </message>
    <message>
        <source>The last two are the net result per initial stake, plus 100%. The theoretical one assumes best play.</source>
        <translation>Posledné dve čísla sú čistý výsledok na úvodný vklad plus 100&#xa0;%. Teoretická návratnosť predpokladá najlepšiu hru.</translation>
    </message>
    <message>
        <source>Blackjack Mania %1</source>
        <translation>Blackjack Mania %1</translation>
    </message>
    <message>
        <source>Mend the damaged data</source>
        <translation>Opraviť poškodené údaje</translation>
    </message>
    <message>
        <source>Recall a round</source>
        <translation>Vyhľadať hru</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Kontroluje sa…</translation>
    </message>
    <message numerus="yes">
        <source>The journal is sound: %Ln round(s)</source>
        <translation>
            <numerusform>Denník je v poriadku: %Ln hra</numerusform>
            <numerusform>Denník je v poriadku: %Ln hry</numerusform>
            <numerusform>Denník je v poriadku: %Ln hier</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the journal</source>
        <translation>Skontrolovať denník</translation>
    </message>
    <message>
        <source>Test touch and sound</source>
        <translation>Otestovať dotyk a&#xa0;zvuk</translation>
    </message>
    <message>
        <source>Exit the game</source>
        <translation>Ukončiť program</translation>
    </message>
    <message>
        <source>Match board</source>
        <translation>Rebríček zápasov</translation>
    </message>
    <message>
        <source>Event log</source>
        <translation>Záznam udalostí</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reštartovať</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Vypnúť</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminál</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Otváracie hodiny</translation>
    </message>
    <message>
        <source>USB stick</source>
        <translation>USB kľúč</translation>
    </message>
    <message>
        <source>Closed to visitors</source>
        <translation>Zatvorené pre návštevníkov</translation>
    </message>
    <message>
        <source>Greatest volume: %1</source>
        <translation>Najvyššia hlasitosť: %1</translation>
    </message>
    <message>
        <source>Greatest volume</source>
        <translation>Najvyššia hlasitosť</translation>
    </message>
    <message>
        <source>Outside the opening hours</source>
        <translation>Mimo otváracích hodín</translation>
    </message>
    <message>
        <source>Meters by day</source>
        <translation>Počítadlá po dňoch</translation>
    </message>
    <message>
        <source>Screen, sound, clock, PIN</source>
        <translation>Obrazovka, zvuk, čas, PIN</translation>
    </message>
</context>
<context>
    <name>OutlookChart</name>
    <message>
        <source>After %1 rounds, 19 of 20 players with your ramp are between %2 and %3.</source>
        <translation>Po %1 hrách je 19 z&#xa0;20 hráčov s&#xa0;vašou stupnicou medzi %2 a&#xa0;%3.</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <comment>always hundreds or more</comment>
        <translation>%1 hier</translation>
    </message>
</context>
<context>
    <name>OutlookFigures</name>
    <message>
        <source>Counting gains nothing here: the shoe is shuffled for every round.</source>
        <translation>Tu počítanie nič neprinesie: mieša sa pred každou hrou.</translation>
    </message>
    <message>
        <source>Without a single error, your ramp wins about %1 in 100 rounds.</source>
        <translation>Bez jedinej chyby s&#xa0;touto stupnicou vyhráte asi %1 za 100 hier.</translation>
    </message>
    <message>
        <source>Even without a single error, your ramp loses about %1 in 100 rounds.</source>
        <translation>Aj bez jedinej chyby s&#xa0;touto stupnicou prehráte asi %1 za 100 hier.</translation>
    </message>
    <message>
        <source>Without a single error, your ramp about breaks even.</source>
        <translation>Bez jedinej chyby ste s&#xa0;touto stupnicou zhruba na nule.</translation>
    </message>
    <message>
        <source>Luck is far larger. Skill outweighs it only after about %1 rounds, or %2 hours at 100 rounds an hour. Even then, one counter in six is behind.</source>
        <translation>Šťastie váži oveľa viac. Zručnosť ho preváži až asi po %1 hrách, teda po %2 hodinách pri 100 hrách za hodinu. Aj vtedy je každý šiesty hráč v&#xa0;strate.</translation>
    </message>
    <message>
        <source>Luck can put you ahead for a while. The longer you play, the surer the loss.</source>
        <translation>Šťastie vás môže na čas dostať do plusu. Čím dlhšie hráte, tým je prehra istejšia.</translation>
    </message>
    <message>
        <source>However long you play, the result is then all luck.</source>
        <translation>Nech hráte akokoľvek dlho, výsledok je potom len vecou šťastia.</translation>
    </message>
    <message>
        <source>Doubling after a loss changes no odds. It brings many small wins, and then one huge loss.</source>
        <translation>Zdvojnásobovanie po prehre šance nemení. Prináša veľa malých výhier a&#xa0;potom jednu obrovskú prehru.</translation>
    </message>
    <message>
        <source>Counting gains nothing at the Mania table, or against a shuffling machine.</source>
        <translation>Pri stole Mania ani proti miešaciemu stroju počítanie nič neprinesie.</translation>
    </message>
    <message>
        <source>The lines are averages. Two of three players with your ramp end in the inner band, and 19 of 20 in the outer.</source>
        <translation>Čiary sú priemery. Dvaja z&#xa0;troch hráčov s&#xa0;vašou stupnicou skončia vo vnútornom páse a&#xa0;19 z&#xa0;20 vo vonkajšom.</translation>
    </message>
    <message>
        <source>At the dot, skill outweighs luck.</source>
        <translation>Pri bodke zručnosť preváži šťastie.</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <translation>Vaša stupnica</translation>
    </message>
    <message>
        <source>Flat stakes</source>
        <translation>Stále rovnaký vklad</translation>
    </message>
    <message>
        <source>Doubling after a loss</source>
        <translation>Dvojnásobok po prehre</translation>
    </message>
    <message>
        <source>“Broke” means losing this purse</source>
        <translation>Krach znamená prísť o&#xa0;tento mešec</translation>
    </message>
    <message>
        <source>The three results in 100 rounds are simulated, with standard errors of %1, %2 and %3.</source>
        <translation>Tri výsledky za 100 hier sú zo simulácie, so štandardnými chybami %1, %2 a&#xa0;%3.</translation>
    </message>
    <message>
        <source>Averages are for one spot and a purse that never runs out. Flat stakes and doubling follow the chart and start from one unit. “Give or take” is one standard deviation.</source>
        <translation>Priemery platia pre jedno miesto a&#xa0;mešec, ktorý sa neminie. Rovnaký vklad aj zdvojnásobovanie hrajú podľa tabuľky a&#xa0;začínajú jednou jednotkou. „Plus-mínus“ je jedna smerodajná odchýlka.</translation>
    </message>
</context>
<context>
    <name>OutlookPanel</name>
    <message>
        <source>What counting earns</source>
        <translation>Čo počítanie vynáša</translation>
    </message>
    <message>
        <source>Show a table with a lasting shoe</source>
        <translation>Ukázať stôl, kde zásobník vydrží</translation>
    </message>
    <message>
        <source>%1 · ramp %2 · unit %3</source>
        <translation>%1 · stupnica %2 · jednotka %3</translation>
    </message>
    <message>
        <source>Playing a few hundred thousand rounds at this table. It takes some seconds, once.</source>
        <translation>Počítač hrá pri tomto stole státisíce hier. Potrvá to pár sekúnd, a&#xa0;len raz.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>Zavrieť</translation>
    </message>
</context>
<context>
    <name>PastTests</name>
    <message>
        <source>Past tests</source>
        <translation>Doterajšie testy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. M.</translation>
    </message>
</context>
<context>
    <name>PathStop</name>
    <message>
        <source>Mastered</source>
        <translation>Ovládate</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
</context>
<context>
    <name>PinPad</name>
    <message>
        <source>Operator</source>
        <translation>Obsluha</translation>
    </message>
    <message numerus="yes">
        <source>Locked for %n second(s)</source>
        <translation>
            <numerusform>Zamknuté na %n sekundu</numerusform>
            <numerusform>Zamknuté na %n sekundy</numerusform>
            <numerusform>Zamknuté na %n sekúnd</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Nesprávny PIN</translation>
    </message>
    <message>
        <source>Enter the PIN</source>
        <translation>Zadajte PIN</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Zmazať</translation>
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
        <translation>Desať krupiérových hier končí súčtami %1.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Rename %1</source>
        <translation>Premenovať: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Odstrániť %1</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>The data cannot be read</source>
        <translation>Údaje sa nedajú prečítať</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln hra</numerusform>
            <numerusform>%Ln hry</numerusform>
            <numerusform>%Ln hier</numerusform>
        </translation>
    </message>
    <message>
        <source>one unfinished</source>
        <translation>jedna rozohraná</translation>
    </message>
    <message>
        <source>A name of up to %1 characters</source>
        <translation>Najviac %1 znakov</translation>
    </message>
    <message>
        <source>One of the characters is not text</source>
        <translation>Jeden zo znakov nie je text</translation>
    </message>
    <message>
        <source>A player has that name already</source>
        <translation>Toto meno už má iný hráč</translation>
    </message>
    <message>
        <source>%1 is playing. Change players in Settings.</source>
        <translation>Hrá %1. Hráča zmeníte v&#xa0;Nastaveniach.</translation>
    </message>
    <message>
        <source>%1 is playing. Your unfinished round is back.</source>
        <translation>Hrá %1. Vaša rozohraná hra je späť.</translation>
    </message>
    <message>
        <source>That player’s data is in use in another window.</source>
        <translation>Údaje tohto hráča sa používajú v&#xa0;inom okne.</translation>
    </message>
    <message>
        <source>That data is from a newer version of the game. Update the game.</source>
        <translation>Tieto údaje sú z&#xa0;novšej verzie hry. Aktualizujte hru.</translation>
    </message>
    <message>
        <source>The old data is set aside. Bring it back in Settings, under Players.</source>
        <translation>Staré údaje sú odložené. Vrátite ich v&#xa0;Nastaveniach, v&#xa0;zozname hráčov.</translation>
    </message>
    <message>
        <source>%1 is among the players again.</source>
        <translation>%1 je opäť medzi hráčmi.</translation>
    </message>
    <message>
        <source>The data is in %1</source>
        <translation>Údaje sú v&#xa0;priečinku %1</translation>
    </message>
    <message>
        <source>The saved game is damaged, so no backup was made.</source>
        <translation>Uložená hra je poškodená, preto záloha nevznikla.</translation>
    </message>
    <message>
        <source>That file cannot be read.</source>
        <translation>Tento súbor sa nedá prečítať.</translation>
    </message>
    <message>
        <source>That file is not a Blackjack Mania backup.</source>
        <translation>Tento súbor nie je zálohou hry Blackjack Mania.</translation>
    </message>
    <message>
        <source>That backup is cut short. Copy it again.</source>
        <translation>Táto záloha je neúplná. Skopírujte ju znova.</translation>
    </message>
    <message>
        <source>That backup is from a newer version of the game. Update the game.</source>
        <translation>Táto záloha je z&#xa0;novšej verzie hry. Aktualizujte hru.</translation>
    </message>
    <message>
        <source>Too large: a backup holds at most %1 GB.</source>
        <translation>Príliš veľké: záloha pojme najviac %1 GB.</translation>
    </message>
    <message>
        <source>That backup is damaged, so nothing was restored.</source>
        <translation>Táto záloha je poškodená, preto sa nič neobnovilo.</translation>
    </message>
    <message>
        <source>Some saved settings or progress could not be read and were set aside. Your purse and rounds are safe.</source>
        <translation>Časť uložených nastavení alebo pokroku sa nedala prečítať, preto je odložená bokom. Váš mešec aj história hier sú v&#xa0;poriadku.</translation>
    </message>
</context>
<context>
    <name>PlayersPanel</name>
    <message>
        <source>Players</source>
        <translation>Hráči</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Pri tomto počítači</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Pridať hráča</translation>
    </message>
    <message>
        <source>Each player has their own purse, settings, table, limits, history and progress.</source>
        <translation>Každý hráč má vlastný mešec, nastavenia, stôl, limity, históriu aj pokrok.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vaše údaje</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Zálohovať do súboru</translation>
    </message>
    <message>
        <source>%1’s whole game in one file, to keep or to take to another computer.</source>
        <translation>%1: všetky údaje v&#xa0;jednom súbore, na odloženie alebo do iného počítača.</translation>
    </message>
    <message>
        <source>Restore from a file</source>
        <translation>Obnoviť zo súboru</translation>
    </message>
    <message>
        <source>A backup becomes a new player. Nothing is overwritten.</source>
        <translation>Zo zálohy vznikne nový hráč. Nič sa neprepíše.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Začať odznova</translation>
    </message>
    <message>
        <source>A new purse and statistics. The old ones are set aside.</source>
        <translation>Nový mešec a&#xa0;štatistiky. Staré sa odložia.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Odložené</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Vrátiť späť</translation>
    </message>
</context>
<context>
    <name>PracticeControls</name>
    <message>
        <source>Back to the game</source>
        <translation>Späť do hry</translation>
    </message>
    <message>
        <source>Sum up</source>
        <translation>Zhrnúť</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Nové rozdanie</translation>
    </message>
    <message>
        <source>Nothing is staked.</source>
        <translation>Hrá sa bez vkladu.</translation>
    </message>
    <message>
        <source>Finished: %1 of %2 right.</source>
        <translation>Hotovo: správne %1 z&#xa0;%2.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Pokračujte klávesom Enter.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Tab reaches the answers</source>
        <translation>K&#xa0;odpovediam vedie tabulátor</translation>
    </message>
</context>
<context>
    <name>PurseChart</name>
    <message>
        <source>Now %1</source>
        <translation>Teraz %1</translation>
    </message>
</context>
<context>
    <name>QuizWords</name>
    <message>
        <source>These cards have just gone. Is the shoe now better for you, or worse?</source>
        <translation>Tieto karty práve vyšli. Je teraz zásobník pre vás lepší, alebo horší?</translation>
    </message>
    <message>
        <source>What is the running count now?</source>
        <translation>Aký je teraz priebežný stav?</translation>
    </message>
    <message>
        <source>The shoe is freshly shuffled, so start from 0.</source>
        <translation>Zásobník je čerstvo zamiešaný, začnite od nuly.</translation>
    </message>
    <message>
        <source>Count on from where you were.</source>
        <translation>Počítajte ďalej.</translation>
    </message>
    <message>
        <source>Count on from %1.</source>
        <translation>Počítajte ďalej od %1.</translation>
    </message>
    <message numerus="yes">
        <source>The full shoe had %n deck(s). How many are still to come?</source>
        <translation>
            <numerusform>Plný zásobník mal %n balíček. Koľko z&#xa0;neho ešte príde?</numerusform>
            <numerusform>Plný zásobník mal %n balíčky. Koľko ich ešte príde?</numerusform>
            <numerusform>Plný zásobník mal %n balíčkov. Koľko ich ešte príde?</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>Aký je skutočný stav?</translation>
    </message>
    <message>
        <source>How many units do you stake?</source>
        <translation>Koľko jednotiek vsadíte?</translation>
    </message>
    <message>
        <source>Decks in all: %1</source>
        <translation>Balíčkov spolu: %1</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Horší</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Rovnaký</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepší</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Správne: %1</translation>
    </message>
    <message>
        <source>Close. The answer is: %1</source>
        <translation>Takmer. Správna odpoveď: %1</translation>
    </message>
    <message>
        <source>No. The answer is: %1</source>
        <translation>Nie. Správna odpoveď: %1</translation>
    </message>
    <message>
        <source>The tray holds about %1 of the %2, and the rest is still in the shoe.</source>
        <translation>Odohrané balíčky: asi %1, spolu ich je %2. Zvyšok je ešte v&#xa0;zásobníku.</translation>
    </message>
    <message>
        <source>The higher the true count, the better the shoe, so the stake climbs with it.</source>
        <translation>Čím vyšší skutočný stav, tým lepší zásobník, preto s&#xa0;ním stúpa aj vklad.</translation>
    </message>
    <message>
        <source>The shoe is no better than a fresh one, so wait as cheaply as you can.</source>
        <translation>Zásobník nie je lepší než čerstvo zamiešaný, preto čakajte čo najlacnejšie.</translation>
    </message>
    <message>
        <source>More small cards went than high ones, so what is left is richer in tens and aces.</source>
        <translation>Vyšlo viac nízkych kariet než vysokých, takže vo zvyšku je väčší podiel desiatok a&#xa0;es.</translation>
    </message>
    <message>
        <source>More high cards went than small ones, so fewer are left to make your blackjacks.</source>
        <translation>Vyšlo viac vysokých kariet než nízkych, takže na vaše blackjacky ich zostáva menej.</translation>
    </message>
    <message>
        <source>As many high cards went as small ones, so they cancel out.</source>
        <translation>Vyšlo rovnako veľa vysokých ako nízkych kariet, takže sa navzájom vyrušia.</translation>
    </message>
    <message>
        <source>The high and the small cards cancel out, so the count stays at %1.</source>
        <translation>Vysoké a&#xa0;nízke karty sa navzájom vyrušia, takže stav zostáva %1.</translation>
    </message>
    <message>
        <source>More small cards went than high ones, so the count rises from %1 to %2.</source>
        <translation>Vyšlo viac nízkych kariet než vysokých, takže stav stúpol z&#xa0;%1 na %2.</translation>
    </message>
    <message>
        <source>More high cards went than small ones, so the count falls from %1 to %2.</source>
        <translation>Vyšlo viac vysokých kariet než nízkych, takže stav klesol z&#xa0;%1 na %2.</translation>
    </message>
    <message>
        <source>Share the count among the decks left: %1 gives each deck %2.</source>
        <translation>Vydeľte stav počtom zvyšných balíčkov: %1 je %2.</translation>
    </message>
    <message>
        <source>Share the count among the decks left: %1 lies between %2 and %3, so take the lower.</source>
        <translation>Vydeľte stav počtom zvyšných balíčkov: %1 je medzi %2 a&#xa0;%3, preto vezmite to nižšie.</translation>
    </message>
    <message>
        <source>Mastered: %1</source>
        <translation>Už ovládate: %1</translation>
    </message>
    <message>
        <source>At a table the cards do not wait. Once this is easy, try it again at a quicker pace.</source>
        <translation>Pri stole karty nečakajú. Keď vám to pôjde ľahko, skúste to znova v&#xa0;rýchlejšom tempe.</translation>
    </message>
    <message>
        <source>The questions are new each time, so come back whenever you like.</source>
        <translation>Otázky sú zakaždým nové, takže sa môžete kedykoľvek vrátiť.</translation>
    </message>
</context>
<context>
    <name>RampSteps</name>
    <message>
        <source>true count %1, units: %2</source>
        <translation>skutočný stav %1, jednotiek: %2</translation>
    </message>
    <message>
        <source>Units to stake at each true count.</source>
        <translation>Koľko jednotiek vsadiť pri danom skutočnom stave.</translation>
    </message>
</context>
<context>
    <name>RecapPanel</name>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
    </message>
    <message>
        <source>Try these again</source>
        <translation>Skúsiť ich znova</translation>
    </message>
    <message>
        <source>Count at the table</source>
        <translation>Počítať pri stole</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Ďalšia kapitola</translation>
    </message>
    <message>
        <source>What it saves</source>
        <translation>Čo ušetríte</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Bez zásady</translation>
    </message>
    <message>
        <source>With</source>
        <translation>So zásadou</translation>
    </message>
    <message>
        <source>To go over: %1</source>
        <translation>Na zopakovanie: %1</translation>
    </message>
</context>
<context>
    <name>RecapWords</name>
    <message>
        <source>Review</source>
        <translation>Opakovanie</translation>
    </message>
    <message>
        <source>Daily test</source>
        <translation>Denný test</translation>
    </message>
    <message>
        <source>What differs here</source>
        <translation>Čo je tu inak</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Ďalší pokus</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Tréning</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Správne: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>No chips for a second stake</source>
        <translation>Na druhý vklad nemáte</translation>
    </message>
    <message>
        <source>Three cards: hit or stand</source>
        <translation>Tri karty: ťahať či stáť?</translation>
    </message>
    <message>
        <source>Without this chapter’s rule, you would lose about %1 of every €100 staked. With it, about %2.</source>
        <translation>Bez zásady z&#xa0;tejto kapitoly by ste z&#xa0;každých vsadených 100&#xa0;€ prehrali asi %1. S&#xa0;ňou asi %2.</translation>
    </message>
    <message>
        <source>If you stood on 12 against every weak card, you would lose about %1 of every €100 staked. With this rule, about %2.</source>
        <translation>Keby ste s&#xa0;12 stáli proti každej slabej karte, z&#xa0;každých vsadených 100&#xa0;€ by ste prehrali asi %1. S&#xa0;touto zásadou asi %2.</translation>
    </message>
    <message>
        <source>You now know this table’s whole chart. Without counting cards, there is little left to gain.</source>
        <translation>Teraz ovládate celú tabuľku tohto stola. Výrazne lepšie sa bez počítania kariet hrať nedá.</translation>
    </message>
    <message>
        <source>Mastered: %1</source>
        <translation>Už ovládate: %1</translation>
    </message>
    <message>
        <source>If you always insured, every €100 that you stake would cost you about %1. By saying no, it costs %2.</source>
        <translation>Keby ste sa vždy poistili, z&#xa0;každých vsadených 100&#xa0;€ by ste prehrali asi %1. Bez poistenia len %2.</translation>
    </message>
    <message>
        <source>You now know the indices that matter at this table.</source>
        <translation>Teraz ovládate indexy, na ktorých pri tomto stole záleží.</translation>
    </message>
</context>
<context>
    <name>RecoveryPanel</name>
    <message>
        <source>Damaged data</source>
        <translation>Poškodené údaje</translation>
    </message>
    <message numerus="yes">
        <source>The latest backup is from %1, with %Ln round(s) and a purse of %2.</source>
        <translation>
            <numerusform>Posledná záloha (%1) obsahuje %Ln hru a v mešci je %2.</numerusform>
            <numerusform>Posledná záloha (%1) obsahuje %Ln hry a v mešci je %2.</numerusform>
            <numerusform>Posledná záloha (%1) obsahuje %Ln hier a v mešci je %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no usable backup.</source>
        <translation>Použiteľná záloha neexistuje.</translation>
    </message>
    <message>
        <source>The saved game is damaged, so play has stopped. Whichever you choose, the damaged file is kept. Settings and limits go back with the purse, so check them.</source>
        <translation>Uložená hra je poškodená, preto sa nedá hrať ďalej. Poškodený súbor zostane zachovaný, nech zvolíte čokoľvek. S&#xa0;mešcom sa vrátia späť aj nastavenia a&#xa0;limity, preto si ich skontrolujte.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Obnoviť zálohu</translation>
    </message>
    <message>
        <source>Start with a new purse</source>
        <translation>Začať s&#xa0;novým mešcom</translation>
    </message>
    <message>
        <source>Players and backups</source>
        <translation>Hráči a&#xa0;zálohy</translation>
    </message>
</context>
<context>
    <name>ReminderPanel</name>
    <message>
        <source>Time check</source>
        <translation>Pripomienka</translation>
    </message>
    <message numerus="yes">
        <source>You have played for %n minute(s). Your net result is %1.</source>
        <translation>
            <numerusform>Hráte už %n minútu. Váš čistý výsledok je %1.</numerusform>
            <numerusform>Hráte už %n minúty. Váš čistý výsledok je %1.</numerusform>
            <numerusform>Hráte už %n minút. Váš čistý výsledok je %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>I understand</source>
        <translation>Rozumiem</translation>
    </message>
</context>
<context>
    <name>RemoveTablePanel</name>
    <message>
        <source>Remove the table?</source>
        <translation>Odstrániť stôl?</translation>
    </message>
    <message>
        <source>The table “%1” leaves your list. The rounds that you played there stay in your history, and your progress stays too.</source>
        <translation>Stôl „%1“ zmizne z&#xa0;vášho zoznamu. Hry, ktoré ste pri ňom odohrali, zostanú v&#xa0;histórii a&#xa0;zachová sa aj váš pokrok.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odstrániť</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Replay</source>
        <translation>Záznam</translation>
    </message>
    <message>
        <source>Move %1 of %2: %3</source>
        <translation>Ťah %1/%2: %3</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>The left and right arrows step through it, and Escape ends it.</source>
        <translation>Šípkami doľava a&#xa0;doprava prechádzate ťahmi, Escape záznam ukončí.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Krok späť</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Od začiatku</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Ďalší ťah</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovať</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Skúsiť znova</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>%1, so the match has ended after round %2.</source>
        <translation>%1, preto sa zápas skončil po %2. kole.</translation>
    </message>
    <message>
        <source>The match’s winners</source>
        <translation>Víťazi zápasu</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Odveta</translation>
    </message>
    <message>
        <source>Most chips</source>
        <translation>Najviac žetónov</translation>
    </message>
    <message>
        <source>Cards and daring stakes decide this one.</source>
        <translation>Tu rozhodujú karty a&#xa0;odvaha pri vkladoch.</translation>
    </message>
    <message>
        <source>Best choices</source>
        <translation>Najlepšie ťahy</translation>
    </message>
    <message>
        <source>Whose mistakes cost least. The computer makes none, so it is left out.</source>
        <translation>Čie chyby stáli najmenej. Počítač chyby nerobí, preto o&#xa0;túto cenu nesúťaží.</translation>
    </message>
    <message>
        <source>Whose mistakes cost least. The cards do not decide this one.</source>
        <translation>Čie chyby stáli najmenej. Tu karty nerozhodujú.</translation>
    </message>
    <message>
        <source>This is your best result yet.</source>
        <translation>Toto je váš doteraz najlepší výsledok.</translation>
    </message>
    <message>
        <source>Only computers have enough chips left</source>
        <translation>Dosť žetónov majú už len počítače</translation>
    </message>
    <message>
        <source>Fewer than two players have enough chips</source>
        <translation>Dosť žetónov už nemajú ani dvaja hráči</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>Ukončiť návštevu</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>About %1 of players with your stakes and choices would have done worse.</source>
        <translation>Horšie by dopadlo asi %1 hráčov s&#xa0;vašimi vkladmi a&#xa0;rozhodnutiami.</translation>
    </message>
    <message>
        <source>It is too early to judge your luck: over so few rounds, or with a few stakes outweighing the rest, almost any result is normal.</source>
        <translation>Na hodnotenie šťastia je priskoro: pri takom malom počte hier, alebo keď zopár vkladov preváži ostatné, je bežný takmer každý výsledok.</translation>
    </message>
    <message>
        <source>Your luck has been very bad; fewer than one player in 40 has it worse.</source>
        <translation>Mali ste veľkú smolu; horšie je na tom menej než jeden hráč zo 40.</translation>
    </message>
    <message>
        <source>Your luck has been very good; fewer than one player in 40 has it better. It says nothing about the next round.</source>
        <translation>Mali ste veľké šťastie; lepšie je na tom menej než jeden hráč zo 40. O ďalšej hre to nehovorí nič.</translation>
    </message>
    <message>
        <source>Your luck has been poor, but not unusual.</source>
        <translation>Mali ste smolu, no nie nezvyčajnú.</translation>
    </message>
    <message>
        <source>Your luck has been good, but not unusual.</source>
        <translation>Mali ste šťastie, no nie nezvyčajné.</translation>
    </message>
    <message>
        <source>Your luck has been ordinary.</source>
        <translation>Vaše šťastie bolo priemerné.</translation>
    </message>
    <message>
        <source>Your net result over time</source>
        <translation>Vývoj čistého výsledku</translation>
    </message>
    <message numerus="yes">
        <source>Net result %1 after %Ln round(s)</source>
        <translation>
            <numerusform>Čistý výsledok %1 po %Ln hre</numerusform>
            <numerusform>Čistý výsledok %1 po %Ln hrách</numerusform>
            <numerusform>Čistý výsledok %1 po %Ln hrách</numerusform>
        </translation>
    </message>
    <message>
        <source>Top-ups are left out. The band holds 95% of players with your stakes and choices.</source>
        <translation>Bez pridaných peňazí. V&#xa0;páse je 95&#xa0;% hráčov s&#xa0;vašimi vkladmi a&#xa0;rozhodnutiami.</translation>
    </message>
    <message>
        <source>House, choices or luck?</source>
        <translation>Kasíno, rozhodnutia či šťastie?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln hra</numerusform>
            <numerusform>%Ln hry</numerusform>
            <numerusform>%Ln hier</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>Rozdané karty</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Vaše rozhodnutia</translation>
    </message>
    <message>
        <source>Best move in %L1 of %L2</source>
        <translation>Najlepšie ťahy: %L1/%L2</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Najdrahšie chyby</translation>
    </message>
    <message>
        <source>Insurance or even money</source>
        <translation>Poistenie alebo výplata 1:1</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” instead of “%3”, %Ln time(s)</source>
        <translation>
            <numerusform>%1: „%2“ namiesto „%3“, %Ln raz</numerusform>
            <numerusform>%1: „%2“ namiesto „%3“, %Ln razy</numerusform>
            <numerusform>%1: „%2“ namiesto „%3“, %Ln ráz</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleTerms</name>
    <message>
        <source>Yes</source>
        <translation>Áno</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>With fewer decks, blackjacks come a little more often.</source>
        <translation>Pri menšom počte balíčkov padá blackjack o&#xa0;niečo častejšie.</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Počet balíčkov</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n balíček</numerusform>
            <numerusform>%n balíčky</numerusform>
            <numerusform>%n balíčkov</numerusform>
        </translation>
    </message>
    <message>
        <source>On soft 17 the dealer</source>
        <translation>Krupiér pri mäkkom súčte 17</translation>
    </message>
    <message>
        <source>Soft 17 counts an ace as 11, as A-6 does.</source>
        <translation>V&#xa0;mäkkom súčte sa eso počíta za 11, napríklad v&#xa0;A-6.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ťahá</translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Krupiér ťahá pri mäkkom súčte 17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Neťahá</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Krupiér neťahá pri mäkkom súčte 17</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Súčty na zdvojnásobenie</translation>
    </message>
    <message>
        <source>The hands on which you may double your stake.</source>
        <translation>Pri ktorých kartách smiete zdvojnásobiť vklad.</translation>
    </message>
    <message>
        <source>Any two</source>
        <translation>Všetky</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Zdvojnásobenie pri každom súčte</translation>
    </message>
    <message>
        <source>Double only on %1</source>
        <translation>Zdvojnásobenie len pri %1</translation>
    </message>
    <message>
        <source>It makes small pairs worth splitting more often.</source>
        <translation>Nízke páry sa potom oplatí deliť častejšie.</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Zdvojnásobenie po rozdelení</translation>
    </message>
    <message>
        <source>Double after a split allowed</source>
        <translation>Zdvojnásobenie aj po rozdelení</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Bez zdvojnásobenia po rozdelení</translation>
    </message>
    <message>
        <source>With more than two, a new pair may split again.</source>
        <translation>Pri troch a&#xa0;štyroch možno nový pár znova rozdeliť.</translation>
    </message>
    <message>
        <source>Split to %1 boxes</source>
        <translation>Rozdelenie až na %1 boxy</translation>
    </message>
    <message>
        <source>One split only</source>
        <translation>Len jedno rozdelenie</translation>
    </message>
    <message>
        <source>Most boxes after splitting</source>
        <translation>Najviac boxov po rozdelení</translation>
    </message>
    <message>
        <source>For a split ace that gets another ace.</source>
        <translation>Keď k&#xa0;rozdelenému esu príde ďalšie eso.</translation>
    </message>
    <message>
        <source>It matters only with three or four boxes.</source>
        <translation>Má význam len pri troch alebo štyroch boxoch.</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Esá možno deliť opakovane</translation>
    </message>
    <message>
        <source>Aces split only once</source>
        <translation>Esá sa delia len raz</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Opakované delenie es</translation>
    </message>
    <message>
        <source>Give up a bad hand, and keep half the stake.</source>
        <translation>Zlé karty zložíte a&#xa0;polovica vkladu vám zostane.</translation>
    </message>
    <message>
        <source>Keep half the stake, but not against an ace.</source>
        <translation>Polovica vkladu vám zostane. Proti esu to nejde.</translation>
    </message>
    <message>
        <source>Early surrender, but not against an ace</source>
        <translation>Skoré vzdanie sa, nie však proti esu</translation>
    </message>
    <message>
        <source>Surrender after the dealer’s check</source>
        <translation>Vzdanie sa po kontrole krupiéra</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>Bez možnosti vzdať sa</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>the rule</comment>
        <translation>Možnosť vzdať sa</translation>
    </message>
    <message>
        <source>Without one, the dealer’s blackjack takes doubles and splits too.</source>
        <translation>Bez nej berie krupiérov blackjack aj zdvojnásobené a&#xa0;rozdelené vklady.</translation>
    </message>
    <message>
        <source>Without one, doubles and splits risk more, but a surrender saves more.</source>
        <translation>Bez nej je zdvojnásobenie a&#xa0;delenie riskantnejšie, ale vzdanie sa ušetrí viac.</translation>
    </message>
    <message>
        <source>Dealer checks a hidden card</source>
        <translation>Krupiér kontroluje zakrytú kartu</translation>
    </message>
    <message>
        <source>No hidden card</source>
        <translation>Bez zakrytej karty</translation>
    </message>
    <message>
        <source>The dealer has a hidden card</source>
        <translation>Krupiér má zakrytú kartu</translation>
    </message>
    <message>
        <source>On a stake of 10, 3:2 wins 15 and 6:5 only 12.</source>
        <translation>Vklad 10 vyhrá pri 3:2 sumu 15, pri 6:5 len 12.</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack vypláca</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack vypláca %1</translation>
    </message>
    <message>
        <source>Dealt before a shuffle</source>
        <translation>Rozdá sa pred miešaním</translation>
    </message>
    <message>
        <source>Only a shoe that lasts for many rounds can be counted.</source>
        <translation>Karty sa dajú počítať, len ak zásobník vydrží veľa hier.</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Jedna hra</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>Mieša sa pred každou hrou</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 of the shoe is dealt</source>
        <translation>Rozdá sa %1 zásobníka</translation>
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
        <translation>Európsky</translation>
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
        <translation>Jeden balíček</translation>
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
        <translation>Vlastné pravidlá</translation>
    </message>
    <message>
        <source>Pays you about %1 for every 100 staked.</source>
        <translation>Z každých 100 vsadených získate asi %1.</translation>
    </message>
    <message>
        <source>Costs about %1 for every 100 staked.</source>
        <translation>Z každých 100 vsadených stratíte asi %1.</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS 6 TO 5</source>
        <translation>BLACKJACK VYPLÁCA 6:5</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS 3 TO 2</source>
        <translation>BLACKJACK VYPLÁCA 3:2</translation>
    </message>
    <message>
        <source>Dealer must draw on 16 and stand on 17</source>
        <translation>Krupiér pri 16 ťahá, pri 17 už neťahá</translation>
    </message>
    <message>
        <source>Dealer must draw on 16 and on soft 17</source>
        <translation>Krupiér ťahá pri 16 aj pri mäkkom súčte 17</translation>
    </message>
    <message>
        <source>My table %1</source>
        <translation>Môj stôl %1</translation>
    </message>
    <message>
        <source>No hidden card</source>
        <translation>Bez zakrytej karty</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>Možno sa vzdať</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Esá možno deliť opakovane</translation>
    </message>
</context>
<context>
    <name>RulesInFull</name>
    <message>
        <source>Table rules</source>
        <translation>Pravidlá stola</translation>
    </message>
    <message>
        <source>Table min. %1 / Table max. %2</source>
        <translation>Minimum %1 / Maximum %2</translation>
    </message>
    <message>
        <source>The limits of the initial stake.</source>
        <translation>Limity úvodného vkladu.</translation>
    </message>
    <message>
        <source>Dealer must draw on 16</source>
        <translation>Krupiér musí ťahať pri 16</translation>
    </message>
    <message>
        <source>On 16 or less the dealer takes another card.</source>
        <translation>Pri súčte 16 a&#xa0;menej si berie ďalšiu kartu.</translation>
    </message>
    <message>
        <source>Dealer must draw on soft 17</source>
        <translation>Krupiér pri mäkkom súčte 17 ťahá</translation>
    </message>
    <message>
        <source>Dealer must stand on 17</source>
        <translation>Krupiér pri 17 už neťahá</translation>
    </message>
    <message>
        <source>That is 17 with an ace as 11. On any other 17 or more the dealer stands.</source>
        <translation>Teda pri 17 s esom za 11. Pri inom súčte 17 a viac už neťahá.</translation>
    </message>
    <message>
        <source>On every 17 or more, soft 17 included.</source>
        <translation>Pri každom súčte 17 a viac, aj pri mäkkom.</translation>
    </message>
    <message>
        <source>Double down on any two cards</source>
        <translation>Zdvojnásobenie s ľubovoľnými dvoma kartami</translation>
    </message>
    <message>
        <source>Double down on 10, 11</source>
        <translation>Zdvojnásobenie pri 10, 11</translation>
    </message>
    <message>
        <source>Double down on 9, 10, 11</source>
        <translation>Zdvojnásobenie pri 9, 10, 11</translation>
    </message>
    <message>
        <source>Add an equal stake and take exactly one card.</source>
        <translation>Pridáte rovnaký vklad a&#xa0;dostanete jedinú kartu.</translation>
    </message>
    <message>
        <source>Split to %1 boxes</source>
        <translation>Rozdelenie až na %1 boxy</translation>
    </message>
    <message>
        <source>No ReSplits</source>
        <translation>Bez opätovného rozdelenia</translation>
    </message>
    <message>
        <source>Two cards of the same value split, and may split again, aces aside.</source>
        <translation>Dve karty rovnakej hodnoty možno rozdeliť, a okrem es aj opakovane.</translation>
    </message>
    <message>
        <source>Two cards of the same value split once a round.</source>
        <translation>Dve karty rovnakej hodnoty možno rozdeliť len raz za hru.</translation>
    </message>
    <message>
        <source>Split Aces, One Extra Card</source>
        <translation>Rozdelené esá, jedna karta navyše</translation>
    </message>
    <message>
        <source>Each ace gets one card and no further choice.</source>
        <translation>Každé eso dostane jednu kartu a&#xa0;ďalej nehrá.</translation>
    </message>
    <message>
        <source>BlackJack Pays 6:5</source>
        <translation>Blackjack vypláca 6:5</translation>
    </message>
    <message>
        <source>BlackJack Pays 3:2</source>
        <translation>Blackjack vypláca 3:2</translation>
    </message>
    <message>
        <source>An ace and a ten-value card as the first two cards.</source>
        <translation>Eso a&#xa0;karta s&#xa0;hodnotou 10 ako prvé dve karty.</translation>
    </message>
    <message>
        <source>Insurance Pays 2:1</source>
        <translation>Poistenie vypláca 2:1</translation>
    </message>
    <message>
        <source>Half the stake, on the dealer’s ace being a blackjack.</source>
        <translation>Stávka vo výške polovice vkladu na to, že krupiér s&#xa0;esom má blackjack.</translation>
    </message>
    <message>
        <source>No even money</source>
        <translation>Bez výplaty 1:1</translation>
    </message>
    <message>
        <source>Even money Pays 1:1</source>
        <translation>Výplata 1:1</translation>
    </message>
    <message>
        <source>Your blackjack against an ace is offered ordinary insurance.</source>
        <translation>K blackjacku proti esu vám krupiér ponúkne bežné poistenie.</translation>
    </message>
    <message>
        <source>A sure win for your blackjack against an ace.</source>
        <translation>Zaručená výhra za váš blackjack proti esu.</translation>
    </message>
    <message>
        <source>A tie is a push</source>
        <translation>Zhoda znamená nerozhodný výsledok</translation>
    </message>
    <message>
        <source>With equal totals your stake comes back.</source>
        <translation>Pri rovnakom súčte sa vám vklad vráti.</translation>
    </message>
    <message>
        <source>Only as your first move, after the dealer has checked for blackjack.</source>
        <translation>Len prvým ťahom, keď krupiér skontroluje, či nemá blackjack.</translation>
    </message>
    <message>
        <source>In detail</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Return with best play: %1</source>
        <translation>Návratnosť pri najlepšej hre: %1</translation>
    </message>
    <message>
        <source>Of the initial stake, in the long run. It assumes the best move for the exact cards, funds for every double and split, and no insurance.</source>
        <translation>Z&#xa0;úvodného vkladu, dlhodobo. Predpokladá najlepší ťah pre konkrétne karty, prostriedky na každé zdvojnásobenie aj rozdelenie a&#xa0;hru bez poistenia.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s), shuffled every round</source>
        <translation>
            <numerusform>%n balíček miešaný pred každou hrou</numerusform>
            <numerusform>%n balíčky miešané pred každou hrou</numerusform>
            <numerusform>%n balíčkov miešaných pred každou hrou</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards come from the system’s cryptographic generator. Neither your stake nor earlier rounds affect them.</source>
        <translation>Karty určuje kryptografický generátor systému. Nemá na ne vplyv váš vklad ani predošlé hry.</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Poradie kariet</translation>
    </message>
    <message>
        <source>You, the dealer’s open card, you, the dealer’s hidden card.</source>
        <translation>Vy, odkrytá karta krupiéra, vy, zakrytá karta krupiéra.</translation>
    </message>
    <message>
        <source>You, the dealer, you.</source>
        <translation>Vy, krupiér, vy.</translation>
    </message>
    <message>
        <source>After a split each box gets its second card at once, and the first box plays first.</source>
        <translation>Po rozdelení dostane každý box druhú kartu hneď a začína prvý box.</translation>
    </message>
    <message>
        <source>The dealer checks for blackjack</source>
        <translation>Krupiér kontroluje blackjack</translation>
    </message>
    <message>
        <source>The dealer has no hidden card</source>
        <translation>Krupiér nemá zakrytú kartu</translation>
    </message>
    <message>
        <source>Under an ace, after the insurance answer, and under a ten-value card. A dealer’s blackjack ends the round at once.</source>
        <translation>Pri ese (po rozhodnutí o poistení) a pri karte s hodnotou 10. Ak má krupiér blackjack, hra sa ihneď končí.</translation>
    </message>
    <message>
        <source>The second card comes after you have played, and settles insurance. A dealer’s blackjack takes every stake, doubles and splits included.</source>
        <translation>Druhú kartu si vezme až po vás a tá rozhodne o poistení. Blackjack krupiéra berie všetky vklady, aj zdvojnásobené a rozdelené.</translation>
    </message>
    <message>
        <source>Your blackjack</source>
        <translation>Váš blackjack</translation>
    </message>
    <message>
        <source>It needs no move and pushes against the dealer’s.</source>
        <translation>Nevyžaduje žiadny ťah a s blackjackom krupiéra je to zhoda.</translation>
    </message>
    <message>
        <source>Even money needs no spare funds.</source>
        <translation>Na výplatu 1:1 netreba ďalšie prostriedky.</translation>
    </message>
    <message>
        <source>21 after a split is not blackjack.</source>
        <translation>21 po rozdelení nie je blackjack.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Zdvojnásobenie</translation>
    </message>
    <message>
        <source>A doubled box can go over 21.</source>
        <translation>Zdvojnásobený box môže prekročiť 21.</translation>
    </message>
    <message>
        <source>The hand’s best total counts, so A-8 and A-9 cannot double.</source>
        <translation>Rozhoduje najlepší súčet, preto A-8 a A-9 zdvojnásobiť nemožno.</translation>
    </message>
    <message>
        <source>A box may double after a split, aces aside.</source>
        <translation>Zdvojnásobiť možno aj po rozdelení, okrem es.</translation>
    </message>
    <message>
        <source>A box cannot double after a split.</source>
        <translation>Po rozdelení zdvojnásobiť nemožno.</translation>
    </message>
    <message>
        <source>Over 21</source>
        <translation>Nad 21</translation>
    </message>
    <message>
        <source>The box loses whatever the dealer holds.</source>
        <translation>Box prehráva bez ohľadu na karty krupiéra.</translation>
    </message>
    <message>
        <source>The dealer always turns the hidden card, and draws only if a box is still in play.</source>
        <translation>Krupiér zakrytú kartu vždy otočí a ťahá, len ak je niektorý box ešte v hre.</translation>
    </message>
    <message>
        <source>The dealer draws only if a box or insurance is still in play.</source>
        <translation>Krupiér ťahá, len ak je ešte v hre niektorý box alebo poistenie.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Peniaze</translation>
    </message>
    <message>
        <source>STAKE is everything staked, WIN everything returned, stake included. Amounts on the felt are net. Nothing is rounded, and there are no partial stakes and no debt.</source>
        <translation>VKLAD je všetko, čo ste vsadili, VÝHRA všetko, čo sa vrátilo, vrátane vkladu. Sumy na stole sú čistý zisk alebo strata. Nič sa nezaokrúhľuje, čiastočný vklad ani dlh nie sú možné.</translation>
    </message>
    <message>
        <source>Between rounds, + adds %1.</source>
        <translation>Medzi hrami si tlačidlom + pridáte %1.</translation>
    </message>
    <message>
        <source>If you walk away</source>
        <translation>Ak odídete</translation>
    </message>
    <message>
        <source>After a warning, your round is finished by declining insurance and standing, and the table is reset.</source>
        <translation>Po upozornení sa vaša hra dohrá odmietnutím poistenia a voľbou „Stačí“ a návšteva sa ukončí.</translation>
    </message>
    <message>
        <source>Surrender returns half</source>
        <translation>Ak sa vzdáte, vráti sa polovica vkladu</translation>
    </message>
    <message>
        <source>Two cards of the same value split, and may split again, aces too.</source>
        <translation>Dve karty rovnakej hodnoty možno rozdeliť aj opakovane, vrátane es.</translation>
    </message>
    <message>
        <source>Each ace gets one card. If that is another ace, you may split again or stand.</source>
        <translation>Každé eso dostane jednu kartu. Ak je to ďalšie eso, môžete znova rozdeliť alebo stáť.</translation>
    </message>
    <message>
        <source>Only as your first move, and not against an ace. The half stays yours even if the dealer then draws a blackjack.</source>
        <translation>Len prvým ťahom a&#xa0;nie proti esu. Polovica vám zostane, aj keď si krupiér potom potiahne blackjack.</translation>
    </message>
    <message>
        <source>Up to three spots</source>
        <translation>Až tri miesta vkladu</translation>
    </message>
    <message>
        <source>They are dealt and played from the left, against one dealer’s hand. Each has its own stake within the limits, its own splits and its own insurance.</source>
        <translation>Rozdáva sa a&#xa0;hrá zľava, proti tým istým kartám krupiéra. Každé miesto má vlastný vklad v&#xa0;rámci limitov, vlastné rozdelenia aj poistenie.</translation>
    </message>
    <message>
        <source>It is for a full shoe.</source>
        <translation>Platí pre plný zásobník.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s), dealt to the cut card</source>
        <translation>
            <numerusform>%n balíček, rozdáva sa po deliacu kartu</numerusform>
            <numerusform>%n balíčky, rozdáva sa po deliacu kartu</numerusform>
            <numerusform>%n balíčkov, rozdáva sa po deliacu kartu</numerusform>
        </translation>
    </message>
    <message>
        <source>The cut card lies %1 of the way in, with at least 26 cards behind it. Its round is finished, and then the dealer shuffles. If the shoe runs out first, the discards take its place. Each card is drawn at random from those left.</source>
        <translation>Pred deliacou kartou je %1 zásobníka, za ňou vždy zostane aspoň 26 kariet. Hra, v&#xa0;ktorej vyjde, sa dohrá a&#xa0;potom krupiér mieša. Ak sa zásobník minie skôr, nahradia ho odložené karty. Každá karta sa ťahá náhodne zo zvyšných.</translation>
    </message>
</context>
<context>
    <name>ScrollArea</name>
    <message>
        <source>Read with the down arrow</source>
        <translation>Čítajte šípkou nadol</translation>
    </message>
</context>
<context>
    <name>SeatChoice</name>
    <message>
        <source>You sit in the middle.</source>
        <translation>Vy sedíte v&#xa0;strede.</translation>
    </message>
    <message>
        <source>Plays on this screen, in turn with you.</source>
        <translation>Strieda sa s&#xa0;vami na tejto obrazovke.</translation>
    </message>
    <message>
        <source>Stakes little, until the last few rounds.</source>
        <translation>Vsádza málo, zariskuje až v&#xa0;závere.</translation>
    </message>
    <message>
        <source>Stakes high, and chases the leader.</source>
        <translation>Vsádza veľa a&#xa0;doháňa toho, kto vedie.</translation>
    </message>
    <message>
        <source>The match is for two.</source>
        <translation>Zápas hrajú dvaja.</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>Voľné miesto</translation>
    </message>
    <message>
        <source>Change the name %1</source>
        <translation>Zmeniť meno %1</translation>
    </message>
    <message>
        <source>Length of the match</source>
        <translation>Dĺžka zápasu</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n kolo</numerusform>
            <numerusform>%n kolá</numerusform>
            <numerusform>%n kôl</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatNamePanel</name>
    <message>
        <source>Who sits here?</source>
        <translation>Kto tu sedí?</translation>
    </message>
    <message>
        <source>Someone in this match has that name already</source>
        <translation>Toto meno už v&#xa0;zápase niekto má</translation>
    </message>
</context>
<context>
    <name>SeenAndExpected</name>
    <message>
        <source>Wins</source>
        <translation>Výhry</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Zhody</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Prehry</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacky</translation>
    </message>
    <message>
        <source>%1: seen %2, expected %3</source>
        <translation>%1: skutočnosť %2, očakávanie %3</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>očakávanie</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>skutočnosť</translation>
    </message>
    <message>
        <source>expected with best play</source>
        <translation>očakávanie pri najlepšej hre</translation>
    </message>
</context>
<context>
    <name>SetAsidePanel</name>
    <message>
        <source>%1 gets a new purse, and an empty history, statistics and progress. The settings, the table and the loss limit stay, and so does today’s loss.</source>
        <translation>%1 dostane nový mešec a&#xa0;prázdnu históriu, štatistiky aj pokrok. Nastavenia, stôl a&#xa0;limit prehier zostanú, rovnako aj dnešná prehra.</translation>
    </message>
    <message>
        <source>%1 leaves the list of players.</source>
        <translation>%1 už nebude v&#xa0;zozname hráčov.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Začať odznova?</translation>
    </message>
    <message>
        <source>Remove the player?</source>
        <translation>Odobrať hráča?</translation>
    </message>
    <message>
        <source>Nothing is deleted. The old data is set aside: to get it back, open Settings, then Players, and choose “Bring back”.</source>
        <translation>Nič sa nevymaže. Staré údaje sa odložia: ak ich chcete späť, otvorte Nastavenia, potom zoznam hráčov a&#xa0;zvoľte „Vrátiť späť“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Začať odznova</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odobrať</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tréner</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>the coach</comment>
        <translation>Vypnutý</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Vypnuté</translation>
    </message>
    <message>
        <source>After a mistake</source>
        <translation>Po chybe</translation>
    </message>
    <message>
        <source>Confirm: %1</source>
        <translation>Potvrdiť: %1</translation>
    </message>
    <message>
        <source>Table: %1 · Change</source>
        <translation>Stôl: %1 · Zmeniť</translation>
    </message>
    <message>
        <source>Player: %1 · Change</source>
        <translation>Hráč: %1 · Zmeniť</translation>
    </message>
    <message>
        <source>Players and backups</source>
        <translation>Hráči a&#xa0;zálohy</translation>
    </message>
    <message>
        <source>Always show values</source>
        <translation>Vždy radiť</translation>
    </message>
    <message>
        <source>I am counting · Change</source>
        <translation>Počítam karty · Zmeniť</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Počítanie kariet</translation>
    </message>
    <message>
        <source>Play within limits</source>
        <translation>Zodpovedné hranie</translation>
    </message>
    <message>
        <source>Remind me of the time every</source>
        <translation>Pripomínať čas každých</translation>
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
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Round %1, true count %2</source>
        <translation>%1. hra, skutočný stav %2</translation>
    </message>
    <message>
        <source>%1: staked %2 instead of %3</source>
        <translation>%1: vklad %2 namiesto %3</translation>
    </message>
    <message>
        <source>Insurance or even money</source>
        <translation>Poistenie alebo výplata 1:1</translation>
    </message>
    <message>
        <source>%1. %2: “%3” instead of “%4”</source>
        <translation>%1. %2: „%3“ namiesto „%4“</translation>
    </message>
    <message numerus="yes">
        <source>Staked too much in %n round(s). The first: %1</source>
        <translation>
            <numerusform>Privysoký vklad v&#xa0;%n hre. Prvý raz: %1</numerusform>
            <numerusform>Privysoký vklad v&#xa0;%n hrách. Prvý raz: %1</numerusform>
            <numerusform>Privysoký vklad v&#xa0;%n hrách. Prvý raz: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Staked too little in %n round(s). The first: %1</source>
        <translation>
            <numerusform>Prinízky vklad v&#xa0;%n hre. Prvý raz: %1</numerusform>
            <numerusform>Prinízky vklad v&#xa0;%n hrách. Prvý raz: %1</numerusform>
            <numerusform>Prinízky vklad v&#xa0;%n hrách. Prvý raz: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>In round %1.</source>
        <translation>V&#xa0;%1. hre.</translation>
    </message>
    <message>
        <source>In rounds %1 to %2.</source>
        <translation>V&#xa0;%1. až %2. hre.</translation>
    </message>
    <message>
        <source>It was %1, and you did not know.</source>
        <translation>Stav bol %1, nevedeli ste ho.</translation>
    </message>
    <message>
        <source>It was %1, and you said %2.</source>
        <translation>Stav bol %1, povedali ste %2.</translation>
    </message>
    <message>
        <source>Report on the shoe</source>
        <translation>Rozbor zásobníka</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Hrať ďalej</translation>
    </message>
    <message>
        <source>Working out what each error cost…</source>
        <translation>Počíta sa, čo ktorá chyba stála…</translation>
    </message>
    <message>
        <source>Every stake and every move was right by the count.</source>
        <translation>Každý vklad aj každý ťah bol podľa počítania správny.</translation>
    </message>
    <message numerus="yes">
        <source>You made %n error(s), at no cost with these cards.</source>
        <translation>
            <numerusform>Urobili ste %n chybu, ale s&#xa0;týmito kartami nič nestála.</numerusform>
            <numerusform>Urobili ste %n chyby, ale s&#xa0;týmito kartami nič nestáli.</numerusform>
            <numerusform>Urobili ste %n chýb, ale s&#xa0;týmito kartami nič nestáli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n error(s), at a cost of %1.</source>
        <translation>
            <numerusform>Urobili ste %n chybu, ktorá stála %1.</numerusform>
            <numerusform>Urobili ste %n chyby, ktoré stáli %1.</numerusform>
            <numerusform>Urobili ste %n chýb, ktoré stáli %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right counts</source>
        <translation>Správne určený stav</translation>
    </message>
    <message>
        <source>Stakes by your ramp</source>
        <translation>Vklady podľa stupnice</translation>
    </message>
    <message>
        <source>Moves by the count</source>
        <translation>Ťahy podľa počítania</translation>
    </message>
    <message>
        <source>Result, which is mostly luck</source>
        <translation>Výsledok, zväčša vec šťastia</translation>
    </message>
    <message>
        <source>Where the count was lost</source>
        <translation>Kde ste stratili prehľad</translation>
    </message>
    <message>
        <source>What each error cost</source>
        <translation>Čo stáli chyby</translation>
    </message>
    <message numerus="yes">
        <source>Show the other %n</source>
        <translation>
            <numerusform>Ukázať ešte %n</numerusform>
            <numerusform>Ukázať ďalšie %n</numerusform>
            <numerusform>Ukázať ďalších %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Each amount is the average for the exact cards that were left, which now and then favour an error. Staking too much also adds risk. In the statistics, wrong stakes show as less earned by counting.</source>
        <translation>Každá suma je priemer presne pre tie karty, ktoré zostávali, a&#xa0;tie občas chybe prajú. Privysoký vklad navyše zvyšuje riziko. V&#xa0;štatistike sa chybné vklady prejavia menším výnosom z&#xa0;počítania.</translation>
    </message>
</context>
<context>
    <name>SideGameControls</name>
    <message>
        <source>Back to the game</source>
        <translation>Späť do hry</translation>
    </message>
</context>
<context>
    <name>SightSettings</name>
    <message>
        <source>Accessibility</source>
        <translation>Prístupnosť</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Veľkosť písma</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Obmedziť animácie</translation>
    </message>
    <message>
        <source>Large four-colour cards</source>
        <translation>Veľké štvorfarebné karty</translation>
    </message>
    <message>
        <source>Left-handed controls</source>
        <translation>Ovládanie pre ľavákov</translation>
    </message>
</context>
<context>
    <name>Sign</name>
    <message>
        <source>Play money</source>
        <translation>Fiktívne peniaze</translation>
    </message>
    <message>
        <source>%1 min · net %2</source>
        <translation>%1 min · bilancia %2</translation>
    </message>
    <message>
        <source>Time played and net result: %1</source>
        <translation>Čas hry a&#xa0;čistý výsledok: %1</translation>
    </message>
</context>
<context>
    <name>SlideWords</name>
    <message>
        <source>The 10, jack, queen and king all count ten, so we call them all tens. No other value comes nearly as often. When you wonder what the next card will be, think of a ten first.</source>
        <translation>Desiatka, dolník, dáma aj kráľ majú hodnotu 10, preto im všetkým hovoríme desiatky. Žiadna iná hodnota nechodí ani zďaleka tak často. Keď hádate ďalšiu kartu, myslite najprv na desiatku.</translation>
    </message>
    <message>
        <source>The dealer has no choice, and must draw until reaching 17. A 6 often becomes 16, and then one more card is usually too much. The dealer busts {times}, so a 6 is a weak card.</source>
        <translation>Krupiér nemá na výber a&#xa0;musí ťahať, kým nemá aspoň 17. Zo šestky býva často 16 a&#xa0;ďalšia karta je potom väčšinou priveľa. Krupiér tak prekročí 21 {times}, preto je šestka slabá karta.</translation>
    </message>
    <message>
        <source>A king often needs just one more card to make a good total, so the dealer seldom has to take a risk. The dealer busts only {times}, so a king is a strong card.</source>
        <translation>Kráľovi na dobrý súčet často stačí jediná karta, takže krupiér musí riskovať oveľa menej. Prekročí 21 len {times}, preto je kráľ silná karta.</translation>
    </message>
    <message>
        <source>You play first. If you bust you lose, even when the dealer would have bust too. So against a weak card, stand on a poor total and let the dealer take the risk.</source>
        <translation>Na rade ste skôr než krupiér. Keď prekročíte 21, prehrali ste, aj keby sa to potom stalo aj krupiérovi. Proti slabej karte preto zostaňte stáť aj s&#xa0;nízkym súčtom a&#xa0;nechajte riskovať jeho.</translation>
    </message>
    <message>
        <source>To double is to put up a second stake and take exactly one more card. 11 is made for that: no card can bust it, and any ten makes 21.</source>
        <translation>Zdvojnásobiť znamená pridať druhý vklad a&#xa0;vziať si už len jednu kartu. Súčet 11 je na to ako stvorený: nad 21 sa nedostanete a&#xa0;s&#xa0;každou desiatkou máte presne 21.</translation>
    </message>
    <message>
        <source>For a second stake, you can split a pair into two hands. Ask whether the cards are better together or apart. Two aces make only 12, but apart each is one ten away from 21.</source>
        <translation>Pár môžete za druhý vklad rozdeliť na dva boxy. Pýtajte sa, či je kartám lepšie spolu, alebo zvlášť. Dve esá dávajú len 12, no po rozdelení chýba každému do 21 jediná desiatka.</translation>
    </message>
    <message>
        <source>Two 8s make 16, too low to win with and very easy to bust. Apart, each is one ten away from 18. You split them to escape a bad hand.</source>
        <translation>Dve osmičky dávajú 16, čo je na výhru málo a&#xa0;na ďalšiu kartu priveľa. Po rozdelení chýba každej do 18 jediná desiatka. Rozdelením teda unikáte zlému súčtu.</translation>
    </message>
    <message>
        <source>Two tens are a pair too, but they already make 20, and only 21 beats that. Do not trade a hand that is nearly won for two that are only begun.</source>
        <translation>Aj dve desiatky sú pár, lenže spolu dávajú 20 a&#xa0;to porazí len 21. Nemeňte takmer istú výhru za dva neisté začiatky.</translation>
    </message>
    <message>
        <source>Two 5s make 10, one ten away from 20. Apart, each is one ten away from a poor 15. Forget that they are a pair, and play them as a 10.</source>
        <translation>Dve päťky dávajú 10 a&#xa0;s&#xa0;desiatkou máte 20. Po rozdelení by ste s&#xa0;ňou mali len slabých 15. Zabudnite, že je to pár, a&#xa0;hrajte ich ako súčet 10.</translation>
    </message>
    <message>
        <source>With the other pairs, the dealer’s card decides. A weak card often busts, and then every hand of yours that is still in play wins. That is the time to have two.</source>
        <translation>Pri ostatných pároch rozhoduje krupiérova karta. So slabou kartou často prekročí 21, a&#xa0;vtedy vyhráva každý váš box, ktorý zostal v&#xa0;hre. Práve vtedy sa oplatí mať dva.</translation>
    </message>
    <message>
        <source>A hand is called soft while its ace counts 11. If a big card comes, the ace drops to 1 and catches you. So one card can never bust a soft hand.</source>
        <translation>Kým sa eso počíta za 11, hovoríme o&#xa0;mäkkom súčte. Keď príde vysoká karta, eso klesne na 1 a&#xa0;zachytí vás. S&#xa0;mäkkým súčtom vás preto jedna karta nikdy nedostane nad 21.</translation>
    </message>
    <message>
        <source>17 sounds good, but the dealer never stops below it, so it wins only when the dealer busts. With the ace to catch you, try for more.</source>
        <translation>Súčet 17 znie dobre, lenže krupiér pod 17 nikdy neskončí, takže vyhráte, len keď prekročí 21. Keď vás istí eso, skúste získať viac.</translation>
    </message>
    <message>
        <source>You want a card on soft 17 anyway, and it cannot bust you. The dealer, with a 6, may well bust. You double because the dealer is in trouble, and not because your hand is good.</source>
        <translation>Pri mäkkom súčte 17 chcete kartu tak či tak a&#xa0;nad 21 vás nedostane. Krupiérovi so šestkou to naopak hrozí. Zdvojnásobujete preto, že je v&#xa0;úzkych, nie preto, že máte dobré karty.</translation>
    </message>
    <message>
        <source>Half a stake is a high price, so give up only a hand that wins less than about one time in four. The dealer’s 7 often ends on just 17, so here one small card can still win the round.</source>
        <translation>Polovica vkladu je vysoká cena, preto sa vzdajte, len keď vyhráte menej než asi každú štvrtú hru. So sedmičkou krupiér často skončí len na 17, takže tu vám ešte jedna nízka karta môže priniesť výhru.</translation>
    </message>
    <message>
        <source>Insurance does nothing for your hand. It is a new bet that the dealer’s second card is a ten. One win pays for two losses, so you need a ten every third time, and tens come less often than that.</source>
        <translation>Poistenie vašim kartám nijako nepomôže. Je to nová stávka na to, že druhá krupiérova karta je desiatka. Jedna výhra zaplatí dve prehry, takže desiatka by musela prísť každý tretí raz. Chodí však zriedkavejšie.</translation>
    </message>
    <message>
        <source>At this table the dealer takes a second card only after you have played. So a ten or an ace may still become a blackjack, and that takes everything you have staked, doubles and splits included.</source>
        <translation>Pri tomto stole si krupiér berie druhú kartu, až keď dohráte. Z&#xa0;desiatky či esa teda ešte môže byť blackjack, a&#xa0;ten berie všetko, čo ste vsadili, aj po zdvojnásobení či rozdelení.</translation>
    </message>
    <message>
        <source>With a blackjack against an ace, some tables offer you a smaller win at once: even money. It is the same bet in disguise. The dealer usually has no blackjack, so wait for your full win.</source>
        <translation>Keď máte blackjack proti esu, pri niektorých stoloch vám hneď ponúknu menšiu výhru: výplatu 1:1 pri blackjacku. Je to tá istá stávka v&#xa0;inom šate. Krupiér blackjack väčšinou nemá, preto si počkajte na celú výhru.</translation>
    </message>
    <message>
        <source>12 is the lowest total that can bust, and only a ten does it. Every other card leaves you in the game.</source>
        <translation>Súčet 12 je najnižší, pri ktorom môžete prekročiť 21, a&#xa0;stane sa to len s&#xa0;desiatkou. S&#xa0;každou inou kartou zostávate v&#xa0;hre.</translation>
    </message>
    <message>
        <source>A 2 or a 3 leaves the dealer more room than the other weak cards, and busts less often. Waiting gains less and hitting risks little, so here a card is a little better.</source>
        <translation>Dvojka a&#xa0;trojka nechávajú krupiérovi viac miesta než ostatné slabé karty, takže 21 prekročí zriedkavejšie. Čakaním získate menej a&#xa0;ťahaním veľa neriskujete, preto je tu karta o&#xa0;niečo lepšia.</translation>
    </message>
    <message>
        <source>Against a strong card, waiting does not work. The dealer will usually make 17 or more, and your 14 loses to all of those. A card may bust you, but it is the only way to a total that can win.</source>
        <translation>Proti silnej karte čakanie nepomôže. Krupiér väčšinou dosiahne aspoň 17 a&#xa0;vašich 14 prehrá s&#xa0;každým takým súčtom. Ďalšia karta je riziko, ale inak sa k&#xa0;lepšiemu súčtu nedostanete.</translation>
    </message>
    <message>
        <source>Your next card is likely to be good, and the dealer’s 6 often busts. So you win far more often than you lose, and twice the stake wins twice as much. Such moments pay for the bad hands.</source>
        <translation>Vaša ďalšia karta bude zrejme dobrá a&#xa0;krupiér so šestkou často prekročí 21. Vyhráte preto oveľa častejšie, než prehráte, a&#xa0;dvojnásobný vklad vyhrá dvakrát toľko. Takéto chvíle vám vynahradia zlé karty.</translation>
    </message>
    <message>
        <source>Double only when your start is better than the dealer’s. Your 10 and the dealer’s queen are the same start, but the dealer may keep drawing, and after doubling you may not. Here, just hit.</source>
        <translation>Zdvojnásobte, len keď začínate lepšie než krupiér. Vašich 10 a&#xa0;jeho dáma sú rovnaký začiatok, lenže on môže ťahať ďalej a&#xa0;vy po zdvojnásobení nie. Tu len ťahajte.</translation>
    </message>
    <message>
        <source>A strong card is the favourite against each half of the pair. Splitting would turn one losing hand into two, so keep the pair together and play its total.</source>
        <translation>Proti silnej karte je každá polovica páru v&#xa0;nevýhode. Po rozdelení by ste prehrávali s&#xa0;dvoma vkladmi namiesto jedného, preto nechajte pár spolu a&#xa0;hrajte podľa súčtu.</translation>
    </message>
    <message>
        <source>A few pairs bend the rule. Here your 18 looks good, but the dealer’s 9 often ends on 19, so two fresh starts do a little better. Such exceptions save little, and the coach explains each when you meet it.</source>
        <translation>Niekoľko párov má výnimku. Vašich 18 tu vyzerá dobre, lenže krupiér s&#xa0;deviatkou často skončí na 19, a&#xa0;tak je o&#xa0;niečo lepšie začať dvakrát odznova. Výnimky veľa neušetria a&#xa0;tréner vám každú vysvetlí, keď na ňu narazíte.</translation>
    </message>
    <message>
        <source>Soft 18 is usually enough. But a 9, ten or ace so often ends on 19 or more that 18 loses more than it wins. With the ace to catch you, a card is then worth trying.</source>
        <translation>Mäkký súčet 18 väčšinou stačí. S&#xa0;deviatkou, desiatkou či esom však krupiér dosiahne aspoň 19 tak často, že viac prehráte, než vyhráte. Keď vás istí eso, oplatí sa vtedy skúsiť ďalšiu kartu.</translation>
    </message>
    <message>
        <source>A small soft hand often needs a second card, and doubling forbids that. So it is worth doubling only against the very weakest cards. Against a 3, soft 13 is just a hit.</source>
        <translation>Nízky mäkký súčet často potrebuje ešte druhú kartu, a&#xa0;tú po zdvojnásobení nedostanete. Oplatí sa to preto len proti tým najslabším kartám. S&#xa0;mäkkým súčtom 13 proti trojke len ťahajte.</translation>
    </message>
    <message>
        <source>To surrender is to give up your first two cards and get half the stake back. With 16, most cards bust you, and if you stand the king usually beats you. Losing half is cheaper than losing it all so often.</source>
        <translation>Keď sa vzdáte, zložíte prvé dve karty a&#xa0;vráti sa vám polovica vkladu. Pri 16 vás väčšina kariet dostane nad 21, a&#xa0;keď stojíte, kráľ vás väčšinou porazí. Prísť o&#xa0;polovicu je lacnejšie než tak často o&#xa0;všetko.</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Volume: %1</source>
        <translation>Hlasitosť: %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvuk</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Zvukové efekty</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Hlas</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Hudba</translation>
    </message>
</context>
<context>
    <name>SpeechWords</name>
    <message>
        <source>Purse %1.</source>
        <translation>V&#xa0;mešci máte %1.</translation>
    </message>
    <message>
        <source>You are at another table now: %1.</source>
        <translation>Sedíte pri inom stole: %1.</translation>
    </message>
    <message>
        <source>This is the real game again.</source>
        <translation>Ste späť v&#xa0;skutočnej hre.</translation>
    </message>
    <message>
        <source>Chip %1</source>
        <translation>Žetón %1</translation>
    </message>
    <message>
        <source>no stake</source>
        <translation>bez vkladu</translation>
    </message>
    <message>
        <source>Stake %1.</source>
        <translation>Vklad %1.</translation>
    </message>
    <message>
        <source>No stake.</source>
        <translation>Žiadny vklad.</translation>
    </message>
    <message>
        <source>Now box %1.</source>
        <translation>Na rade je box %1.</translation>
    </message>
    <message>
        <source>The dealer’s card: %1.</source>
        <translation>Krupiérova karta: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>Would you like insurance? It costs half your stake, and pays 2 to 1.</source>
        <translation>Želáte si poistenie? Stojí polovicu vkladu a&#xa0;vypláca sa dva ku jednej.</translation>
    </message>
    <message>
        <source>Would you like insurance? It costs %1, and pays 2 to 1.</source>
        <translation>Želáte si poistenie? Stojí %1 a&#xa0;vypláca sa dva ku jednej.</translation>
    </message>
    <message>
        <source>Would you like even money? Your blackjack is then paid 1 to 1 at once.</source>
        <translation>Želáte si za blackjack hneď výplatu jedna ku jednej?</translation>
    </message>
    <message>
        <source>Would you like even money? You would get %1 at once.</source>
        <translation>Želáte si za blackjack výplatu jedna ku jednej? Hneď by ste dostali %1.</translation>
    </message>
    <message>
        <source>Your insurance is lost.</source>
        <translation>Poistenie prepadá.</translation>
    </message>
    <message>
        <source>Keys 1 to 5 choose a chip, and Space stakes it.</source>
        <translation>Žetón si vyberiete klávesmi 1 až 5 a&#xa0;vsadíte ho medzerníkom.</translation>
    </message>
    <message>
        <source>New to blackjack? F5 leads to a lesson.</source>
        <translation>Ak blackjack nepoznáte, F5 vás zavedie k&#xa0;lekcii.</translation>
    </message>
    <message>
        <source>L reads the whole table, and F1 lists the keys.</source>
        <translation>Kláves L prečíta celý stôl, F1 vymenuje klávesy.</translation>
    </message>
    <message>
        <source>%1 is too many.</source>
        <translation>%1 je priveľa.</translation>
    </message>
    <message>
        <source>That makes %1 or %2.</source>
        <translation>Spolu %1 alebo %2.</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>Spolu %1.</translation>
    </message>
    <message>
        <source>You have %1 or %2.</source>
        <translation>Máte %1 alebo %2.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Máte %1.</translation>
    </message>
    <message>
        <source>The dealer busts with %1.</source>
        <translation>Krupiér má %1, to je priveľa.</translation>
    </message>
    <message>
        <source>The dealer has %1.</source>
        <translation>Krupiér má %1.</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>Vyhrávate %1.</translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>Prehrávate %1.</translation>
    </message>
    <message>
        <source>%1 to hit</source>
        <translation>%1, ak chcete kartu</translation>
    </message>
    <message>
        <source>%1 to stand</source>
        <translation>%1, ak vám stačí</translation>
    </message>
    <message>
        <source>%1 to double</source>
        <translation>%1, ak chcete zdvojnásobiť</translation>
    </message>
    <message>
        <source>%1 to split</source>
        <translation>%1, ak chcete rozdeliť</translation>
    </message>
    <message>
        <source>%1 to surrender</source>
        <translation>%1, ak sa vzdávate</translation>
    </message>
    <message>
        <source>%1 for yes</source>
        <translation>%1, ak áno</translation>
    </message>
    <message>
        <source>%1 for no</source>
        <translation>%1, ak nie</translation>
    </message>
    <message>
        <source>%1 to deal</source>
        <translation>%1, ak chcete rozdať</translation>
    </message>
    <message>
        <source>%1 to confirm</source>
        <translation>%1, ak chcete vklad potvrdiť</translation>
    </message>
    <message>
        <source>%1 to play the same stake again</source>
        <translation>%1, ak chcete hrať znova s&#xa0;rovnakým vkladom</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Stlačte %1.</translation>
    </message>
    <message>
        <source>The left and right arrows choose one of the three spots.</source>
        <translation>Šípkami doľava a&#xa0;doprava vyberiete jedno z&#xa0;troch miest.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 má %2.</translation>
    </message>
    <message>
        <source>%1, would you like insurance? It costs %2, and pays 2 to 1.</source>
        <translation>%1, želáte si poistenie? Stojí %2 a&#xa0;vypláca 2 ku 1.</translation>
    </message>
    <message>
        <source>%1, would you like even money? You would get %2 at once.</source>
        <translation>%1, chcete za blackjack hneď výplatu 1 ku 1? Dostanete %2.</translation>
    </message>
    <message>
        <source>Insurance pays.</source>
        <translation>Poistenie vyhráva.</translation>
    </message>
    <message>
        <source>Insurance is lost.</source>
        <translation>Poistenie prepadá.</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>Add %1 to the stake</source>
        <translation>Pridať ku vkladu %1</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: pridať %2</translation>
    </message>
</context>
<context>
    <name>StakePad</name>
    <message>
        <source>Your stake</source>
        <translation>Váš vklad</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Od %1 do %2</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Posledný</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Polovica</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Desatinná čiarka</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Zmazať</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Type thousands with no point or comma.</source>
        <translation>Tisíce píšte bez bodky a&#xa0;čiarky.</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dvakrát</translation>
    </message>
</context>
<context>
    <name>StakingWay</name>
    <message>
        <source>under 1%</source>
        <translation>pod 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>nad 99&#xa0;%</translation>
    </message>
    <message>
        <source>In 100 rounds</source>
        <translation>Za 100 hier</translation>
    </message>
    <message>
        <source>about 0</source>
        <translation>asi 0</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Plus-mínus</translation>
    </message>
    <message>
        <source>Average stake</source>
        <translation>Priemerný vklad</translation>
    </message>
    <message>
        <source>Broke in %1 rounds</source>
        <translation>Krach do %1 hier</translation>
    </message>
    <message>
        <source>Broke some day</source>
        <translation>Krach skôr či neskôr</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>istý</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Štatistika</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Precvičiť moje chyby</translation>
    </message>
    <message>
        <source>This sitting</source>
        <translation>Od spustenia</translation>
    </message>
    <message>
        <source>This visit</source>
        <translation>Táto návšteva</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Celkovo</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégia</translation>
    </message>
    <message numerus="yes">
        <source>Still counting %Ln round(s)…</source>
        <translation>
            <numerusform>Ešte sa počíta %Ln hra…</numerusform>
            <numerusform>Ešte sa počítajú %Ln hry…</numerusform>
            <numerusform>Ešte sa počíta %Ln hier…</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a round, and this page will show how much of your result is the house’s edge, how much your own choices, and how much luck.</source>
        <translation>Po prvej hre tu uvidíte, akú časť vášho výsledku tvorí výhoda kasína, akú vaše rozhodnutia a akú šťastie.</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less than %2</source>
        <translation>%1: menej ako %2</translation>
    </message>
    <message>
        <source>%1: more than %2</source>
        <translation>%1: viac ako %2</translation>
    </message>
</context>
<context>
    <name>StickPanel</name>
    <message>
        <source>USB stick</source>
        <translation>USB kľúč</translation>
    </message>
    <message>
        <source>Working… Leave the stick in.</source>
        <translation>Čakajte, prosím… Kľúč nevyberajte.</translation>
    </message>
    <message>
        <source>Choose what to take from the stick.</source>
        <translation>Zvoľte, čo sa má z&#xa0;kľúča načítať.</translation>
    </message>
    <message>
        <source>Plug in one stick, then choose.</source>
        <translation>Zasuňte jeden kľúč a&#xa0;zvoľte úlohu.</translation>
    </message>
    <message>
        <source>Nothing on the terminal was lost.</source>
        <translation>V&#xa0;termináli sa nič nestratilo.</translation>
    </message>
    <message>
        <source>You can take the stick out.</source>
        <translation>Kľúč môžete vybrať.</translation>
    </message>
    <message>
        <source>To the stick</source>
        <translation>Na kľúč</translation>
    </message>
    <message>
        <source>From the stick</source>
        <translation>Z&#xa0;kľúča</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Reštartovať teraz</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Skúsiť znova</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Leave the menu</source>
        <translation>Opustiť ponuku</translation>
    </message>
</context>
<context>
    <name>StickWords</name>
    <message>
        <source>Save the meters and the log</source>
        <translation>Uložiť počítadlá a&#xa0;udalosti</translation>
    </message>
    <message>
        <source>Save the settings</source>
        <translation>Uložiť nastavenia</translation>
    </message>
    <message>
        <source>Back up the data</source>
        <translation>Zálohovať údaje</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Načítať nastavenia</translation>
    </message>
    <message>
        <source>Load a logo</source>
        <translation>Načítať logo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Obnoviť zálohu</translation>
    </message>
    <message>
        <source>Install an update</source>
        <translation>Nainštalovať aktualizáciu</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Verzia %1</translation>
    </message>
    <message>
        <source>The stick’s top folder</source>
        <translation>Hlavný priečinok kľúča</translation>
    </message>
    <message>
        <source>Install version %1 in place of %2? It takes a few minutes. The PIN, the meters and the settings stay.</source>
        <translation>Nainštalovať verziu %1 namiesto %2? Potrvá to niekoľko minút. PIN, počítadlá aj nastavenia zostanú.</translation>
    </message>
    <message>
        <source>Rounds in the backup: %1. Rounds here now: %2.</source>
        <translation>Počet hier v&#xa0;zálohe: %1. Teraz v&#xa0;termináli: %2.</translation>
    </message>
    <message>
        <source>Version %1 is installed, and starts with the next restart.</source>
        <translation>Verzia %1 je nainštalovaná a&#xa0;spustí sa po reštarte.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Záloha je obnovená.</translation>
    </message>
    <message>
        <source>The settings are loaded.</source>
        <translation>Nastavenia sú načítané.</translation>
    </message>
    <message>
        <source>The logo is loaded.</source>
        <translation>Logo je načítané.</translation>
    </message>
    <message>
        <source>Saved on the stick:</source>
        <translation>Uložené na kľúči:</translation>
    </message>
    <message>
        <source>There is no update on the stick. Copy the .raucb file to its top folder, and keep the file’s name.</source>
        <translation>Na kľúči nie je aktualizácia. Skopírujte súbor .raucb do jeho hlavného priečinka a&#xa0;nemeňte mu názov.</translation>
    </message>
    <message>
        <source>There is no backup on the stick. A backup is a folder that holds journal.sqlite3.</source>
        <translation>Na kľúči nie je záloha. Záloha je priečinok so súborom journal.sqlite3.</translation>
    </message>
    <message>
        <source>There is no PNG or JPEG picture in the stick’s top folder.</source>
        <translation>V&#xa0;hlavnom priečinku kľúča nie je obrázok PNG ani JPEG.</translation>
    </message>
    <message>
        <source>There are no settings on the stick. Save them on another terminal first.</source>
        <translation>Na kľúči nie sú nastavenia. Najprv ich uložte na inom termináli.</translation>
    </message>
    <message>
        <source>No USB stick was found. Plug one in, wait a few seconds and try again.</source>
        <translation>Nenašiel sa žiadny USB kľúč. Zasuňte ho, pár sekúnd počkajte a&#xa0;skúste to znova.</translation>
    </message>
    <message>
        <source>More than one USB stick is plugged in. Leave only the one that you mean.</source>
        <translation>Je zasunutých viac USB kľúčov. Nechajte len ten, ktorý chcete použiť.</translation>
    </message>
    <message>
        <source>The stick is not formatted in a way that the terminal can read. Use another, or format it on a computer as FAT32 or exFAT.</source>
        <translation>Kľúč nie je naformátovaný tak, aby ho terminál prečítal. Použite iný, alebo ho v&#xa0;počítači naformátujte na FAT32 či exFAT.</translation>
    </message>
    <message>
        <source>The stick is read-only. Unlock it if it has a switch, or use another.</source>
        <translation>Kľúč je chránený proti zápisu. Ak má prepínač, odomknite ho, inak použite iný.</translation>
    </message>
    <message>
        <source>The stick is full. Free some space on it, or use another.</source>
        <translation>Kľúč je plný. Uvoľnite na ňom miesto alebo použite iný.</translation>
    </message>
    <message>
        <source>The stick was pulled out too soon, or it is faulty. Plug it in and try again.</source>
        <translation>Kľúč bol vytiahnutý priskoro alebo je chybný. Zasuňte ho a&#xa0;skúste to znova.</translation>
    </message>
    <message>
        <source>The update is damaged. Copy it to the stick again.</source>
        <translation>Aktualizácia je poškodená. Skopírujte ju na kľúč znova.</translation>
    </message>
    <message>
        <source>The update is not signed by whoever built this terminal’s system.</source>
        <translation>Aktualizáciu nepodpísal ten, kto zostavil systém tohto terminálu.</translation>
    </message>
    <message>
        <source>The update is older than the version that runs now.</source>
        <translation>Aktualizácia je staršia ako verzia, ktorá teraz beží.</translation>
    </message>
    <message>
        <source>The backup is damaged. Choose another.</source>
        <translation>Záloha je poškodená. Zvoľte inú.</translation>
    </message>
    <message>
        <source>This terminal’s data is damaged. Check the journal in the menu.</source>
        <translation>Údaje tohto terminálu sú poškodené. V&#xa0;ponuke skontrolujte denník.</translation>
    </message>
    <message>
        <source>The data is from a newer version of the game. Install the update first.</source>
        <translation>Údaje sú z&#xa0;novšej verzie hry. Najprv nainštalujte aktualizáciu.</translation>
    </message>
    <message>
        <source>That did not work. The event log has the reason.</source>
        <translation>Nepodarilo sa to. Dôvod je v&#xa0;zázname udalostí.</translation>
    </message>
    <message>
        <source>These settings will replace this terminal’s. It keeps any name that it has, its PIN and the way its picture is turned.</source>
        <translation>Tieto nastavenia nahradia doterajšie. Terminálu zostane PIN, otočenie obrazu aj názov, ak ho má.</translation>
    </message>
    <message>
        <source>The backup’s meters, rounds and log will replace this terminal’s, so back these up first if you may need them.</source>
        <translation>Počítadlá, hry a&#xa0;udalosti zo zálohy nahradia doterajšie. Ak by ste doterajšie mohli potrebovať, najprv ich zálohujte.</translation>
    </message>
    <message>
        <source>The backup is restored, and its PIN now opens the menu. If you do not know that PIN, choose a new one now.</source>
        <translation>Záloha je obnovená a&#xa0;ponuku teraz otvára jej PIN. Ak ho nepoznáte, hneď si zvoľte nový.</translation>
    </message>
</context>
<context>
    <name>StrategyChart</name>
    <message>
        <source>A filled corner</source>
        <translation>Vyplnený roh</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>Working out this table…</source>
        <translation>Tento stôl sa prepočítava…</translation>
    </message>
    <message>
        <source>Choose a row to practise it.</source>
        <translation>Vyberte riadok a&#xa0;precvičte si ho.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Save as PDF, for printing</source>
        <translation>Uložiť ako PDF na tlač</translation>
    </message>
    <message>
        <source>Show the indices, for counting</source>
        <translation>Ukázať indexy na počítanie kariet</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>%1, which helps you</source>
        <translation>%1, čo pomáha vám</translation>
    </message>
    <message>
        <source>%1, which helps the house</source>
        <translation>%1, čo pomáha kasínu</translation>
    </message>
    <message>
        <source>The same rules as where you play</source>
        <translation>Rovnaké pravidlá ako tam, kde hráte</translation>
    </message>
    <message>
        <source>Change, copy or remove</source>
        <translation>Upraviť, kopírovať, odstrániť</translation>
    </message>
</context>
<context>
    <name>TableNamePanel</name>
    <message>
        <source>The table’s name</source>
        <translation>Názov stola</translation>
    </message>
    <message>
        <source>One of your tables has that name already</source>
        <translation>Jeden z&#xa0;vašich stolov sa už tak volá</translation>
    </message>
</context>
<context>
    <name>TablePrice</name>
    <message>
        <source>won per 100 staked</source>
        <translation>zisk zo 100 vsadených</translation>
    </message>
    <message>
        <source>lost per 100 staked</source>
        <translation>strata zo 100 vsadených</translation>
    </message>
    <message>
        <source>You play here</source>
        <translation>Tu hráte</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>Rovnako ako teraz</translation>
    </message>
    <message>
        <source>%1 worse than now</source>
        <translation>O&#xa0;%1 horšie než teraz</translation>
    </message>
    <message>
        <source>%1 better than now</source>
        <translation>O&#xa0;%1 lepšie než teraz</translation>
    </message>
    <message>
        <source>%1, from a full shoe</source>
        <translation>%1, z plného zásobníka</translation>
    </message>
</context>
<context>
    <name>TableSettings</name>
    <message>
        <source>Table</source>
        <translation>Stôl</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>Slovenčina</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Angličtina</translation>
    </message>
    <message>
        <source>Graphic effects</source>
        <translation>Kvalita grafických efektov</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Vysoká</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Nízka</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rýchlosť</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Bežná</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Zrýchlená</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Okamžitá</translation>
    </message>
    <message>
        <source>Stand on 21 automatically</source>
        <translation>Pri 21 automaticky „Stačí“</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Blackjack table</source>
        <translation>Blackjackový stôl</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
</context>
<context>
    <name>TermWords</name>
    <message>
        <source>A hard total has no ace that counts 11, so from 12 up a card can bust it.</source>
        <translation>V&#xa0;tvrdom súčte sa žiadne eso nepočíta za 11, takže od 12 môžete ďalšou kartou prekročiť 21.</translation>
    </message>
    <message>
        <source>A soft total counts an ace as 11. “7 / 17” shows both ways to count it, and no card can bust it.</source>
        <translation>V&#xa0;mäkkom súčte sa eso počíta za 11. „7 / 17“ ukazuje obe možnosti a&#xa0;jednou kartou 21 neprekročíte.</translation>
    </message>
    <message>
        <source>A bust is a total over 21. The hand loses at once.</source>
        <translation>Kto má súčet nad 21, ihneď prehráva.</translation>
    </message>
    <message>
        <source>A push is a tie with the dealer. Your stake comes back.</source>
        <translation>Zhoda je rovnaký súčet, aký má krupiér. Vklad sa vám vracia.</translation>
    </message>
    <message>
        <source>Blackjack is an ace and a ten-point card as the first two cards. It beats any other 21.</source>
        <translation>Blackjack je eso a&#xa0;karta za 10 ako prvé dve karty. Porazí každý iný súčet 21.</translation>
    </message>
    <message>
        <source>A box is one of your hands, with its own stake. Casinos simply say “hand”.</source>
        <translation>Box je jedna skupina vašich kariet s&#xa0;vlastným vkladom. V&#xa0;kasíne sa jej hovorí aj „hand“ alebo „ruka“.</translation>
    </message>
    <message>
        <source>“avg” is a move’s average result, if you played this same hand very many times. Any one round can go either way.</source>
        <translation>Ø je priemerný výsledok ťahu, keby ste tie isté karty hrali veľmi veľakrát. Jedna hra môže dopadnúť akokoľvek.</translation>
    </message>
    <message>
        <source>The dealer plays after you, by the fixed rule of this table, and has no choices.</source>
        <translation>Krupiér hrá po vás podľa pevného pravidla tohto stola a&#xa0;nemá na výber.</translation>
    </message>
    <message>
        <source>Insurance is a side bet of half your stake that the dealer has blackjack. It pays 2:1.</source>
        <translation>Poistenie je vedľajšia stávka vo výške polovice vkladu, že krupiér má blackjack. Vypláca 2:1.</translation>
    </message>
    <message>
        <source>Even money is a sure 1:1 for your blackjack, taken before the dealer’s hand is known.</source>
        <translation>Výplata 1:1 pri blackjacku je istá, ale menšia výhra, ktorú si vezmete skôr, než poznáte krupiérove karty.</translation>
    </message>
    <message>
        <source>To surrender is to give up your first two cards, and get half the stake back.</source>
        <translation>Keď sa vzdáte, zložíte prvé dve karty a&#xa0;vráti sa vám polovica vkladu.</translation>
    </message>
</context>
<context>
    <name>Thumb</name>
    <message>
        <source>Rule of thumb: %1</source>
        <translation>Zásada: %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Informácie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História hier</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Štatistika</translation>
    </message>
    <message>
        <source>A review is due</source>
        <translation>Čaká vás opakovanie</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zápas</translation>
    </message>
    <message>
        <source>End visit</source>
        <translation>Ukončiť návštevu</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Učenie</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Stoly</translation>
    </message>
</context>
<context>
    <name>TopUpButton</name>
    <message>
        <source>Add %1 of play money</source>
        <translation>Pridať %1 fiktívnych peňazí</translation>
    </message>
</context>
<context>
    <name>TopUpPanel</name>
    <message>
        <source>Add play money?</source>
        <translation>Pridať peniaze?</translation>
    </message>
    <message>
        <source>It is free, and does not count as a win.</source>
        <translation>Sú fiktívne, nič nestoja a nerátajú sa ako výhra.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Pridať %1</translation>
    </message>
</context>
<context>
    <name>TouchCheck</name>
    <message>
        <source>Calibration failed. Please try again, with one fingertip.</source>
        <translation>Kalibrácia sa nepodarila. Skúste to znova, končekom jedného prsta.</translation>
    </message>
</context>
<context>
    <name>TransferPanel</name>
    <message>
        <source>Restoring</source>
        <translation>Obnovovanie</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Zálohovanie</translation>
    </message>
    <message>
        <source>Every round is being played through and checked.</source>
        <translation>Každá hra sa znova prepočíta a&#xa0;overí.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
</context>
<context>
    <name>TrayFigure</name>
    <message>
        <source>The tray is %1 percent full.</source>
        <translation>Odkladač je plný na %1 percent.</translation>
    </message>
</context>
<context>
    <name>VisitFigures</name>
    <message>
        <source>Net result</source>
        <translation>Čistý výsledok</translation>
    </message>
    <message>
        <source>The cards gave you %1 more than average ones would.</source>
        <translation>Karty vám priniesli o&#xa0;%1 viac, než by priniesli priemerné.</translation>
    </message>
    <message>
        <source>The cards gave you %1 less than average ones would.</source>
        <translation>Karty vám priniesli o&#xa0;%1 menej, než by priniesli priemerné.</translation>
    </message>
    <message>
        <source>The cards were just average.</source>
        <translation>Karty boli presne priemerné.</translation>
    </message>
    <message>
        <source>You had no choice to make.</source>
        <translation>Nemali ste sa o&#xa0;čom rozhodovať.</translation>
    </message>
    <message>
        <source>Every choice you made was right. Well played!</source>
        <translation>Každé vaše rozhodnutie bolo správne. Výborne!</translation>
    </message>
    <message>
        <source>Right choices: %1 of %2.</source>
        <translation>Správne rozhodnutia: %1 z&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>You played %Ln round(s).</source>
        <translation>
            <numerusform>Odohrali ste %Ln hru.</numerusform>
            <numerusform>Odohrali ste %Ln hry.</numerusform>
            <numerusform>Odohrali ste %Ln hier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VisitSummary</name>
    <message>
        <source>Your play money has run out.</source>
        <translation>Fiktívne peniaze sa vám minuli.</translation>
    </message>
    <message>
        <source>Your time is up.</source>
        <translation>Váš čas vypršal.</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>Ďakujeme za hru</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončiť</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</source>
        <translation>Denník sa nedá použiť: disk je plný alebo len na čítanie, prípadne je súbor z&#xa0;novšej verzie. Po náprave bude hra pokračovať sama.</translation>
    </message>
    <message>
        <source>Meanwhile the last good settings apply.</source>
        <translation>Zatiaľ platia posledné správne nastavenia.</translation>
    </message>
    <message>
        <source>Keep the last good settings</source>
        <translation>Ponechať posledné správne nastavenia</translation>
    </message>
    <message>
        <source>Go on without the mistakes</source>
        <translation>Pokračovať bez chybných riadkov</translation>
    </message>
    <message>
        <source>The clock says %1, which seems wrong. Its battery may be dead. Until it is set, rounds get wrong dates and the opening hours are ignored.</source>
        <translation>Hodiny ukazujú %1, čo zrejme nie je správny čas. Možno majú vybitú batériu. Kým ich nenastavíte, hry dostávajú nesprávny dátum a&#xa0;otváracie hodiny neplatia.</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Nastaviť hodiny</translation>
    </message>
    <message>
        <source>The clock is right</source>
        <translation>Hodiny idú správne</translation>
    </message>
    <message>
        <source>The latest update did not start, so the terminal went back to version %1. Install it again, or wait for a newer one.</source>
        <translation>Posledná aktualizácia sa nespustila, preto sa terminál vrátil k&#xa0;verzii %1. Nainštalujte ju znova alebo počkajte na novšiu.</translation>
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
        <translation>Zmazať</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Rozdaj</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Opakovať hru</translation>
    </message>
    <message>
        <source>Add play money</source>
        <translation>Pridať fiktívne peniaze</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Ďalšia karta</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stačí</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Zdvojnásob</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Rozdeľ</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>ÁNO</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NIE</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Hit, in the chart</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Stand, in the chart</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Double, in the chart</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>P</source>
        <comment>Split, in the chart</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>U</source>
        <comment>Surrender, in the chart</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for Yes</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Výhra</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Výplata 1:1</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Zhoda</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Prehra</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Nad 21</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Vzdané</translation>
    </message>
    <message>
        <source>2</source>
        <comment>card</comment>
        <translation>dvojka</translation>
    </message>
    <message>
        <source>3</source>
        <comment>card</comment>
        <translation>trojka</translation>
    </message>
    <message>
        <source>4</source>
        <comment>card</comment>
        <translation>štvorka</translation>
    </message>
    <message>
        <source>5</source>
        <comment>card</comment>
        <translation>päťka</translation>
    </message>
    <message>
        <source>6</source>
        <comment>card</comment>
        <translation>šestka</translation>
    </message>
    <message>
        <source>7</source>
        <comment>card</comment>
        <translation>sedmička</translation>
    </message>
    <message>
        <source>8</source>
        <comment>card</comment>
        <translation>osmička</translation>
    </message>
    <message>
        <source>9</source>
        <comment>card</comment>
        <translation>deviatka</translation>
    </message>
    <message>
        <source>10</source>
        <comment>card</comment>
        <translation>desiatka</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>eso</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>dolník</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dáma</translation>
    </message>
    <message>
        <source>king</source>
        <translation>kráľ</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <comment>ace</comment>
        <translation>srdcové %1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <comment>ace</comment>
        <translation>kárové %1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <comment>ace</comment>
        <translation>pikové %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <comment>ace</comment>
        <translation>krížové %1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <comment>jack, king</comment>
        <translation>srdcový %1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <comment>jack, king</comment>
        <translation>kárový %1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <comment>jack, king</comment>
        <translation>pikový %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <comment>jack, king</comment>
        <translation>krížový %1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>piková %1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>srdcová %1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>kárová %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>krížová %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 alebo %2</translation>
    </message>
    <message>
        <source>%1: %2. Total %3.</source>
        <translation>%1: %2. Súčet %3.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Vzdaj sa</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Box %1</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Vaše karty</translation>
    </message>
    <message>
        <source>%1, box %2</source>
        <translation>%1, box %2</translation>
    </message>
    <message>
        <source>Left spot</source>
        <translation>Ľavé miesto</translation>
    </message>
    <message>
        <source>Middle spot</source>
        <translation>Stredné miesto</translation>
    </message>
    <message>
        <source>Right spot</source>
        <translation>Pravé miesto</translation>
    </message>
</context>
<context>
    <name>ZonePanel</name>
    <message>
        <source>Africa</source>
        <translation>Afrika</translation>
    </message>
    <message>
        <source>America</source>
        <translation>Amerika</translation>
    </message>
    <message>
        <source>Antarctica</source>
        <translation>Antarktída</translation>
    </message>
    <message>
        <source>Arctic</source>
        <translation>Arktída</translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Ázia</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlantik</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Austrália</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Európa</translation>
    </message>
    <message>
        <source>Indian Ocean</source>
        <translation>Indický oceán</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Tichý oceán</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Časové pásmo</translation>
    </message>
    <message>
        <source>Part of the world</source>
        <translation>Časť sveta</translation>
    </message>
    <message>
        <source>A city with the same time as yours</source>
        <translation>Mesto s&#xa0;rovnakým časom ako u&#xa0;vás</translation>
    </message>
</context>
</TS>
