"""What a run has shown, card by card, for someone who missed it. It gives no open vote away."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from stillscarce.commands.declaration import Command
from stillscarce.commands.events.live.cues import cue_card
from stillscarce.commands.events.votes.asking import question_of
from stillscarce.commands.events.votes.cards import reveal_card, tally_lines
from stillscarce.commands.shared import phrases
from stillscarce.i18n import negotiation
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import (
    Block,
    Card,
    Line,
    Reply,
    Role,
    Span,
    Style,
    Text,
    block,
    headed,
    plain,
)
from stillscarce.store.event_records import CardKind, CueKind, Event, PostedCard, TalliedPoll

_INDENT = Span("\u2003")
_LONGEST_FINDING = 160
_SENTENCE_END = re.compile(r"[.?!](?= [A-Z])|[。？！]")


@dataclass(frozen=True, slots=True)
class DigestEntry:
    """One posted card in the digest. `offset` is its time from the start of the run.

    `finding` is the card in one line, and `shown` all of it. A vote has its `details`.
    """

    posted: PostedCard
    offset: str
    finding: Text
    shown: Card | None = None
    details: tuple[Text, ...] = ()
    vote: TalliedPoll | None = None


def clock(seconds: float) -> str:
    """A time as a video player shows it: 12:40, or 1:02:05."""
    minutes, second = divmod(max(0, int(seconds)), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def date_of(event: Event) -> str:
    """The day on which the run started, in UTC, as YYYY-MM-DD."""
    return f"{datetime.fromtimestamp(event.run.started_at, UTC):%Y-%m-%d}"


def recap_title(words: Words, event: Event) -> Text:
    """The recap's title, with the run's date and any title of its own."""
    title = Span(event.run.title, Style.QUOTED)
    titled = "yes" if title.text else "no"
    return words.text("recap-title", date=date_of(event), title=title, titled=titled)


async def entries(
    commands: Mapping[str, Command], event: Event, words: Words, *, has_all_prose: bool = False
) -> list[DigestEntry]:
    """An entry for each card shown so far. A vote appears once, where it was asked.

    Other languages' prose is left out, unless `has_all_prose`.
    """
    found, seen = [], set()
    for card in event.cards:
        await asyncio.sleep(0)  # Let others run: working out every card again takes a while.
        offset, vote = clock(card.posted_at - event.run.started_at), event.vote(card.poll_id)
        if vote and card.kind is CardKind.VOTE and card.poll_id not in seen:
            seen.add(card.poll_id)
            found.append(_of_a_vote(words, card, offset, vote))
        elif card.cue:
            is_whole = has_all_prose and bool(card.cue.kind is CueKind.PROSE or card.cue.only)
            languages = negotiation.languages() if is_whole else (words.language,)
            for shown in cue_card(commands, card.cue, languages).cards[:1]:
                found.append(DigestEntry(card, offset, finding_of(shown), shown))
    return found


def finding_of(card: Card) -> Text:
    """A card in one short line: its heading, or else its first line."""
    lines = [line for lines in card.blocks for line in lines]
    text = next((line for line in lines if line.role is Role.HEADING), lines[0]).text
    return shortened(text, _LONGEST_FINDING)


def shortened(text: Text, most: int, mark: str = "…") -> Text:
    """The text cut to `most` characters, then `mark`. A link is kept whole, or not at all."""
    kept: list[Span] = []
    for span in text:
        room = most - sum(len(one.text) for one in kept)
        if len(span.text) > room:
            return (*kept, Span(mark) if span.url else replace(span, text=span.text[:room] + mark))
        kept.append(span)
    return text


def listed(entry: DigestEntry) -> Block:
    """An entry's lines: its time and finding, with its details indented below."""
    opening = (Span(entry.offset, Style.CODE), Span(" "), *entry.finding)
    return block(opening, *((_INDENT, *detail) for detail in entry.details or _gist(entry)))


def _gist(entry: DigestEntry) -> list[Text]:
    """A sentence under a title, which says little alone: a story's moral, or a card's first."""
    if not entry.shown or entry.shown.chart:
        return []
    blocks = [[line.text for line in b if line.role is Role.BODY] for b in entry.shown.blocks]
    text = next((lines[0] for lines in reversed(blocks) if lines), ())
    if not text or text[:1] == entry.finding[:1]:
        return []
    end = _SENTENCE_END.search(plain(text))
    is_short = end and end.end() < _LONGEST_FINDING
    return [
        shortened(text, end.end(), "") if end and is_short else shortened(text, _LONGEST_FINDING)
    ]


async def for_room(commands: Mapping[str, Command], event: Event, languages: Languages) -> Reply:
    """The digest as a card in each of a room's languages."""
    shown = []
    for words in map(words_for, languages):
        lines = tuple(
            line for entry in await entries(commands, event, words) for line in listed(entry)
        )
        footer = (Line(phrases.thought_experiment(words), Role.FOOTER),)
        opening = headed(recap_title(words, event), words.text("recap-offsets"))
        shown.append(Card(words.language, tuple(filter(None, (opening, lines, footer)))))
    return Reply(tuple(shown))


def _of_a_vote(words: Words, card: PostedCard, offset: str, vote: TalliedPoll) -> DigestEntry:
    """A vote's entry: only its count while it is open, and then its verdict and tally."""
    question = question_of(vote.poll)
    subject = question.subject(words)
    if vote.poll.is_open:
        return DigestEntry(
            card, offset, subject, None, (words.text("recap-open", votes=sum(vote.tally)),)
        )
    verdict = question.verdict(words, vote.tally)
    details = (*[verdict] * (verdict != subject), *tally_lines(words, vote))
    shown = reveal_card(vote, (words.language,)).cards[0]
    return DigestEntry(card, offset, subject, shown, details, vote)
