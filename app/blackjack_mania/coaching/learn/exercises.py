"""The hands of a review, of a chapter, and of the cells that differ at a new table."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from blackjack_mania.coaching.causes import CLOSE_CALL
from blackjack_mania.coaching.ideas import Idea, by_total
from blackjack_mania.coaching.learn.counting.index_hands import index_card
from blackjack_mania.coaching.learn.counting.index_memory import Side
from blackjack_mania.coaching.learn.course import IDEAS, Chapter, chapters, ideas_of
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.coaching.learn.syllabus import Topic, seat_for, syllabus
from blackjack_mania.coaching.learn.units import unit_of
from blackjack_mania.coaching.practice import FlashCard, seat_with_fewer_moves
from blackjack_mania.engine.rules import Rules
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

REVIEW_LENGTH, CHAPTER_LENGTH = 20, 10
_VARIED_EVERY, _INDEX_EVERY = 4, 2
_NEW_HANDS, _LOOKALIKES = 6, 2  # Of a chapter's hands. The rest are from earlier chapters.


def review(
    mastery: Mastery,
    ideas: Collection[Idea],
    rules: Rules,
    clock: Clock,
    random: Random,
    indices: Sequence[Side] = (),
) -> Iterator[Seat | FlashCard]:
    """Each hand is chosen when it is wanted, so it follows from the answers so far.

    The indices take every other place for as long as they last.
    """
    dealt, waiting = list[Topic](), list(indices)
    for number in range(1, REVIEW_LENGTH + 1):
        if waiting and number % _INDEX_EVERY:
            yield index_card(*waiting.pop(0), rules, random)
            continue
        topic = mastery.next_topic(clock.now(), dealt, ideas or ideas_of(chapters(rules)[:1]))
        dealt.append(topic)
        varied = (
            topic and not number % _VARIED_EVERY and seat_with_fewer_moves(topic, random, rules)
        )
        yield varied or seat_for(topic, random, rules)


def chapter_topics(chapter: Chapter, rules: Rules, random: Random) -> list[Topic]:
    """New hands, mixed with earlier ones that look like them, so that no answer is a reflex."""
    order, weights, units = chapters(rules), syllabus(rules), unit_of(rules)
    earlier = ideas_of(order[: order.index(chapter)])
    fair = [it for it in weights if weights[it].margin >= CLOSE_CALL and not units[it].is_exception]
    own = [topic for topic in fair if units[topic].idea in IDEAS[chapter]]
    own = own or [topic for topic in weights if units[topic].idea in IDEAS[chapter]]
    old = [topic for topic in fair if units[topic].idea in earlier]
    rows = {topic[:2] for topic in own if topic} | {by_total(topic)[:2] for topic in own if topic}
    new = _spread(own * 2 if len(own) > 1 else own * 4, _NEW_HANDS, rules, random)
    alike: list[Topic] = [topic for topic in old if topic and topic[:2] in rows]
    mixed = random.sample(alike, min(len(alike), _LOOKALIKES))
    others = [topic for topic in old if topic not in mixed]
    mixed += _spread(others, CHAPTER_LENGTH - len(new) - len(mixed), rules, random)
    return [new[0], *random.sample(new[1:] + mixed, CHAPTER_LENGTH - 1)]


def hands_of(topics: Sequence[Topic], rules: Rules, random: Random) -> Iterator[Seat]:
    return (seat_for(topic, random, rules) for topic in topics)


def _spread(topics: Sequence[Topic], count: int, rules: Rules, random: Random) -> list[Topic]:
    """As many different ideas, units and rows as there are, in that order."""
    left, units, chosen = random.sample(topics, len(topics)), unit_of(rules), list[Topic]()

    def staleness(topic: Topic) -> tuple[int, ...]:
        unit = units[topic]
        return (
            sum(units[it].idea is unit.idea for it in chosen),
            chosen.count(topic),
            len(unit.topics) == 1,  # A clear case teaches better than a close one.
            sum(units[it] is unit for it in chosen),
            sum((it and it[:2]) == (topic and topic[:2]) for it in chosen),
        )

    while left and len(chosen) < count:
        chosen.append(min(left, key=staleness))
        left.remove(chosen[-1])
    return chosen
