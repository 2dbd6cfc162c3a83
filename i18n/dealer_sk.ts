<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sk_SK">
<context>
    <name>DealerLines</name>
    <message>
        <source>Place your bets, please.</source>
        <comment>bets</comment>
        <translation>Vaše stávky, prosím.</translation>
    </message>
    <message>
        <source>You have four.</source>
        <comment>total-4</comment>
        <translation>Máte štyri body.</translation>
    </message>
    <message>
        <source>You have five.</source>
        <comment>total-5</comment>
        <translation>Máte päť bodov.</translation>
    </message>
    <message>
        <source>You have six.</source>
        <comment>total-6</comment>
        <translation>Máte šesť bodov.</translation>
    </message>
    <message>
        <source>You have seven.</source>
        <comment>total-7</comment>
        <translation>Máte sedem bodov.</translation>
    </message>
    <message>
        <source>You have eight.</source>
        <comment>total-8</comment>
        <translation>Máte osem bodov.</translation>
    </message>
    <message>
        <source>You have nine.</source>
        <comment>total-9</comment>
        <translation>Máte deväť bodov.</translation>
    </message>
    <message>
        <source>You have ten.</source>
        <comment>total-10</comment>
        <translation>Máte desať bodov.</translation>
    </message>
    <message>
        <source>You have eleven.</source>
        <comment>total-11</comment>
        <translation>Máte jedenásť bodov.</translation>
    </message>
    <message>
        <source>You have twelve.</source>
        <comment>total-12</comment>
        <translation>Máte dvanásť bodov.</translation>
    </message>
    <message>
        <source>You have thirteen.</source>
        <comment>total-13</comment>
        <translation>Máte trinásť bodov.</translation>
    </message>
    <message>
        <source>You have fourteen.</source>
        <comment>total-14</comment>
        <translation>Máte štrnásť bodov.</translation>
    </message>
    <message>
        <source>You have fifteen.</source>
        <comment>total-15</comment>
        <translation>Máte pätnásť bodov.</translation>
    </message>
    <message>
        <source>You have sixteen.</source>
        <comment>total-16</comment>
        <translation>Máte šestnásť bodov.</translation>
    </message>
    <message>
        <source>You have seventeen.</source>
        <comment>total-17</comment>
        <translation>Máte sedemnásť bodov.</translation>
    </message>
    <message>
        <source>You have eighteen.</source>
        <comment>total-18</comment>
        <translation>Máte osemnásť bodov.</translation>
    </message>
    <message>
        <source>You have nineteen.</source>
        <comment>total-19</comment>
        <translation>Máte devätnásť bodov.</translation>
    </message>
    <message>
        <source>You have twenty.</source>
        <comment>total-20</comment>
        <translation>Máte dvadsať bodov.</translation>
    </message>
    <message>
        <source>You have twenty-one.</source>
        <comment>total-21</comment>
        <translation>Máte dvadsaťjeden bodov.</translation>
    </message>
    <message>
        <source>Two or twelve.</source>
        <comment>soft-12</comment>
        <translation>Máte dva alebo dvanásť.</translation>
    </message>
    <message>
        <source>Three or thirteen.</source>
        <comment>soft-13</comment>
        <translation>Máte tri alebo trinásť.</translation>
    </message>
    <message>
        <source>Four or fourteen.</source>
        <comment>soft-14</comment>
        <translation>Máte štyri alebo štrnásť.</translation>
    </message>
    <message>
        <source>Five or fifteen.</source>
        <comment>soft-15</comment>
        <translation>Máte päť alebo pätnásť.</translation>
    </message>
    <message>
        <source>Six or sixteen.</source>
        <comment>soft-16</comment>
        <translation>Máte šesť alebo šestnásť.</translation>
    </message>
    <message>
        <source>Seven or seventeen.</source>
        <comment>soft-17</comment>
        <translation>Máte sedem alebo sedemnásť.</translation>
    </message>
    <message>
        <source>Eight or eighteen.</source>
        <comment>soft-18</comment>
        <translation>Máte osem alebo osemnásť.</translation>
    </message>
    <message>
        <source>Nine or nineteen.</source>
        <comment>soft-19</comment>
        <translation>Máte deväť alebo devätnásť.</translation>
    </message>
    <message>
        <source>Ten or twenty.</source>
        <comment>soft-20</comment>
        <translation>Máte desať alebo dvadsať.</translation>
    </message>
    <message>
        <source>That is too many.</source>
        <comment>bust</comment>
        <translation>Prekročili ste 21.</translation>
    </message>
    <message>
        <source>You have blackjack!</source>
        <comment>blackjack</comment>
        <translation>Výborne, máte blackjack!</translation>
    </message>
    <message>
        <source>Would you like insurance?</source>
        <comment>insurance</comment>
        <translation>Želáte si poistenie?</translation>
    </message>
    <message>
        <source>Would you like even money?</source>
        <comment>even-money</comment>
        <translation>Želáte si výplatu jedna k jednej?</translation>
    </message>
    <message>
        <source>The dealer has no blackjack.</source>
        <comment>no-blackjack</comment>
        <translation>Krupiér nemá blackjack.</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <comment>dealer-blackjack</comment>
        <translation>Krupiér má blackjack.</translation>
    </message>
    <message>
        <source>The dealer has seventeen.</source>
        <comment>dealer-17</comment>
        <translation>Krupiér má sedemnásť.</translation>
    </message>
    <message>
        <source>The dealer has eighteen.</source>
        <comment>dealer-18</comment>
        <translation>Krupiér má osemnásť.</translation>
    </message>
    <message>
        <source>The dealer has nineteen.</source>
        <comment>dealer-19</comment>
        <translation>Krupiér má devätnásť.</translation>
    </message>
    <message>
        <source>The dealer has twenty.</source>
        <comment>dealer-20</comment>
        <translation>Krupiér má dvadsať.</translation>
    </message>
    <message>
        <source>The dealer has twenty-one.</source>
        <comment>dealer-21</comment>
        <translation>Krupiér má dvadsaťjeden.</translation>
    </message>
    <message>
        <source>The dealer has too many.</source>
        <comment>dealer-bust</comment>
        <translation>Krupiér prekročil 21.</translation>
    </message>
    <message>
        <source>Congratulations, you win.</source>
        <comment>win</comment>
        <translation>Blahoželám, vyhrávate.</translation>
    </message>
    <message>
        <source>The dealer wins.</source>
        <comment>lose</comment>
        <translation>Krupiér vyhráva.</translation>
    </message>
    <message>
        <source>It is a push.</source>
        <comment>push</comment>
        <translation>Zhoda, vklad sa vracia.</translation>
    </message>
    <message>
        <source>Your insurance pays.</source>
        <comment>insurance-pays</comment>
        <translation>Vyplácame vám poistenie.</translation>
    </message>
    <message>
        <source>Part of your stake comes back.</source>
        <comment>part-back</comment>
        <translation>Časť vkladu sa vám vracia.</translation>
    </message>
    <message>
        <source>Half of your stake comes back.</source>
        <comment>surrender</comment>
        <translation>Polovica vkladu sa vám vracia.</translation>
    </message>
    <message>
        <source>You break even.</source>
        <comment>break-even</comment>
        <translation>Výhra a prehra sa vyrovnali.</translation>
    </message>
</context>
</TS>
