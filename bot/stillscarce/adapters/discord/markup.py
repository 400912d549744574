"""Replies as Discord's Markdown, in which nothing that a member typed can format or ping."""

import re
from functools import lru_cache

from stillscarce.adapters.pages import Blocks
from stillscarce.reply import Line, Role, Span, Style

_BREAK = "\u200b"
# discord.py's escape_markdown misses mentions, timestamps, headings and lists.
_SPECIAL = re.compile(r"[\\*_~|`\[\]<>#]")
_LIST_MARK = re.compile(r"\A([-+]|\d+(?=[.)] ))")
_CODE_SPAN = re.compile(r"\\.|`` (.+?) ``|`([^`\n]+)`")
_MARKS = {Style.STRONG: "**", Style.BOLD: "**", Style.ITALIC: "*"}
_PREFIXES = {Role.HEADING: "### ", Role.BODY: "", Role.FOOTER: "-# "}


# A page is rendered to measure it and again to send it, and popular answers repeat.
@lru_cache(maxsize=32)
def render(blocks: Blocks) -> str:
    """Blocks as Discord's Markdown."""
    return "\n\n".join("\n".join(map(_line, block)) for block in blocks)


def code_spans(markdown: str) -> list[str]:
    """The text of each code span in Markdown that `render` wrote."""
    spans = (found[1] or found[2] for found in _CODE_SPAN.finditer(markdown))
    return [span.replace(_BREAK, "") for span in spans if span]


def _line(line: Line) -> str:
    return _PREFIXES[line.role] + "".join(map(_span, line.text))


def _span(span: Span) -> str:
    if span.style is Style.CODE:
        if "`" not in span.text:
            return f"`{span.text}`"
        # Doubled delimiters allow a backtick inside, so long as no two touch.
        return f"`` {re.sub('`(?=`)', '`' + _BREAK, span.text)} ``"
    # Angle brackets stop a link unfurling into a preview.
    if span.text == span.url:
        return f"<{span.url}>"
    text = _SPECIAL.sub(r"\\\g<0>", span.text).replace("@", f"@{_BREAK}")
    if span.style is Style.LINK:
        return f"[{text}](<{span.url}>)"
    if span.style is Style.QUOTED:
        return _LIST_MARK.sub(rf"\1{_BREAK}", text)
    mark, inner = _MARKS.get(span.style, ""), text.strip()
    return text.replace(inner, f"{mark}{inner}{mark}", 1) if inner else text
