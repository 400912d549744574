"""The recap as one web page that needs nothing else: no script, and nothing from another host."""

import asyncio
from collections.abc import Sequence
from html import escape

from stillscarce.commands.events.live.digest import DigestEntry
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Text, block, headed, plain
from stillscarce.reply_html import html_of, html_of_block

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
body { margin: 0 auto; padding: 2rem 1rem; max-width: 46rem; background: #111827; color: #f8fafc;
  font: 1.05rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
section { margin: 1.25rem 0; padding: 1.25rem; border-radius: 1rem; background: #1c2638 }
h1 { line-height: 1.2 } h2 { margin: 0 0 .3rem; font-size: 1.25rem; line-height: 1.3 }
p { margin: 0; white-space: pre-wrap } .block { margin-top: .8rem }
time { color: #ffa51f; font-weight: 700 } small, header p, footer { color: #aeb9cb }
a, code { color: #56b4e9 } svg { display: block; margin-top: 1rem; border-radius: .6rem }
"""


async def page(words: Words, title: Text, summary: Text, entries: Sequence[DigestEntry]) -> str:
    """The recap's HTML, with a section for each entry and its chart as SVG."""
    # Only the charts go to a thread: Fluent is not safe to use from two.
    sections = await asyncio.to_thread(list, map(_section, entries))
    credit = words.text("explain-source", link=phrases.field_note_link(words))
    return "\n".join(
        [
            f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{escape(plain(title))}</title><style>{_STYLE}</style>",
            f"<header><h1>{html_of(title)}</h1><p>{html_of(summary)}</p>",
            f"<p>{html_of(words.text('recap-offsets'))}</p></header>",
            *sections,
            f"<footer>{html_of(credit)}</footer></html>\n",
        ]
    )


def _section(entry: DigestEntry) -> str:
    # Pillow, which measures the chart's text, is slow to import.
    from stillscarce.charts.svg import svg_of

    shown = entry.shown
    blocks = shown.blocks if shown else (headed(entry.finding, *entry.details),)
    if entry.vote and blocks[0][0].text != entry.finding:
        blocks = (block(entry.finding), *blocks)
    chart = svg_of(shown.chart) if shown and shown.chart else ""
    text = "".join(map(html_of_block, blocks))
    return f"<section><time>{entry.offset}</time>{text}{chart}</section>"
