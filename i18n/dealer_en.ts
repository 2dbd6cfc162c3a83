<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>DealerLines</name>
    <message>
        <source>Place your bets, please.</source>
        <comment>bets</comment>
        <translation>Place your bets, please.</translation>
    </message>
    <message>
        <source>You have four.</source>
        <comment>total-4</comment>
        <translation>You have four.</translation>
    </message>
    <message>
        <source>You have five.</source>
        <comment>total-5</comment>
        <translation>You have five.</translation>
    </message>
    <message>
        <source>You have six.</source>
        <comment>total-6</comment>
        <translation>You have six.</translation>
    </message>
    <message>
        <source>You have seven.</source>
        <comment>total-7</comment>
        <translation>You have seven.</translation>
    </message>
    <message>
        <source>You have eight.</source>
        <comment>total-8</comment>
        <translation>You have eight.</translation>
    </message>
    <message>
        <source>You have nine.</source>
        <comment>total-9</comment>
        <translation>You have nine.</translation>
    </message>
    <message>
        <source>You have ten.</source>
        <comment>total-10</comment>
        <translation>You have ten.</translation>
    </message>
    <message>
        <source>You have eleven.</source>
        <comment>total-11</comment>
        <translation>You have eleven.</translation>
    </message>
    <message>
        <source>You have twelve.</source>
        <comment>total-12</comment>
        <translation>You have twelve.</translation>
    </message>
    <message>
        <source>You have thirteen.</source>
        <comment>total-13</comment>
        <translation>You have thirteen.</translation>
    </message>
    <message>
        <source>You have fourteen.</source>
        <comment>total-14</comment>
        <translation>You have fourteen.</translation>
    </message>
    <message>
        <source>You have fifteen.</source>
        <comment>total-15</comment>
        <translation>You have fifteen.</translation>
    </message>
    <message>
        <source>You have sixteen.</source>
        <comment>total-16</comment>
        <translation>You have sixteen.</translation>
    </message>
    <message>
        <source>You have seventeen.</source>
        <comment>total-17</comment>
        <translation>You have seventeen.</translation>
    </message>
    <message>
        <source>You have eighteen.</source>
        <comment>total-18</comment>
        <translation>You have eighteen.</translation>
    </message>
    <message>
        <source>You have nineteen.</source>
        <comment>total-19</comment>
        <translation>You have nineteen.</translation>
    </message>
    <message>
        <source>You have twenty.</source>
        <comment>total-20</comment>
        <translation>You have twenty.</translation>
    </message>
    <message>
        <source>You have twenty-one.</source>
        <comment>total-21</comment>
        <translation>You have twenty-one.</translation>
    </message>
    <message>
        <source>Two or twelve.</source>
        <comment>soft-12</comment>
        <translation>Two or twelve.</translation>
    </message>
    <message>
        <source>Three or thirteen.</source>
        <comment>soft-13</comment>
        <translation>Three or thirteen.</translation>
    </message>
    <message>
        <source>Four or fourteen.</source>
        <comment>soft-14</comment>
        <translation>Four or fourteen.</translation>
    </message>
    <message>
        <source>Five or fifteen.</source>
        <comment>soft-15</comment>
        <translation>Five or fifteen.</translation>
    </message>
    <message>
        <source>Six or sixteen.</source>
        <comment>soft-16</comment>
        <translation>Six or sixteen.</translation>
    </message>
    <message>
        <source>Seven or seventeen.</source>
        <comment>soft-17</comment>
        <translation>Seven or seventeen.</translation>
    </message>
    <message>
        <source>Eight or eighteen.</source>
        <comment>soft-18</comment>
        <translation>Eight or eighteen.</translation>
    </message>
    <message>
        <source>Nine or nineteen.</source>
        <comment>soft-19</comment>
        <translation>Nine or nineteen.</translation>
    </message>
    <message>
        <source>Ten or twenty.</source>
        <comment>soft-20</comment>
        <translation>Ten or twenty.</translation>
    </message>
    <message>
        <source>That is too many.</source>
        <comment>bust</comment>
        <translation>That is too many.</translation>
    </message>
    <message>
        <source>You have blackjack!</source>
        <comment>blackjack</comment>
        <translation>You have blackjack!</translation>
    </message>
    <message>
        <source>Would you like insurance?</source>
        <comment>insurance</comment>
        <translation>Would you like insurance?</translation>
    </message>
    <message>
        <source>Would you like even money?</source>
        <comment>even-money</comment>
        <translation>Would you like even money?</translation>
    </message>
    <message>
        <source>The dealer has no blackjack.</source>
        <comment>no-blackjack</comment>
        <translation>The dealer has no blackjack.</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <comment>dealer-blackjack</comment>
        <translation>The dealer has blackjack.</translation>
    </message>
    <message>
        <source>The dealer has seventeen.</source>
        <comment>dealer-17</comment>
        <translation>The dealer has seventeen.</translation>
    </message>
    <message>
        <source>The dealer has eighteen.</source>
        <comment>dealer-18</comment>
        <translation>The dealer has eighteen.</translation>
    </message>
    <message>
        <source>The dealer has nineteen.</source>
        <comment>dealer-19</comment>
        <translation>The dealer has nineteen.</translation>
    </message>
    <message>
        <source>The dealer has twenty.</source>
        <comment>dealer-20</comment>
        <translation>The dealer has twenty.</translation>
    </message>
    <message>
        <source>The dealer has twenty-one.</source>
        <comment>dealer-21</comment>
        <translation>The dealer has twenty-one.</translation>
    </message>
    <message>
        <source>The dealer has too many.</source>
        <comment>dealer-bust</comment>
        <translation>The dealer has too many.</translation>
    </message>
    <message>
        <source>Congratulations, you win.</source>
        <comment>win</comment>
        <translation>Congratulations, you win.</translation>
    </message>
    <message>
        <source>The dealer wins.</source>
        <comment>lose</comment>
        <translation>The dealer wins.</translation>
    </message>
    <message>
        <source>It is a push.</source>
        <comment>push</comment>
        <translation>It is a push.</translation>
    </message>
    <message>
        <source>Your insurance pays.</source>
        <comment>insurance-pays</comment>
        <translation>Your insurance pays.</translation>
    </message>
    <message>
        <source>Part of your stake comes back.</source>
        <comment>part-back</comment>
        <translation>Part of your stake comes back.</translation>
    </message>
    <message>
        <source>Half of your stake comes back.</source>
        <comment>surrender</comment>
        <translation>Half of your stake comes back.</translation>
    </message>
    <message>
        <source>You break even.</source>
        <comment>break-even</comment>
        <translation>You break even.</translation>
    </message>
</context>
</TS>
