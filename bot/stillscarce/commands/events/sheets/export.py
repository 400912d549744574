"""Cues as a sheet that reads back as the same cards."""

from collections.abc import Iterator, Sequence

from stillscarce.commands.events.sheets import built_in, prose
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.reader.line import split_line

_PROSE = (CueKind.PROSE, CueKind.MESSAGE)
# A first line that keeps a sheet of headings and commands from being read as a plain one.
_MARKDOWN = "<!-- Markdown -->"


def as_text(cues: Sequence[Cue], title: str = "") -> str:
    """Write cues as a sheet, with their notes: a plain one if that will do, or else Markdown."""
    is_plain = not any(cue.kind in _PROSE or cue.only for cue in cues)
    has_points = any(cue.kind is CueKind.POINT for cue in cues)
    if is_plain and (has_points or not any(cue.notes for cue in cues)):
        return "\n".join(filter(None, [title, *map(_plain, cues)]))
    blocks = ["\n".join(_markdown(cue)) for cue in cues]
    opening = prose.opening_heading(cues[0].text) if cues[0].kind is CueKind.PROSE else ""
    if title and title == opening:
        blocks[0] = blocks[0].removeprefix("#")
    elif title:
        blocks.insert(0, f"{prose.escaped(title)}\n\n---")
    return "\n\n".join([_MARKDOWN, *blocks])


def sheet_line_of(cue: Cue) -> str:
    """A cue's line as a host would write it. An example goes by its name, if it has one."""
    if cue.kind is not CueKind.EXAMPLE:
        return cue.text
    languages = (f"lang:{name}" for name in split_line(cue.text).languages[:1])
    return " ".join(["/example", *([cue.name, *languages] if cue.name else [cue.text])])


def _plain(cue: Cue) -> str:
    if cue.kind is CueKind.POINT:
        return f"# {cue.text}"
    return " # ".join(filter(None, [sheet_line_of(cue), *cue.notes.splitlines()]))


def _markdown(cue: Cue) -> Iterator[str]:
    if cue.kind in _PROSE:
        text = built_in.as_prose(cue.text) if cue.kind is CueKind.MESSAGE else cue.text
        yield from () if text.startswith(prose.HEADING) else ("---", "")
        yield prose.with_paragraphs(text)
    elif cue.kind is CueKind.POINT:
        yield f"{prose.HEADING} {prose.escaped(cue.text)}"
    else:
        yield f"{cue.only}: " * bool(cue.only) + sheet_line_of(cue)
    yield from ("", *(f"> {note}" for note in cue.notes.splitlines())) if cue.notes else ()
