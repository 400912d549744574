"""One line of a sheet as a command, if it is one."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from stillscarce.commands.declaration import PureCommand, Query, Request
from stillscarce.commands.events.saved import example
from stillscarce.commands.events.sheets import remarks
from stillscarce.commands.events.sheets.lead_ins import has_slash
from stillscarce.commands.events.votes import asking
from stillscarce.commands.shared import topics
from stillscarce.commands.shared.requests import refuse_extra
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.line import CommandLine, command_name, refuse_if_too_long, split_line
from stillscarce_core.reader.outcomes import Assumption
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_ESCAPE = pattern(r"\\(?=[!-/:-@\[-`{-~])")
# A step's name may hold an emoji, and a poll's choice an emoji or a dash.
_OF_FREE_TEXT = ("flow", "poll")


class Read(NamedTuple):
    """The cue that was read from a sheet, and what was assumed in reading it."""

    cue: Cue
    # A cue keeps only its canonical line, so what was assumed is said when the sheet is checked.
    assumptions: tuple[Assumption, ...] = ()


def may_be_a_command(request: Request, text: str) -> bool:
    """Whether the text starts with a slash and a word, or with a command's name."""
    return has_slash(text) or command_name(text) in request.commands


async def read_command(request: Request, text: str, *, is_markdown: bool) -> Read | None:
    """Read a line as a command's cue, with any remark after it as its notes.

    None if it is prose: without a slash, a line is a command only if it reads exactly as one.
    """
    if not may_be_a_command(request, text):
        return None
    try:
        return await _with_notes(
            request, _ESCAPE.sub("", text) if is_markdown else text, is_markdown
        )
    except Refusal:
        if has_slash(text):
            raise
    return None


def command_of(cue: Cue | None) -> str:
    """The name of a cue's command; "" for any other kind of cue."""
    return command_name(cue.text).lstrip("/") if cue and cue.kind is CueKind.COMMAND else ""


async def _with_notes(request: Request, text: str, is_markdown: bool) -> Read:
    """Read a command, taking comments and closing remarks off it as the speaker's notes."""
    line, read = remarks.without_comments(text), None
    if is_markdown and line.name not in _OF_FREE_TEXT:
        line = remarks.without_emoji(line)
        if (cut := remarks.cut_at_a_dash(line)) and await _is_whole(request, cut.text):
            line = cut
    if cut := remarks.cut_at_brackets(line):
        if remarks.may_own_its_brackets(cut, is_markdown=is_markdown):
            with suppress(Refusal):
                read = await _read(request, line.text, is_strict=True)
        if not read or any(one.code is Assumed.LEFT_OUT for one in read.assumptions):
            read, line = None, cut
    read = read or await _read(request, line.text, is_strict=not has_slash(line.text))
    return read._replace(cue=replace(read.cue, notes="\n".join(filter(None, line.remarks))))


async def _is_whole(request: Request, text: str) -> bool:
    """Whether the text is a command with its arguments, and needs nothing that follows."""
    with suppress(Refusal):
        read = await _read(request, text, is_strict=True)
        return has_slash(text) and (
            bool(split_line(text).arguments) or command_of(read.cue) == "reveal"
        )
    return False


async def _read(request: Request, text: str, *, is_strict: bool) -> Read:
    """The cue for a command that has no remarks left on it. One unfit for a sheet is refused."""
    refuse_if_too_long(text)
    typed = split_line(text)
    languages = request.preferences.with_typed(typed.languages).for_room
    suffix = "".join(f" lang:{name}" for name in typed.languages[:1])
    command = request.commands.get(typed.command)
    name = command.name if command else ""
    if name == "example":
        found = await example.find(request, typed.arguments, by_name_only=not typed.has_slash)
        # A saved sheet looks a name up again, so a changed example goes by its line.
        is_changed = found.name and len(typed.arguments.split()) > 1
        cue = Cue(CueKind.EXAMPLE, found.line + suffix, "" if is_changed else found.name)
        return Read(cue, found.assumptions)
    if name in asking.COMMAND_NAMES:
        asked = asking.read(name, typed.arguments, is_strict=is_strict)
        return Read(Cue(CueKind.COMMAND, asked.line + suffix), asked.assumptions)
    if name == "reveal":
        refuse_extra(typed.arguments)
        return Read(Cue(CueKind.COMMAND, f"/reveal{suffix}"))
    if not isinstance(command, PureCommand) or (not typed.has_slash and _is_loose(typed)):
        likely = "" if command else likely_word(typed.command, request.commands)
        part = f"/{name}" if command else text
        raise Refusal(Code.WRONG_COMMAND, part, detail="sheet", likely=likely and f"/{likely}")
    reply = command.answer(Query(typed.arguments, languages, is_strict=is_strict))
    if typed.arguments and reply.line == f"/{name}":
        # The command fell back on its list of topics, which is not what the line asked for.
        raise Refusal(Code.UNKNOWN_WORD, typed.arguments)
    return Read(Cue(CueKind.COMMAND, reply.line + suffix), reply.assumptions)


def _is_loose(typed: CommandLine) -> bool:
    """Whether a line could be prose passing for a command, as those that take any sentence can."""
    is_about = typed.command == "explain" and bool(typed.arguments)
    return typed.command in ("ask", "start") or (is_about and not topics.is_named(typed.arguments))
