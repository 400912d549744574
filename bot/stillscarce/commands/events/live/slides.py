"""What the stage shows of a run. A slide holds nothing that the rooms have not been shown."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from stillscarce.commands.declaration import Command
from stillscarce.commands.events.live.cues import cue_card
from stillscarce.commands.events.live.race import Race, race_of
from stillscarce.commands.events.votes.asking import question_of
from stillscarce.commands.events.votes.cards import footer
from stillscarce.commands.events.votes.question import LETTERS
from stillscarce.i18n.preferences import Languages, installed
from stillscarce.i18n.words import words_for
from stillscarce.reply import Card, headed
from stillscarce.store.event_records import Cue, CueKind, Event, PostedCard, TalliedPoll
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import understand
from stillscarce_core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class SlideChoice:
    """One choice of a vote on the stage, with its result once it is revealed.

    `labels` has each language's, once. `length` is its votes against the most that any has.
    """

    letter: str
    labels: tuple[str, ...]
    votes: str = ""
    share: str = ""
    length: float = 0
    is_stressed: bool = False
    is_right: bool = False


@dataclass(frozen=True, slots=True)
class Slide:
    """One posted card as the stage shows it.

    `cards` has one for each language that it is in. `lesson` is the lesson under a reveal's bars,
    and never the speaker's notes.
    """

    posted: PostedCard
    cards: tuple[Card, ...]
    choices: tuple[SlideChoice, ...] = ()
    is_reveal: bool = False
    lesson: tuple[Card, ...] = ()
    race: Race | None = None


def slide_of(
    commands: Mapping[str, Command], event: Event, languages: Languages, *, is_chosen: bool
) -> Slide | None:
    """The slide for the last card that has something in these languages, if any.

    Unless the viewer has chosen the languages, a card's own outrank them.
    """
    for posted in reversed(event.cards):
        tags = languages if is_chosen else installed(posted.languages) or languages
        if vote := event.vote(posted.poll_id):
            is_revealed = event.is_revealed(vote) and not vote.poll.is_open
            return (_reveal if is_revealed else _question)(posted, vote, tags)
        if posted.cue and (cards := cue_card(commands, posted.cue, tags).cards):
            return Slide(posted, cards, race=race_of(_subject(posted.cue), tags))
    return None


def open_count(event: Event, slide: Slide | None) -> int | None:
    """How many have voted, if the slide is a vote that is open."""
    vote = event.vote(slide.posted.poll_id) if slide else None
    return sum(vote.tally) if vote and vote.poll.is_open else None


def _question(posted: PostedCard, vote: TalliedPoll, languages: Languages) -> Slide:
    question, each = question_of(vote.poll), list(map(words_for, languages))
    cards = (Card(w.language, (*question.prompt(w), footer(w, question))) for w in each)
    labels = zip(*(question.labels(words) for words in each), strict=True)
    choices = (
        SlideChoice(LETTERS[index], tuple(dict.fromkeys(label.text for label in own)))
        for index, own in enumerate(labels)
    )
    return Slide(posted, tuple(cards), tuple(choices))


def _reveal(posted: PostedCard, vote: TalliedPoll, languages: Languages) -> Slide:
    question, each, tally = question_of(vote.poll), list(map(words_for, languages)), vote.tally
    cards = (
        Card(words.language, (headed(question.verdict(words, tally)), footer(words, question)))
        for words in each
    )
    labels = zip(*(question.revealed_labels(words) for words in each), strict=True)
    choices = (
        SlideChoice(
            LETTERS[index],
            tuple(dict.fromkeys(label.text for label in own)),
            each[0].number(votes),
            each[0].percent(Fraction(votes, sum(tally) or 1)),
            votes / (max(tally) or 1),
            index in question.stressed(tally),
            index == question.right,
        )
        for index, (own, votes) in enumerate(zip(labels, tally, strict=True))
    )
    lesson = (Card(words.language, question.lesson(words)) for words in each)
    race = race_of(question.calculation, languages)
    return Slide(posted, tuple(cards), tuple(choices), True, tuple(lesson), race)


def _subject(cue: Cue) -> object:
    """The calculation in a cue's line, if it has one."""
    if cue.kind in (CueKind.COMMAND, CueKind.EXAMPLE):
        with suppress(Refusal):
            return understand(split_line(cue.text)).value
    return None
