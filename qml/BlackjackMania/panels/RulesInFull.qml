pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Every rule and ruling of the table on show that can change a result.
Column {
    id: root

    required property Backend backend
    required property real bestReturn
    readonly property Rules rules: backend.stage.felt.rules
    readonly property bool sixToFive: rules.blackjackPays === BlackjackPays.SixToFive
    readonly property bool resplitsAces: rules.resplitAces && rules.boxes > 2
    readonly property bool doublesAny: rules.double === DoubleOn.Any

    component RuleEntry: Entry {
        width: headlines.cell
    }

    width: parent.width
    spacing: Theme.gap * 2

    Section {
        title: qsTr("Table rules")

        Columns {
            id: headlines

            rowSpacing: Theme.gap * 1.2

            RuleEntry {
                title: qsTr("Table min. %1 / Table max. %2").arg(Format.money(root.backend.minimumStake)).arg(Format.money(root.backend.maximumStake))
                text: qsTr("The limits of the initial stake.")
            }

            RuleEntry {
                title: qsTr("Dealer must draw on 16")
                text: qsTr("On 16 or less the dealer takes another card.")
            }

            RuleEntry {
                title: root.rules.hitsSoft17 ? qsTr("Dealer must draw on soft 17") : qsTr("Dealer must stand on 17")
                text: {
                    if (root.rules.hitsSoft17)
                        return qsTr("That is 17 with an ace as 11. On any other 17 or more the dealer stands.");
                    return qsTr("On every 17 or more, soft 17 included.");
                }
            }

            RuleEntry {
                title: {
                    if (root.doublesAny)
                        return qsTr("Double down on any two cards");
                    if (root.rules.double === DoubleOn.TenToEleven)
                        return qsTr("Double down on 10, 11");
                    return qsTr("Double down on 9, 10, 11");
                }
                text: qsTr("Add an equal stake and take exactly one card.")
            }

            RuleEntry {
                title: root.rules.boxes > 2 ? qsTr("Split to %1 boxes").arg(root.rules.boxes) : qsTr("No ReSplits")
                text: {
                    if (root.resplitsAces)
                        return qsTr("Two cards of the same value split, and may split again, aces too.");
                    if (root.rules.boxes > 2)
                        return qsTr("Two cards of the same value split, and may split again, aces aside.");
                    return qsTr("Two cards of the same value split once a round.");
                }
            }

            RuleEntry {
                title: qsTr("Split Aces, One Extra Card")
                text: {
                    if (root.resplitsAces)
                        return qsTr("Each ace gets one card. If that is another ace, you may split again or stand.");
                    return qsTr("Each ace gets one card and no further choice.");
                }
            }

            RuleEntry {
                title: root.sixToFive ? qsTr("BlackJack Pays 6:5") : qsTr("BlackJack Pays 3:2")
                text: qsTr("An ace and a ten-value card as the first two cards.")
            }

            RuleEntry {
                title: qsTr("Insurance Pays 2:1")
                text: qsTr("Half the stake, on the dealer’s ace being a blackjack.")
            }

            RuleEntry {
                title: root.sixToFive ? qsTr("No even money") : qsTr("Even money Pays 1:1")
                text: {
                    if (root.sixToFive)
                        return qsTr("Your blackjack against an ace is offered ordinary insurance.");
                    return qsTr("A sure win for your blackjack against an ace.");
                }
            }

            RuleEntry {
                title: qsTr("A tie is a push")
                text: qsTr("With equal totals your stake comes back.")
            }

            RuleEntry {
                visible: root.rules.surrender
                title: qsTr("Surrender returns half")
                text: {
                    if (root.rules.holeCard)
                        return qsTr("Only as your first move, after the dealer has checked for blackjack.");
                    return qsTr("Only as your first move, and not against an ace. The half stays yours even if the dealer then draws a blackjack.");
                }
            }
        }
    }

    Section {
        title: qsTr("In detail")

        Columns {
            rowSpacing: Theme.gap * 1.2

            RuleEntry {
                title: qsTr("Return with best play: %1").arg(Format.percent(root.bestReturn, 2))
                text: {
                    const assumed = qsTr("Of the initial stake, in the long run. It assumes the best move for the exact cards, funds for every double and split, and no insurance.");
                    return root.rules.penetration ? assumed + " " + qsTr("It is for a full shoe.") : assumed;
                }
            }

            RuleEntry {
                visible: root.rules.penetration > 0
                title: qsTr("%n deck(s), dealt to the cut card", "", root.rules.decks)
                text: qsTr("The cut card lies %1 of the way in, with at least 26 cards behind it. Its round is finished, and then the dealer shuffles. If the shoe runs out first, the discards take its place. Each card is drawn at random from those left.").arg(Format.percent(root.rules.penetration / 100, 0))
            }

            RuleEntry {
                visible: !root.rules.penetration
                title: qsTr("%n deck(s), shuffled every round", "", root.rules.decks)
                text: qsTr("Cards come from the system’s cryptographic generator. Neither your stake nor earlier rounds affect them.")
            }

            RuleEntry {
                title: qsTr("Order of the cards")
                text: {
                    const withHiddenCard = qsTr("You, the dealer’s open card, you, the dealer’s hidden card.");
                    const afterSplit = qsTr("After a split each box gets its second card at once, and the first box plays first.");
                    return (root.rules.holeCard ? withHiddenCard : qsTr("You, the dealer, you.")) + " " + afterSplit;
                }
            }

            RuleEntry {
                title: {
                    if (root.rules.holeCard)
                        return qsTr("The dealer checks for blackjack");
                    return qsTr("The dealer has no hidden card");
                }
                text: {
                    if (root.rules.holeCard)
                        return qsTr("Under an ace, after the insurance answer, and under a ten-value card. A dealer’s blackjack ends the round at once.");
                    return qsTr("The second card comes after you have played, and settles insurance. A dealer’s blackjack takes every stake, doubles and splits included.");
                }
            }

            RuleEntry {
                visible: root.backend.stage.felt.spots > 1
                title: qsTr("Up to three spots")
                text: qsTr("They are dealt and played from the left, against one dealer’s hand. Each has its own stake within the limits, its own splits and its own insurance.")
            }

            RuleEntry {
                title: qsTr("Your blackjack")
                text: {
                    const noMove = qsTr("It needs no move and pushes against the dealer’s.");
                    const evenMoney = root.sixToFive ? "" : qsTr("Even money needs no spare funds.");
                    return [noMove, evenMoney, qsTr("21 after a split is not blackjack.")].filter(Boolean).join(" ");
                }
            }

            RuleEntry {
                title: qsTr("Doubling")
                text: {
                    const anyTwo = qsTr("A doubled box can go over 21.");
                    const byTotal = qsTr("The hand’s best total counts, so A-8 and A-9 cannot double.");
                    const may = qsTr("A box may double after a split, aces aside.");
                    const mayNot = qsTr("A box cannot double after a split.");
                    return `${root.doublesAny ? anyTwo : byTotal} ${root.rules.doubleAfterSplit ? may : mayNot}`;
                }
            }

            RuleEntry {
                title: qsTr("Over 21")
                text: {
                    const loses = qsTr("The box loses whatever the dealer holds.");
                    const withHiddenCard = qsTr("The dealer always turns the hidden card, and draws only if a box is still in play.");
                    const without = qsTr("The dealer draws only if a box or insurance is still in play.");
                    return `${loses} ${root.rules.holeCard ? withHiddenCard : without}`;
                }
            }

            RuleEntry {
                title: qsTr("Money")
                text: {
                    const amounts = qsTr("STAKE is everything staked, WIN everything returned, stake included. Amounts on the felt are net. Nothing is rounded, and there are no partial stakes and no debt.");
                    const topUp = qsTr("Between rounds, + adds %1.").arg(Format.money(root.backend.topUp));
                    return root.backend.can.mayTopUp ? `${amounts} ${topUp}` : amounts;
                }
            }

            RuleEntry {
                visible: root.backend.can.hasVisits
                title: qsTr("If you walk away")
                text: qsTr("After a warning, your round is finished by declining insurance and standing, and the table is reset.")
            }
        }
    }
}
