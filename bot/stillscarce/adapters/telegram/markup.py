"""Replies as Telegram's HTML, in which nothing that a member typed can format or ping."""

import html
import re
from functools import lru_cache

from stillscarce.adapters.pages import Blocks, utf16_length
from stillscarce.reply import Line, Role, Span, Style

# A word joiner after these stops Telegram making a mention, command or hashtag of what follows.
_LINKED = re.compile(r"[@/#$](?=\w)")
_TAGS = {Style.CODE: "code", Style.STRONG: "b", Style.BOLD: "b", Style.ITALIC: "i"}


@lru_cache(maxsize=32)
def render(blocks: Blocks) -> str:
    """Blocks as Telegram's HTML."""
    return "\n\n".join("\n".join(map(_line, block)) for block in blocks)


def _line(line: Line) -> str:
    if line.role is Role.HEADING:
        return "".join(_span(span, "b") for span in line.text)
    return "".join(_span(span, "i" if line.role is Role.FOOTER else "") for span in line.text)


def _span(span: Span, tag: str) -> str:
    text = html.escape(_visible(span), quote=False)
    if span.style is Style.LINK:
        return f'<a href="{html.escape(span.url)}">{text}</a>'
    tag = _TAGS.get(span.style, tag)
    return f"<{tag}>{text}</{tag}>" if tag else text


def _visible(span: Span) -> str:
    is_ours = span.style in (Style.PLAIN, Style.STRONG, Style.CODE) or span.text == span.url
    return span.text if is_ours else _LINKED.sub("\\g<0>\u2060", span.text)


@lru_cache(maxsize=32)
def length(blocks: Blocks) -> int:
    """The length that Telegram counts for the blocks: their visible text, in UTF-16 units."""
    lines = ("\n".join("".join(map(_visible, line.text)) for line in block) for block in blocks)
    return utf16_length("\n\n".join(lines))
