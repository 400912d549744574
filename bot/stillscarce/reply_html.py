"""A reply's text as a web page's HTML, in which whatever a person typed stays text."""

from html import escape

from stillscarce.reply import Block, Line, Role, Span, Style, Text

_LONGEST_ADDRESS = 80
_TAGS = {Style.STRONG: "b", Style.BOLD: "b", Style.ITALIC: "i", Style.CODE: "code"}


def html_of(text: Text) -> str:
    return "".join(map(_span, text))


def html_of_block(lines: Block) -> str:
    return f'<div class="block">{"".join(map(_line, lines))}</div>'


def _line(line: Line) -> str:
    tag = {Role.HEADING: "h2", Role.BODY: "p", Role.FOOTER: "small"}[line.role]
    return f"<{tag}>{html_of(line.text)}</{tag}>"


def _span(span: Span) -> str:
    text = escape(span.text)
    if span.style is Style.LINK:
        # For a page that is watched, where nobody can follow the link.
        address = span.url.partition("://")[2]
        shown = f' data-address="{escape(address)}"' * (
            address not in span.text and len(address) <= _LONGEST_ADDRESS
        )
        return f'<a href="{escape(span.url)}"{shown} rel="noreferrer" target="_blank">{text}</a>'
    return f"<{tag}>{text}</{tag}>" if (tag := _TAGS.get(span.style)) else text
