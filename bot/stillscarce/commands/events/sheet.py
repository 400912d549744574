"""Checking a whole run sheet, and turning its lines into cues."""

import asyncio
import re
from dataclasses import dataclass, field

from stillscarce.commands import phrases
from stillscarce.commands.declaration import Request, cards
from stillscarce.commands.events import example, guess
from stillscarce.commands.events.sheet_text import MAX_LINES, SheetLine
from stillscarce.commands.refusals import cause
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Card, Reply, Span, Text, block, code
from stillscarce.store.records import Cue, CueKind
from stillscarce_core.reader.line import Line, command_name, refuse_if_too_long, split_line
from stillscarce_core.reader.outcomes import Assumption
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_ERRORS_SHOWN = 6
_POINT = re.compile("[#＃]+ ?")


def _point(name: str) -> Cue:
    return Cue(CueKind.MESSAGE, f"sheet-{name}")


def _command(line: str) -> Cue:
    return Cue(CueKind.COMMAND, line)


def _example(name: str) -> Cue:
    return Cue(CueKind.EXAMPLE, example.BUILT_IN[name], name)


# Forty-five minutes. Each vote comes before any card that would give its answer away.
BUILT_IN = (
    *(_point("welcome"), _command("/explain tokens"), _example("story"), _point("taste")),
    *(_point("first-vote"), _command("/guess /check 60"), _command("/reveal")),
    *(_command("/guess /check 1h"), _command("/reveal"), _command("/check all")),
    *(_command("/explain amdahl"), _point("world"), _example("science"), _example("rehearsal")),
    *(_point("streams"), _command("/streams 10000 coding"), _point("your-turn")),
    _command("/flow 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x"),
    *(_command("/explain judgment"), _command("/explain limits"), _point("closing")),
)


@dataclass
class Sheet:
    title: str = ""
    cues: list[Cue] = field(default_factory=list)
    errors: list[tuple[int, Refusal]] = field(default_factory=list)
    # A cue keeps only its canonical line, so what was assumed is said when the sheet is checked.
    assumptions: list[Assumption] = field(default_factory=list)


async def check(request: Request, lines: list[SheetLine]) -> Sheet:
    if len(lines) > MAX_LINES + 1:
        raise Refusal(Code.BAD_SHEET, detail="lines", limit=MAX_LINES)
    sheet, open_votes = Sheet(), 0
    for line in lines:
        await asyncio.sleep(0)  # A long sheet must not hold up everyone else.
        try:
            cue = await _cue(request, line.text, sheet.assumptions)
            open_votes += is_command(cue, "guess") - is_command(cue, "reveal")
            if open_votes < 0:
                open_votes = 0
                raise Refusal(Code.NO_VOTE, detail="sheet")
            sheet.cues.append(cue)
        except Refusal as refusal:
            if line is lines[0] and _is_title(request, line.text):
                sheet.title = line.text
            else:
                sheet.errors.append((line.number, refusal))
                open_votes += command_name(line.text).lstrip("/") == "guess"
    if len(sheet.cues) > MAX_LINES:
        raise Refusal(Code.BAD_SHEET, detail="lines", limit=MAX_LINES)
    if not sheet.cues and not sheet.errors:
        raise Refusal(Code.BAD_SHEET, detail="empty")
    return sheet


def is_command(cue: Cue, name: str) -> bool:
    return cue.kind is CueKind.COMMAND and command_name(cue.text) == f"/{name}"


def as_text(cues: tuple[Cue, ...] | list[Cue], words: Words) -> str:
    """The cues as a sheet that reads back the same."""
    return "\n".join(cue_text(cue, words) for cue in cues)


def cue_text(cue: Cue, words: Words) -> str:
    if cue.kind is CueKind.EXAMPLE:
        return " ".join([f"/example {cue.name}", *_language_parts(split_line(cue.text))])
    if cue.kind is CueKind.COMMAND:
        return cue.text
    return "# " + (
        " ".join(words.plain(cue.text).split()) if cue.kind is CueKind.MESSAGE else cue.text
    )


def errors_reply(sheet: Sheet, languages: Languages) -> Reply:
    def compose(words: Words) -> Card:
        shown = (_error(words, *error) for error in sheet.errors[:_ERRORS_SHOWN])
        later = ", ".join(str(number) for number, _ in sheet.errors[_ERRORS_SHOWN:])
        blocks = (
            block(words.text("sheet-errors", count=len(sheet.errors))),
            block(*shown, words.text("sheet-more-errors", lines=later) if later else None),
        )
        return Card(words.language, blocks)

    return Reply(cards(languages, compose), error=str(Code.BAD_SHEET), audience=Audience.CALLER)


def _error(words: Words, number: int, refusal: Refusal) -> Text:
    hint: Text = ()
    if refusal.likely:
        hint = (Span(" "), *words.text("likely-word", word=code(refusal.likely)))
    elif refusal.suggestions:
        hint = (Span(" → "), phrases.quoted(refusal.suggestions[0]))
    return (*words.text("sheet-line", number=number), Span(" "), *cause(words, refusal), *hint)


async def _cue(request: Request, text: str, assumptions: list[Assumption]) -> Cue:
    refuse_if_too_long(text)
    if marker := _POINT.match(text):
        return Cue(CueKind.POINT, text[marker.end() :])
    typed = split_line(text)
    languages = request.preferences.with_typed(typed.languages).for_room
    suffix = "".join(f" {part}" for part in _language_parts(typed))
    if typed.command not in request.commands:
        likely = likely_word(typed.command, request.commands)
        raise Refusal(Code.WRONG_COMMAND, text, detail="sheet", likely=likely and f"/{likely}")
    if typed.command == "example":
        name, line = await example.look_up(request, typed.arguments)
        return Cue(CueKind.EXAMPLE, line + suffix, name)
    if typed.command == "guess":
        asked = guess.read_question(typed.arguments)
        assumptions += asked.assumptions
        return _command(f"/guess {asked.line}{suffix}")
    if typed.command == "reveal" and not typed.arguments:
        return _command(f"/reveal{suffix}")
    reply = example.calculate(request, typed, languages)
    assumptions += reply.assumptions
    if typed.arguments and reply.line == f"/{typed.command}":
        # The command fell back on its list of topics, which is not what the line asked for.
        raise Refusal(Code.UNKNOWN_WORD, typed.arguments)
    return _command(reply.line + suffix)


def _language_parts(typed: Line) -> list[str]:
    return [f"lang:{name}" for name in typed.languages[:1]]


def _is_title(request: Request, text: str) -> bool:
    """Prose on the first line is a title, but "sped 100" is a command gone wrong."""
    typed = split_line(text[:200])
    like_command = typed.command in request.commands or likely_word(typed.command, request.commands)
    return not (
        typed.has_slash or _POINT.match(text) or (like_command and typed.arguments[:1].isdigit())
    )
