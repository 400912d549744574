"""What only the hosts see: the next card, its notes, the open votes and any room in trouble."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import digest, rooms
from stillscarce.commands.events.live.cues import cue_card, vote_revealed_by, without_language
from stillscarce.commands.events.sheets import built_in, inline, prose
from stillscarce.commands.events.sheets.commands import command_of
from stillscarce.commands.events.sheets.export import sheet_line_of
from stillscarce.commands.events.votes import asking
from stillscarce.commands.events.votes.cards import prompt
from stillscarce.commands.outcome import Outcome
from stillscarce.commands.shared import phrases
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import (
    Audience,
    Block,
    Button,
    ButtonRows,
    Card,
    Mode,
    Reply,
    Span,
    Text,
    block,
    code,
    headed,
    plain,
)
from stillscarce.store.event_records import CopyState, Cue, CueKind, Event

_VOTES_SHOWN = 3
_LONGEST_IN_OUTLINE = 48
_MISSED = (CopyState.UNSURE, CopyState.FAILED)


def preview(request: Request, event: Event, remark: str = "", **arguments: str | Span) -> Outcome:
    """The hosts' private view of a run, with its controls, in the moderator's language.

    `remark` is the id of a message to put first, and `arguments` are that message's.
    """
    words, run = words_for(request.preferences.single), event.run
    cue = run.cues[run.position] if run.position < len(run.cues) else None
    status = words.text(
        "live-next" if cue else "live-finished",
        number=run.position + 1,
        count=len(run.cues),
        elapsed=digest.clock(time.time() - run.started_at),
    )
    intro = block(
        words.text(remark, **arguments) if remark else None,
        status,
        _rooms(words, event),
        *_troubles(words, event),
        *_open_votes(words, event),
    )
    shown = _next_card(request, words, event, run.position) if cue else Card(words.language, ())
    blocks = (intro, _notes(words, cue) if cue else (), *shown.blocks)
    card = Card(words.language, tuple(filter(None, blocks)), _controls(words, event), shown.chart)
    result = {"position": run.position + 1, "cards": len(run.cues)}
    reply = Reply((card,), f"/live show {run.id}", result, audience=Audience.PRIVATE)
    return Outcome(reply, previewed=event)


async def as_it_stands(request: Request, event: Event, remark: str = "") -> Outcome:
    """The preview, after reading the run again from the store."""
    return preview(request, await request.store.sql.runs.get(event.run.id) or event, remark)


def outline(request: Request, event: Event) -> Reply:
    """The hosts' private list of the sheet's cards, with the posted ones and the next marked."""
    words, run = words_for(request.preferences.single), event.run
    posted, lines = {card.position for card in event.cards}, []
    for position, cue in enumerate(run.cues):
        mark = "▶" if position == run.position else "✓" if position in posted else "·"
        label = digest.shortened(_label(request, words, cue), _LONGEST_IN_OUTLINE)
        lines.append((Span(f"{mark} {position + 1} "), *label))
    blocks = (headed(words.text("live-outline"), *lines), block(words.text("live-outline-hint")))
    result = {"position": run.position + 1, "cards": len(run.cues)}
    card = Card(words.language, blocks)
    return Reply((card,), f"/live outline {run.id}", result, audience=Audience.PRIVATE)


def _label(request: Request, words: Words, cue: Cue) -> Text:
    if cue.kind in (CueKind.COMMAND, CueKind.EXAMPLE):
        return (code(sheet_line_of(cue)),)
    shown = cue_card(request.commands, cue, (words.language,)).cards
    return digest.finding_of(
        (shown or cue_card(request.commands, cue, negotiation.languages()).cards)[0]
    )


def _next_card(request: Request, words: Words, event: Event, position: int) -> Card:
    """The next card as the hosts are shown it. Making it opens and closes no vote."""
    cue, language = event.run.cues[position], words.language
    if cue.kind is CueKind.PROSE:
        return Card(language, (prose.shown(cue.text, ()),))
    if command_of(cue) == "reveal":
        asked_at = vote_revealed_by(event.run.cues, position) or 0
        return Card(language, (block(words.text("live-preview-reveal", number=asked_at + 1)),))
    if command_of(cue) in asking.COMMAND_NAMES:
        return Card(language, prompt(words, asking.question_for(without_language(cue.text))))
    card = cue_card(request.commands, replace(cue, only=""), (language,)).cards[0]
    only = block(words.text("live-only-for", language=code(cue.only)) if cue.only else None)
    return replace(card, blocks=(only, *card.blocks))


def _notes(words: Words, cue: Cue) -> Block:
    notes = cue.notes or (built_in.note(words, cue.text) if cue.kind is CueKind.MESSAGE else "")
    lines = [(Span("▎"), *line) for line in inline.lines_of(notes)] if notes else []
    return block(words.text("live-notes"), *lines) if lines else ()


def _rooms(words: Words, event: Event) -> Text | None:
    names = [
        span
        for room in event.rooms
        for span in (Span(words.plain("list-separator")), rooms.room_name(words, room))
    ]
    return (*words.text("live-rooms"), *names[1:]) if len(event.rooms) > 1 else None


def _troubles(words: Words, event: Event) -> Iterator[Text]:
    """Lines that count each room's cards that are late, missing or stuck."""
    for room in event.rooms:
        states = Counter(one.state for one in event.troubles if one.place == room.place)
        states[CopyState.DUE] += states.pop(CopyState.SENDING, 0)
        for state, count in (+states).items():
            name = rooms.room_name(words, room)
            yield words.text("live-trouble", state=str(state), room=name, count=count)


def _open_votes(words: Words, event: Event) -> Iterator[Text]:
    """A line for each of the latest open votes: its count, and its answer or question."""
    for vote in event.open_votes[-_VOTES_SHOWN:]:
        question = asking.question_of(vote.poll)
        right = question.right
        yield words.text(
            "live-open-vote",
            votes=sum(vote.tally),
            kind="poll" if right is None else "guess",
            about=phrases.quoted(plain(question.subject(words)))
            if right is None
            else question.labels(words)[right],
        )


def _controls(words: Words, event: Event) -> ButtonRows:
    """The preview's buttons. The first always goes on, so a finger or a number can stay on it."""
    run = event.run

    def button(verb: str, *details: object, mode: Mode = Mode.REPLACE) -> Button:
        line = " ".join(map(str, ("/live", verb, run.id, *details)))
        return Button(verb, words.plain(f"button-live-{verb}"), line, mode)

    is_finished = run.position == len(run.cues)
    moves = [button("end")] if is_finished else [button(v, run.version) for v in ("next", "skip")]
    moves += [button("back", run.version)] * bool(run.position)
    others = [button("undo", card.id) for card in event.cards[-1:]]
    others.append(button("outline", mode=Mode.NEW))
    others += [button("resend")] * any(one.state in _MISSED for one in event.troubles)
    return tuple(moves), tuple(others)
