"""A cue as the moderator previews it, and as the room gets it."""

from dataclasses import replace

from stillscarce.commands.declaration import Request, cards
from stillscarce.commands.events import example, guess, reveal
from stillscarce.commands.outcome import Outcome
from stillscarce.i18n.preferences import Preferences, unspell
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Block, Button, ButtonRows, Card, Reply, Span, Style, block
from stillscarce.store.records import Cue, CueKind, Run
from stillscarce_core.reader.line import Line, split_line


async def for_room(request: Request, run: Run) -> Outcome:
    """The run's current cue. This opens or closes a vote, so it is called once for each post."""
    cue = run.cues[run.position]
    line = _line_of(cue)
    preferences = await _room_preferences(request, run, line)
    if line.command == "guess":
        poll = guess.draft(line.arguments, run.place, preferences.for_room)
        return await guess.open_poll(request, poll, run)
    if line.command == "reveal":
        poll_or_none = await request.store.sql.polls.latest_unrevealed(run.place)
        return await reveal.reveal(replace(request, preferences=preferences), poll_or_none)
    return Outcome(_harmless(request, cue, line, preferences.for_room))


async def preview(
    request: Request, run: Run, remark: str = "", **arguments: str | int | Span
) -> Reply:
    """The next card with Post, Skip and Back, in the moderator's language."""
    language = request.preferences.single
    finished = run.position == len(run.cues)
    cue = None if finished else run.cues[run.position]
    shown = _harmless(request, cue, _line_of(cue), (language,)).cards[0] if cue else None

    def compose(words: Words) -> Card:
        status = words.text(
            "live-finished" if finished else "live-next",
            number=run.position + 1,
            count=len(run.cues),
        )
        said = "live-interrupted" if run.was_interrupted else remark
        intro = block(words.text(said, **arguments) if said else None, status)
        body: tuple[Block, ...] = shown.blocks if shown else ()
        return Card(language, (intro, *body), _controls(words, run), shown.chart if shown else None)

    result = {"position": run.position + 1, "cards": len(run.cues)}
    return Reply(
        cards((language,), compose), f"/live show {run.id}", result, audience=Audience.MODERATOR
    )


def _line_of(cue: Cue) -> Line:
    has_line = cue.kind in (CueKind.COMMAND, CueKind.EXAMPLE)
    return split_line(cue.text) if has_line else Line("", "")


def _harmless(request: Request, cue: Cue, line: Line, languages: tuple[str, ...]) -> Reply:
    """The cue's card, without opening or closing any vote."""
    if cue.kind is CueKind.EXAMPLE:
        return example.worked(request, cue.name, line, languages)
    if cue.kind is CueKind.POINT:
        return Reply((Card(languages[0], (block((Span(cue.text, Style.QUOTED),)),)),))
    if cue.kind is CueKind.MESSAGE:
        return Reply(cards(languages, lambda words: _said(words, cue.text)))
    if line.command == "reveal":
        return Reply(cards(languages, lambda words: _said(words, "live-preview-reveal")))
    if line.command == "guess":
        scenario = guess.scenario_of(line.arguments)
        return Reply(
            cards(languages, lambda words: Card(words.language, (guess.prompt(words, scenario),)))
        )
    return example.calculate(request, line, languages)


def _said(words: Words, message_id: str) -> Card:
    return Card(words.language, (block(words.text(message_id)),))


async def _room_preferences(request: Request, run: Run, line: Line) -> Preferences:
    """The run's room may not be where the moderator is pressing, as in a Telegram DM."""
    _, chat = await request.store.languages_of(request.caller.person, run.place.space)
    room = replace(request.preferences, chat=unspell(chat), typed=unspell(run.language))
    return room.with_typed(line.languages)


def _controls(words: Words, run: Run) -> ButtonRows:
    verbs = ["next", "skip"] if run.position < len(run.cues) else []
    verbs += ["back"] if run.position else []
    moves = tuple(
        Button(verb, words.plain(f"button-live-{verb}"), f"/live {verb} {run.id} {run.version}")
        for verb in verbs
    )
    end = Button("end", words.plain("button-live-end"), f"/live end {run.id}")
    return (moves, (end,)) if run.position == len(run.cues) else (moves,)
