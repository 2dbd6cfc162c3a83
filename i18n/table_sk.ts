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
        <source>Costs half the stake, pays 2:1</source>
        <translation>Stojí pol vkladu, vypláca 2:1</translation>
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
        <source>Touch to play</source>
        <translation>Dotknite sa a&#xa0;hrajte</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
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
    <name>ChancesPicture</name>
    <message>
        <source>Ø %1 per 100</source>
        <translation>Ø %1 na 100</translation>
    </message>
</context>
<context>
    <name>ChartKey</name>
    <message>
        <source>Differs from the usual casino</source>
        <translation>Inak než v&#xa0;bežnom kasíne</translation>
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
        <translation>Tabuľka stratégie: %1</translation>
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
    <message>
        <source>Find your hand on the left, and the dealer’s open card at the top. A soft total counts an ace as 11. Never insure.</source>
        <translation>Vľavo nájdite svoje karty a&#xa0;hore krupiérovu odkrytú kartu. V&#xa0;mäkkom súčte sa eso počíta za 11. Nikdy sa nepoisťujte.</translation>
    </message>
    <message>
        <source>Where a double or a surrender is not open, hit, unless a small letter says to stand.</source>
        <translation>Ak sa nedá zdvojnásobiť alebo vzdať, vezmite si kartu; malé „s“ znamená, že vtedy stačí.</translation>
    </message>
    <message>
        <source>A letter in brackets is the usual casino’s play (six decks, dealer stands on 17, double any two, no surrender), where this table’s differs.</source>
        <translation>Písmeno v&#xa0;zátvorke je ťah v&#xa0;bežnom kasíne (šesť balíčkov, krupiér pri 17 už neťahá, zdvojnásobenie na ľubovoľné dve karty, bez vzdania sa), ak sa od tohto stola líši.</translation>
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
    <name>Closed</name>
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
    <name>CoachLayer</name>
    <message>
        <source>Why?</source>
        <translation>Prečo?</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Doubling would be better, but you cannot cover it.</source>
        <translation>Lepšie by bolo zdvojnásobiť, no nemáte na to dosť prostriedkov.</translation>
    </message>
    <message>
        <source>Splitting would be better, but you cannot cover all that it may need.</source>
        <translation>Lepšie by bolo rozdeliť, no nepokryli by ste všetky potrebné vklady.</translation>
    </message>
    <message>
        <source>under a cent</source>
        <translation>menej ako cent</translation>
    </message>
    <message>
        <source>Pair %1-%1</source>
        <translation>Pár %1-%1</translation>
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
        <source>Insurance needs a dealer’s blackjack one time in three, and it comes only %1 of the time.</source>
        <translation>Poistenie sa oplatí, len ak má krupiér blackjack každý tretí raz. Má ho však iba v&#xa0;%1 prípadov.</translation>
    </message>
    <message>
        <source>Even money gives up 3:2 to avoid a push that comes only %1 of the time.</source>
        <translation>Výplatou 1:1 sa vzdáte 3:2, aby ste sa vyhli zhode, ktorá nastane len v&#xa0;%1 prípadov.</translation>
    </message>
    <message>
        <source>Standing passes up a card that cannot bust you and that, on average, improves the hand.</source>
        <translation>Státím prídete o&#xa0;kartu, s&#xa0;ktorou 21 prekročiť nemôžete a&#xa0;ktorá vám v&#xa0;priemere pomôže.</translation>
    </message>
    <message>
        <source>Standing on %1 loses %2 per 100 staked. Hitting busts you %3 of the time, yet loses only %4.</source>
        <translation>Státie pri %1 stráca %2 zo 100 vsadených. Ťahanie prekročí 21 v&#xa0;%3 prípadov, no stráca len %4.</translation>
    </message>
    <message>
        <source>Hitting %1 busts you %2 of the time and loses %3 per 100 staked. Standing loses only %4.</source>
        <translation>Ťahanie pri %1 prekročí 21 v&#xa0;%2 prípadov a&#xa0;stráca %3 zo 100 vsadených. Státie stráca len %4.</translation>
    </message>
    <message>
        <source>Hitting %1 busts you %2 of the time, while standing wins %3.</source>
        <translation>Ťahanie pri %1 prekročí 21 v&#xa0;%2 prípadov, kým státie vyhrá v&#xa0;%3.</translation>
    </message>
    <message>
        <source>Hitting cannot bust soft %1, but on average the card makes the hand worse.</source>
        <translation>Ťahaním pri mäkkom súčte %1 síce 21 neprekročíte, no karta vám v&#xa0;priemere uškodí.</translation>
    </message>
    <message>
        <source>%1 averages %2 per 100 staked. One card with twice the stake on it averages %3.</source>
        <translation>%1 dáva v&#xa0;priemere %2 na 100 vsadených. Jedna karta s&#xa0;dvojnásobným vkladom dáva %3.</translation>
    </message>
    <message>
        <source>%1 averages %2 per 100 staked. As two hands, these cards average %3.</source>
        <translation>%1 dáva v&#xa0;priemere %2 na 100 vsadených. Rozdelené dávajú tieto karty %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 per 100 staked. As two hands, these cards lose only %3.</source>
        <translation>%1 stráca %2 zo 100 vsadených. Rozdelené strácajú tieto karty len %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 per 100 staked, which is more than the half that a surrender costs.</source>
        <translation>%1 stráca %2 zo 100 vsadených, teda viac než polovicu, o&#xa0;ktorú prídete, keď sa vzdáte.</translation>
    </message>
    <message>
        <source>Doubling raises the stake on a hand that, with just one card, loses more often than it wins.</source>
        <translation>Zdvojnásobením zvýšite vklad, hoci s&#xa0;jedinou ďalšou kartou častejšie prehráte, než vyhráte.</translation>
    </message>
    <message>
        <source>Doubling stops you after one card, and averages %1 per 100 staked. Hitting averages %2.</source>
        <translation>Zdvojnásobenie dovolí len jednu kartu a&#xa0;dáva v&#xa0;priemere %1 na 100 vsadených. Ťahanie dáva %2.</translation>
    </message>
    <message>
        <source>Doubling forces a card on a good hand, and averages %1 per 100 staked. Standing averages %2.</source>
        <translation>Zdvojnásobenie vnúti dobrému súčtu kartu a&#xa0;dáva v&#xa0;priemere %1 na 100 vsadených. Státie dáva %2.</translation>
    </message>
    <message>
        <source>Splitting breaks up a hand that averages %1 per 100 staked, for two that together average %2.</source>
        <translation>Spolu dávajú tieto karty v&#xa0;priemere %1 na 100 vsadených. Rozdelenie to zníži na %2.</translation>
    </message>
    <message>
        <source>Splitting puts a second stake on losing cards: it loses %1 per 100 staked instead of %2.</source>
        <translation>Rozdelenie pridá druhý vklad na nevýhodné karty: stráca %1 zo 100 vsadených namiesto %2.</translation>
    </message>
    <message>
        <source>%1 puts up a second stake while the dealer may still draw a blackjack. That comes %2 of the time, and takes both.</source>
        <translation>%1 pridá druhý vklad, hoci krupiér ešte môže dostať blackjack. Ten príde v&#xa0;%2 prípadov a&#xa0;vezme oba.</translation>
    </message>
    <message>
        <source>Surrendering loses 50 per 100 staked for certain. Played on, this hand averages %1.</source>
        <translation>Vzdanie sa stráca s&#xa0;istotou 50 zo 100 vsadených. Pokračovanie v&#xa0;hre dáva v&#xa0;priemere %1.</translation>
    </message>
    <message>
        <source>%1 would be better, but it could take you past your daily loss limit.</source>
        <translation>%1 by bolo lepšie, no mohli by ste prekročiť svoj denný limit prehier.</translation>
    </message>
    <message>
        <source>The chart says “%1”. With these exact cards, “%2” is a little better.</source>
        <translation>Tabuľka radí „%1“. Práve s&#xa0;týmito kartami je o&#xa0;niečo lepšia voľba „%2“.</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Najlepší ťah: %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Správne.</translation>
    </message>
    <message>
        <source>Right, but hinted, so not scored.</source>
        <translation>Správne, no s&#xa0;radou sa to nepočíta.</translation>
    </message>
    <message>
        <source>Right this time.</source>
        <translation>Teraz správne.</translation>
    </message>
    <message>
        <source>A mistake: “%1” is better.</source>
        <translation>Chyba: lepšia voľba je „%1“.</translation>
    </message>
    <message>
        <source>A mistake: “%1” was better by %2 on average.</source>
        <translation>Chyba: „%1“ dáva v&#xa0;priemere o&#xa0;%2 viac.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Chyba.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Prečo?</translation>
    </message>
    <message>
        <source>Never insure, and never take even money.</source>
        <translation>Nikdy sa nepoisťujte a&#xa0;nikdy neberte výplatu 1:1.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 proti %2</translation>
    </message>
    <message>
        <source>otherwise %1</source>
        <translation>inak %1</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>vždy %1</translation>
    </message>
    <message>
        <source>%1, with only these moves open: %2.</source>
        <translation>%1, ak máte len tieto ťahy: %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Výplata 1:1</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>%1: wins %2, pushes %3, loses %4.</source>
        <translation>%1: výhra %2, zhoda %3, prehra %4.</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Ťahanie</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Státie</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Zdvojnásobenie</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Rozdelenie</translation>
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
        <translation>vzdajte sa</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a&#xa0;%2</translation>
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
    <name>ExplanationPanel</name>
    <message>
        <source>Following the chart is never a mistake. The small difference counts as house edge.</source>
        <translation>Ťah podľa tabuľky nikdy nie je chyba. Malý rozdiel sa počíta do výhody kasína.</translation>
    </message>
    <message>
        <source>The bars and averages are for the insurance bet alone. Without it, nothing is won or lost on it.</source>
        <translation>Pruhy aj priemery sa týkajú len samotného poistenia. Ak ho odmietnete, nič na ňom nezískate ani nestratíte.</translation>
    </message>
    <message>
        <source>A split’s bar is an estimate, for its boxes together.</source>
        <translation>Pruh pre rozdelenie je odhad za všetky boxy spolu.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>PURSE</source>
        <translation>MEŠEC</translation>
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
        <source>Box</source>
        <translation>Box</translation>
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
        <source>Ø, the average on a button</source>
        <translation>Ø, priemer na tlačidle</translation>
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
        <source>Your play money; what you have put on this round; and what the round paid back, the stake included.</source>
        <translation>Vaše hracie peniaze; čo ste vložili do tejto hry; a&#xa0;čo vám hra vyplatila vrátane vkladu.</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
    </message>
    <message>
        <source>What the table costs on average even with the best play. No way of staking changes it.</source>
        <translation>Koľko vás stôl v&#xa0;priemere stojí aj pri najlepšej hre. Žiadny spôsob stávkovania to nezmení.</translation>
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
    <name>Headline</name>
    <message>
        <source>Working out this table…</source>
        <translation>Tento stôl sa prepočítava…</translation>
    </message>
    <message>
        <source>Steady so far.</source>
        <translation>Zatiaľ bez zmeny.</translation>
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
        <source>No mistakes so far.</source>
        <translation>Zatiaľ bez chyby.</translation>
    </message>
    <message>
        <source>Down from %1.</source>
        <translation>Pokles z&#xa0;%1.</translation>
    </message>
    <message>
        <source>Up from %1.</source>
        <translation>Nárast z&#xa0;%1.</translation>
    </message>
    <message>
        <source>Your choices cost</source>
        <translation>Cena vašich ťahov</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
    </message>
    <message>
        <source>for every 100 staked</source>
        <translation>z&#xa0;každých 100 vsadených</translation>
    </message>
    <message>
        <source>An estimate: you have met %1 of a real game’s choices.</source>
        <translation>Odhad: zatiaľ ste videli %1 rozhodnutí zo skutočnej hry.</translation>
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
        <source>Tell a screen reader the table</source>
        <translation>Prečítať stôl čítačkou obrazovky</translation>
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
        <source>Information, settings, history, statistics, learn</source>
        <translation>Informácie, nastavenia, história, štatistika, učenie</translation>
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
    <name>LearnPanel</name>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>The whole game in a few guided hands. About three minutes.</source>
        <translation>Celá hra v&#xa0;niekoľkých rozdaniach s&#xa0;návodom. Asi tri minúty.</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>Precvičiť: %1</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Učenie</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Pokrok</translation>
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
    <message>
        <source>Review</source>
        <translation>Opakovanie</translation>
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
        <source>Daily test</source>
        <translation>Denný test</translation>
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
    <message>
        <source>Your chart</source>
        <translation>Vaša tabuľka</translation>
    </message>
    <message>
        <source>The best moves at this table, and which of them you know.</source>
        <translation>Najlepšie ťahy pri tomto stole a&#xa0;ktoré z&#xa0;nich už viete.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Precvičovanie</translation>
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
    <message>
        <source>Whole chart</source>
        <translation>Celá tabuľka</translation>
    </message>
    <message>
        <source>Hide my totals in practice</source>
        <translation>Skryť pri tréningu moje súčty</translation>
    </message>
    <message>
        <source>Table: %1. Each table has its own chart and its own progress.</source>
        <translation>Stôl: %1. Každý stôl má vlastnú tabuľku a&#xa0;vlastný pokrok.</translation>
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
</context>
<context>
    <name>LessonControls</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Späť do hry</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Ďalej</translation>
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
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The goal</source>
        <translation>Cieľ hry</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Hodnoty kariet</translation>
    </message>
    <message>
        <source>Hit or stand</source>
        <translation>Ťahať či stáť</translation>
    </message>
    <message>
        <source>The dealer’s rule</source>
        <translation>Pravidlo krupiéra</translation>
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
        <source>Doubling</source>
        <translation>Zdvojnásobenie</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Poistenie</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Môžete hrať</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Rozdelenie</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. The lower cards are yours, and the upper ones the dealer’s.</source>
        <translation>Priblížte sa k&#xa0;21 viac než krupiér, ale neprekročte ich. Dolné karty sú vaše, horné krupiérove.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number. A jack, queen or king counts 10. So your king and 9 make 19.</source>
        <translation>Karty od 2 do 10 majú hodnotu svojho čísla. Dolník, dáma a&#xa0;kráľ majú po 10. Váš kráľ a&#xa0;deviatka teda dávajú 19.</translation>
    </message>
    <message>
        <source>19 is a strong total, and most cards would take it over 21. Press Stand to keep it.</source>
        <translation>19 je silný súčet a&#xa0;s&#xa0;väčšinou kariet by ste prekročili 21. Stlačte Stačí a&#xa0;ponechajte si ho.</translation>
    </message>
    <message>
        <source>The dealer must draw up to 16, and on a 17 with an ace counted as 11, and must then stop. Your 19 beats 17, and pays 1:1.</source>
        <translation>Krupiér musí ťahať do 16 aj pri 17 s&#xa0;esom za 11, potom už neťahá. Vašich 19 je viac než 17 a&#xa0;výhra je 1:1.</translation>
    </message>
    <message>
        <source>The dealer has no choice: draw up to 16, and stop at 17 or more. Your 19 beats 17, and a win pays 1:1.</source>
        <translation>Krupiér nemá na výber: do 16 ťahá, od 17 už neťahá. Vašich 19 je viac než 17 a&#xa0;výhra sa vypláca 1:1.</translation>
    </message>
    <message>
        <source>8 is far too low, and no card can take it over 21. Press Hit to get another card.</source>
        <translation>8 je primálo a&#xa0;so žiadnou kartou 21 neprekročíte. Stlačte Ďalšia karta.</translation>
    </message>
    <message>
        <source>Now you have 18. Going over 21 is a bust, and loses at once. Do not risk it: press Stand.</source>
        <translation>Teraz máte 18. Kto sa dostane nad 21, ihneď prehráva. Neriskujte a&#xa0;stlačte Stačí.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. Then you win with any total.</source>
        <translation>Krupiér musel pri 16 ťahať a&#xa0;prekročil 21. Vtedy vyhrávate s&#xa0;akýmkoľvek súčtom.</translation>
    </message>
    <message>
        <source>An ace counts 1 or 11, so you have 7 or 17. That is a soft total: no card can bust it. Press Hit.</source>
        <translation>Eso sa počíta za 1 alebo 11, takže máte 7 alebo 17. To je mäkký súčet: jednou kartou 21 neprekročíte. Stlačte Ďalšia karta.</translation>
    </message>
    <message>
        <source>The ace now counts 1, so you have a hard 17, which can bust. Press Stand.</source>
        <translation>Eso sa teraz počíta za 1. Máte tvrdý súčet 17, s&#xa0;ktorým už 21 prekročiť môžete. Stlačte Stačí.</translation>
    </message>
    <message>
        <source>You both have 17. A tie is called a push, and your stake comes back.</source>
        <translation>Obaja máte 17. Rovnaký súčet je zhoda a&#xa0;vklad sa vám vracia.</translation>
    </message>
    <message>
        <source>An ace and a ten-point card as your first two cards are a blackjack. It is the best hand, and pays %1.</source>
        <translation>Eso a&#xa0;karta za 10 ako prvé dve karty sú blackjack. Je to najlepšia kombinácia a&#xa0;vypláca %1.</translation>
    </message>
    <message>
        <source>11 against a 6 is a fine start. Press Double: your stake doubles, and you get exactly one more card.</source>
        <translation>11 proti šestke je výborný začiatok. Stlačte Zdvojnásob: vklad sa zdvojnásobí a&#xa0;dostanete práve jednu kartu.</translation>
    </message>
    <message>
        <source>20 beats 18, and twice the stake wins twice as much. It can also lose twice as much.</source>
        <translation>20 je viac než 18 a&#xa0;dvojnásobný vklad vyhráva dvakrát toľko. Dvakrát toľko však môže aj prehrať.</translation>
    </message>
    <message>
        <source>A pair can become two hands, for a second stake. Two 8s make a poor 16, so press Split.</source>
        <translation>Pár môžete za druhý vklad rozdeliť a&#xa0;hrať každú kartu zvlášť. Dve osmičky dávajú slabých 16, preto stlačte Rozdeľ.</translation>
    </message>
    <message>
        <source>Each hand is called a box, and you play the lit one first. It has 18: press Stand.</source>
        <translation>Každá z&#xa0;oboch častí sa volá box. Najprv hráte ten osvetlený. Má 18, stlačte Stačí.</translation>
    </message>
    <message>
        <source>The second box has 18 too. Press Stand again.</source>
        <translation>Aj druhý box má 18. Znova stlačte Stačí.</translation>
    </message>
    <message>
        <source>Each box wins or loses by itself. The dealer went bust, so both win.</source>
        <translation>Každý box vyhráva alebo prehráva samostatne. Krupiér prekročil 21, takže vyhrávajú oba.</translation>
    </message>
    <message>
        <source>Under an ace you are offered insurance: a side bet that the dealer has blackjack. In the long run it loses, so press NO.</source>
        <translation>Ak má krupiér eso, ponúkne vám poistenie: vedľajšiu stávku, že má blackjack. Dlhodobo sa nevypláca, preto stlačte NIE.</translation>
    </message>
    <message>
        <source>The round goes on as usual. You have 20: press Stand.</source>
        <translation>Hra pokračuje ako zvyčajne. Máte 20, stlačte Stačí.</translation>
    </message>
    <message>
        <source>That is the whole game. Would you like a coach? It gives hints, and explains a move that could have been better.</source>
        <translation>To je celá hra. Chcete trénera? Poradí vám a&#xa0;vysvetlí, keď mohol byť ťah lepší.</translation>
    </message>
    <message>
        <source>That is the whole game. Choose a chip, tap the green spot, and press Deal.</source>
        <translation>To je celá hra. Vyberte žetón, ťuknite na zelené miesto vkladu a&#xa0;stlačte Rozdaj.</translation>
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
        <source>Your list of tables is full. Remove one to save another.</source>
        <translation>Zoznam vašich stolov je plný. Ak chcete uložiť ďalší, niektorý odstráňte.</translation>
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
        <source>Ø %1</source>
        <comment>on average</comment>
        <translation>Ø&#xa0;%1</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Najlepší ťah</translation>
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
        <source>This window has room for only %1.</source>
        <translation>Do tohto okna sa zmestí len %1.</translation>
    </message>
    <message>
        <source>Your unfinished round is back, just as you left it.</source>
        <translation>Vaša rozohraná hra pokračuje presne tam, kde ste prestali.</translation>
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
    <message>
        <source>Not that one. Have another try.</source>
        <translation>Tento ťah nie. Skúste to ešte raz.</translation>
    </message>
    <message>
        <source>Your next move here was a mistake. Try again, or watch it.</source>
        <translation>Váš ďalší ťah tu bol chybný. Skúste to znova, alebo si ho pozrite.</translation>
    </message>
    <message>
        <source>For this step of the lesson, press the bright button.</source>
        <translation>V&#xa0;tomto kroku lekcie stlačte rozsvietené tlačidlo.</translation>
    </message>
</context>
<context>
    <name>OperatorMenu</name>
    <message>
        <source>Started</source>
        <translation>Spustenie</translation>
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
        <source>Operator</source>
        <translation>Obsluha</translation>
    </message>
    <message>
        <source>The journal cannot be used: the disk is full or read-only, or the file is from a newer version. Play resumes by itself once that is mended.</source>
        <translation>Denník sa nedá použiť: disk je plný alebo len na čítanie, prípadne je súbor z&#xa0;novšej verzie. Po náprave bude hra pokračovať sama.</translation>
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
        <source>Event log</source>
        <translation>Záznam udalostí</translation>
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
        <source>Terminal</source>
        <translation>Terminál</translation>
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
    <name>PlayerRow</name>
    <message>
        <source>Rename %1</source>
        <translation>Premenovať: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Odobrať: %1</translation>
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
        <source>Practice</source>
        <translation>Tréning</translation>
    </message>
    <message>
        <source>%1 of %2 right. Nothing is staked.</source>
        <translation>Správne: %1/%2. Hrá sa bez vkladu.</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Nové rozdanie</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Prvá lekcia</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Opakovanie</translation>
    </message>
    <message>
        <source>Daily test</source>
        <translation>Denný test</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Ďalší pokus</translation>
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
        <source>%1 of %2 right</source>
        <translation>Správne %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotovo</translation>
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
        <source>%1 against %2</source>
        <translation>%1 proti %2</translation>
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
</context>
<context>
    <name>ScrollArea</name>
    <message>
        <source>Read with the down arrow</source>
        <translation>Čítajte šípkou nadol</translation>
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
    <name>StrategyChart</name>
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
    <message>
        <source>Dealer</source>
        <translation>Krupiér</translation>
    </message>
    <message>
        <source>Working out this table…</source>
        <translation>Tento stôl sa prepočítava…</translation>
    </message>
    <message>
        <source>Where a double or a surrender is not open, hit, unless a small letter says to stand.</source>
        <translation>Ak sa nedá zdvojnásobiť alebo vzdať, vezmite si kartu; malé „s“ znamená, že vtedy stačí.</translation>
    </message>
    <message>
        <source>Never insure. Tap a row to practise it. A soft total counts an ace as 11. The coach sees your exact cards, so in close cases it can differ from the chart.</source>
        <translation>Nikdy sa nepoisťujte. Ťuknutím na riadok si ho precvičíte. V&#xa0;mäkkom súčte sa eso počíta za 11. Tréner vidí vaše konkrétne karty, preto sa v&#xa0;tesných prípadoch môže od tabuľky líšiť.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 proti %2</translation>
    </message>
    <message>
        <source>A marked corner means that this table’s play differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:</source>
        <translation>Označený roh znamená, že pri tomto stole sa hrá inak než v&#xa0;bežnom kasíne (šesť balíčkov, krupiér pri 17 už neťahá, zdvojnásobenie na ľubovoľné dve karty, bez vzdania sa). Tam by ste hrali takto:</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Save as PDF, for printing</source>
        <translation>Uložiť ako PDF na tlač</translation>
    </message>
</context>
<context>
    <name>StrategyRow</name>
    <message>
        <source>Practise: %1</source>
        <translation>Precvičiť: %1</translation>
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
        <source>A box is one of your hands, with its own stake.</source>
        <translation>Box je jedna skupina vašich kariet s&#xa0;vlastným vkladom.</translation>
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
        <translation>Výplata 1:1 je istá výhra za váš blackjack, ktorú si vezmete skôr, než poznáte krupiérove karty.</translation>
    </message>
    <message>
        <source>To surrender is to give up your first two cards, and get half the stake back.</source>
        <translation>Keď sa vzdáte, zložíte prvé dve karty a&#xa0;vráti sa vám polovica vkladu.</translation>
    </message>
    <message>
        <source>Ø is a move’s average result, if you played this same hand very many times. Any one round can go either way.</source>
        <translation>Ø je priemerný výsledok ťahu, keby ste tie isté karty hrali veľmi veľakrát. Jedna hra môže dopadnúť akokoľvek.</translation>
    </message>
</context>
<context>
    <name>Thumb</name>
    <message>
        <source>Rule of thumb</source>
        <translation>Zapamätajte si</translation>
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
    <name>TrendLine</name>
    <message>
        <source>House edge</source>
        <translation>Výhoda kasína</translation>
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
    <message>
        <source>Thanks for playing</source>
        <translation>Ďakujeme za hru</translation>
    </message>
    <message>
        <source>Net result</source>
        <translation>Čistý výsledok</translation>
    </message>
    <message numerus="yes">
        <source>You played %Ln round(s).</source>
        <translation>
            <numerusform>Odohrali ste %Ln hru.</numerusform>
            <numerusform>Odohrali ste %Ln hry.</numerusform>
            <numerusform>Odohrali ste %Ln hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Dokončiť</translation>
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
        <source>%1 of spades</source>
        <translation>%1, piky</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1, srdcia</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1, káry</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1, kríže</translation>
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
</TS>
