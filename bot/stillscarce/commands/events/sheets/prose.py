"""A card of prose. It is stored as Markdown in one plain form, a line for each line shown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from stillscarce.commands.events.sheets import inline
from stillscarce.i18n import negotiation
from stillscarce.reply import Block, Line, Role, Span, Text, code, plain

_STORED = re.compile(r"(?P<indent> *)(?P<mark>## |- |\d+\. )?(?P<text>.*)")
# At the start of a line, these would be read back as a list or a rule.
_LOOKS_LIKE_A_MARK = re.compile(r"\A\d+(?=[.)])|\A(?=[-+=])")
_LOOKS_LIKE_A_COMMAND = re.compile(r"\A\**(?=/)")
_INDENT = "    "
HEADING = "##"


class ProseLine(NamedTuple):
    """One line of a card of prose. `mark` is its heading mark, bullet or number.

    `only` is the language of the rooms that it goes to, if not to all.
    """

    text: Text
    mark: str = ""
    depth: int = 0
    only: str = ""

    @classmethod
    def of(cls, text: Text, mark: str = "", depth: int = 0) -> "ProseLine":
        """Make a line, moving a language at its start, such as "zh:", into `only`."""
        only, rest = for_one_language(text[0].text) if text else ("", "")
        if only:
            text = (replace(text[0], text=rest), *text[1:])[not rest :]
            text = (replace(text[0], text=text[0].text.lstrip()), *text[1:]) if text else ()
        return cls(text, mark, depth, only)

    @property
    def markdown(self) -> str:
        """The line as it is stored, escaped so as not to read back as a list or a command."""
        text = inline.markdown_of(self.text)
        if self.mark != HEADING:
            text = _LOOKS_LIKE_A_MARK.sub(r"\g<0>\\", text)
        text = _LOOKS_LIKE_A_COMMAND.sub(r"\g<0>\\", text)
        start = [part for part in (self.mark, self.only and f"{self.only}:") if part]
        return _INDENT * self.depth + " ".join([*start, text])


def for_one_language(text: str) -> tuple[str, str]:
    """The language that the text starts by naming, if any, and the rest of it."""
    found = _prefix().match(text)
    return (_tags()[found[1].lower()], text[found.end() :]) if found else ("", text)


def is_for(only: str, languages: Sequence[str]) -> bool:
    """Whether something marked for the language `only`, or for none, goes to these languages."""
    return not only or any(only in (tag, tag.partition("-")[0]) for tag in languages)


def stored(lines: Sequence[ProseLine]) -> str:
    """The lines as the Markdown that a cue keeps."""
    return "\n".join(line.markdown for line in lines)


def with_paragraphs(markdown: str) -> str:
    """Stored prose with blank lines between lines, but not in a list, as editors expect."""
    return re.sub(
        r"(?m)^( *(?:-|\d+\.) .*)\n\n(?= *(?:-|\d+\.) )", r"\1\n", markdown.replace("\n", "\n\n")
    )


def escaped(text: str) -> str:
    """Plain text as a line of Markdown that reads back unchanged."""
    return ProseLine((Span(text),)).markdown


def opening_heading(markdown: str) -> str:
    """The heading that stored prose starts with, or ""."""
    first = _lines(markdown)[0]
    return plain(first.text) if first.mark == HEADING else ""


def shown(markdown: str, languages: Sequence[str]) -> Block:
    """The lines that a room of these languages gets. With none, all, labelled by language."""
    return tuple(
        _line(line, is_labelled=not languages)
        for line in _lines(markdown)
        if not languages or is_for(line.only, languages)
    )


@lru_cache(maxsize=128)
def _lines(markdown: str) -> tuple[ProseLine, ...]:
    def read() -> Iterator[ProseLine]:
        for found in filter(None, map(_STORED.fullmatch, markdown.split("\n"))):
            mark, depth = (found["mark"] or "").strip(), len(found["indent"]) // len(_INDENT)
            yield from (ProseLine.of(text, mark, depth) for text in inline.lines_of(found["text"]))

    return tuple(read())


def _line(line: ProseLine, *, is_labelled: bool) -> Line:
    label = (code(f"{line.only}:"), Span(" ")) if is_labelled and line.only else ()
    if line.mark == HEADING:
        return Line((*label, *line.text), Role.HEADING)
    bullet = "◦" if line.depth else "•"
    start = "\u2003" * line.depth + (
        f"{bullet if line.mark == '-' else line.mark} " * bool(line.mark)
    )
    return Line((*[Span(start)] * bool(start), *label, *line.text))


@cache
def _tags() -> dict[str, str]:
    tags = [*negotiation.languages(), *(t.partition("-")[0] for t in negotiation.languages())]
    return {tag.lower(): tag for tag in tags}


@cache
def _prefix() -> re.Pattern[str]:
    return re.compile(rf"(?i)({'|'.join(_tags())}) ?[:：] ?")
