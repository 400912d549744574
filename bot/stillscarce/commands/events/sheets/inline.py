"""A host's Markdown within a line, as spans; and spans as Markdown again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from stillscarce.reply import Span, Style, Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ADDRESS = re.compile(r"(?i)https?://[a-z0-9\[][!#-;=?-\[\]_a-~]*")
_LINKABLE = re.compile(r"(?i)https?://[a-z0-9-]+(?:\.[a-z0-9-]+)+(?::\d{1,5})?(?:[/?#][^\s<>]*)?")
_LONGEST_ADDRESS = 1_000
# CommonMark leaves **注意：**內容 as it is, though its writer meant bold.
_LEFT_OVER_BOLD = re.compile(r"\*\*(\S(?:.*?\S)??)\*\*")
_SPECIAL = re.compile(r"[\\`*_\[\]<>|#~&]|!\Z")
_LINE_BREAK = Span("\n")


@cache
def parser() -> "MarkdownIt":
    """The Markdown parser, loaded on first use.

    An indent is no code block here: a pasted sheet is often indented as a whole.
    """
    from markdown_it import MarkdownIt

    found = MarkdownIt("commonmark", {"html": False}).disable(["code", "fence", "text_join"])
    found.validateLink = lambda url: True  # type: ignore[method-assign]
    return found


def lines_of(markdown: str, references: dict[str, Any] | None = None) -> list[Text]:
    """The spans of each line of a paragraph."""
    spans = _spans(markdown, references or {})
    groups = groupby(spans, lambda span: span is _LINE_BREAK)
    return [_merged(line) for is_break, line in groups if not is_break]


def with_links(text: str, style: Style = Style.QUOTED) -> Text:
    """The text as it is, but with its web addresses as links."""
    spans, position = [], 0
    for found in _ADDRESS.finditer(text):
        if is_linkable(address := _without_punctuation(found[0])):
            spans += [
                Span(text[position : found.start()], style),
                Span(address, Style.LINK, address),
            ]
            position = found.start() + len(address)
    return tuple(span for span in (*spans, Span(text[position:], style)) if span.text)


def is_linkable(address: str) -> bool:
    """Whether a web address is well formed and short enough to be a link.

    Telegram refuses a whole message over one address that it cannot use.
    """
    return len(address) <= _LONGEST_ADDRESS and bool(_LINKABLE.fullmatch(address))


def markdown_of(text: Text) -> str:
    """Write spans as Markdown, escaping any marks in their text."""
    return "".join(map(_markdown, text))


def _spans(markdown: str, references: dict[str, Any]) -> Iterator[Span]:
    styles, links = [Style.QUOTED], [""]
    markdown = _ADDRESS.sub(lambda found: _in_brackets(found, markdown), markdown)
    for token in parser().parseInline(markdown, references)[0].children or ():
        match token.type:
            case "strong_open" | "em_open":
                is_bold = token.type == "strong_open" or styles[-1] is Style.BOLD
                styles.append(Style.BOLD if is_bold else Style.ITALIC)
            case "link_open":
                links.append(str(token.attrs["href"]))
            case "strong_close" | "em_close" | "link_close":
                (links if token.type == "link_close" else styles).pop()
            case "softbreak" | "hardbreak":
                yield _LINE_BREAK
            case _ if is_linkable(address := str(token.attrs.get("src", links[-1]))):
                yield Span(token.content or address * (token.type == "image"), Style.LINK, address)
            case "code_inline":
                yield Span(token.content, Style.CODE)
            case _:
                for index, piece in enumerate(_LEFT_OVER_BOLD.split(token.content)):
                    yield Span(piece.replace("\n", " "), Style.BOLD if index % 2 else styles[-1])


def _in_brackets(found: re.Match[str], markdown: str) -> str:
    """Put a bare address in angle brackets, so that a _ or * in it stays as it is."""
    before, address = markdown[: found.start()], _without_punctuation(found[0])
    is_marked = before.endswith(("](", "<", "[")) or before.count("`") % 2
    return found[0] if is_marked else f"<{address}>{found[0][len(address) :]}"


def _without_punctuation(address: str) -> str:
    end = len(address.rstrip(".,;:!?'*_]~"))
    while address[end - 1] == ")" and address.count(")", 0, end) > address.count("("):
        end = len(address[: end - 1].rstrip(".,;:!?'*_]~"))
    return address[:end]


def _merged(spans: Iterable[Span]) -> Text:
    alike = groupby((span for span in spans if span.text), lambda span: replace(span, text=""))
    return tuple(replace(kind, text="".join(span.text for span in run)) for kind, run in alike)


def _markdown(span: Span) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", span.text)
    if span.style is Style.LINK:
        return f"<{span.url}>" if span.text == span.url else f"[{text}](<{span.url}>)"
    if span.style is Style.CODE:
        fence = "`" * (1 + max(map(len, re.findall("`+", span.text)), default=0))
        return f"{fence} {span.text} {fence}" if len(fence) > 1 else f"`{span.text}`"
    mark = {Style.BOLD: "**", Style.STRONG: "**", Style.ITALIC: "*"}.get(span.style, "")
    return text.replace(inner, f"{mark}{inner}{mark}", 1) if (inner := text.strip()) else text
