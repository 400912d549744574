"""Many answers in one message, for a group that asks faster than Telegram lets us answer."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from stillscarce.adapters.delivery import priority_of
from stillscarce.adapters.outbox import Summary, Turn
from stillscarce.adapters.pacing import Priority
from stillscarce.adapters.telegram import markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.adapters.telegram.screen import Screen, Spot
from stillscarce.app.dispatch import App
from stillscarce.app.presses import link_to
from stillscarce.i18n.words import words_for
from stillscarce.reply import Line, Reply, Role, Span, Style, Text, block, clipped, plain

_LONGEST_NAME = 20
_LONGEST_FINDING = 90
_LONGEST_NOTICE = 300
# Of a message's 4,096 characters and 100 links, with some left for the headings.
_CHARACTERS = 3_800
_MOST_LINES = 64


@dataclass(frozen=True, slots=True)
class Asker:
    """Whom a reply is for. `user_id` is for a DM, and `typed` is their line if it is harmless.

    `gathers_at` is where the reply goes if it is gathered with others.
    """

    person: str
    name: str
    user_id: int | None
    gathers_at: Spot
    typed: str = ""


@dataclass(frozen=True, slots=True)
class _Brief:
    """One line of a gathered message. `line` is the command that its link runs, if any."""

    language: str
    text: Text
    line: str
    shows_working: bool


def summary_of(reply: Reply, asker: Asker) -> Summary | None:
    """A reply as one line of a gathered message, or None if a line could not stand for it.

    Only a reply that is harmless to repeat gets a link.
    """
    if reply.files or priority_of(reply) is Priority.EVENT:
        return None
    card = reply.cards[0]
    line = reply.line if reply.replayable else asker.typed if reply.error else ""
    words = words_for(card.language)
    finding = card.preview or " ".join(plain(row.text) for rows in card.blocks for row in rows)
    text = words.text(
        "gathered-line",
        name=_quoted(asker.name, _LONGEST_NAME),
        finding=_quoted(finding, _LONGEST_FINDING if reply.replayable else _LONGEST_NOTICE),
    )
    if reply.assumptions:
        text = (*text, Span(" "), *words.text("gathered-assumed"))
    brief = _Brief(card.language, text, line, reply.shows_working)
    length = markup.length((block(_linked(brief, "-")),)) + 1
    return Summary(asker.gathers_at, max(length / _CHARACTERS, 1 / _MOST_LINES), brief)


class Gatherer:
    """Sends several waiting answers as the lines of one message, with links to them in full."""

    def __init__(self, app: App, api: Api, screen: Screen) -> None:
        self._app = app
        self._api = api
        self._screen = screen

    async def send(self, turn: Turn, summaries: Sequence[Summary]) -> None:
        spot, briefs = summaries[0].where, [summary.content for summary in summaries]
        assert isinstance(spot, Spot)
        languages = dict.fromkeys(brief.language for brief in briefs)
        headings = tuple(
            Line(words_for(language).text("gathered-heading"), Role.HEADING)
            for language in languages
        )
        lines = await asyncio.gather(*map(self._line, briefs))
        await self._screen.text(turn, spot, markup.render((headings, block(*lines))))

    async def _line(self, brief: _Brief) -> Text:
        link = brief.line and await link_to(
            self._app, brief.line, shows_working=brief.shows_working
        )
        return _linked(brief, self._api.link(link)) if link else brief.text


def _linked(brief: _Brief, url: str) -> Text:
    label = words_for(brief.language).plain("gathered-link")
    return (*brief.text, Span(" · "), Span(label, Style.LINK, url))


def _quoted(text: str, longest: int) -> Span:
    return Span(clipped(" ".join(text.split()), longest), Style.QUOTED)
