"""A slide as HTML. Every text in it is escaped, and it has no style or script of its own."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape

import segno

from stillscarce.adapters.pages import chart_for_all
from stillscarce.charts.svg import svg_of
from stillscarce.commands.events.live import rooms
from stillscarce.commands.events.live.race import TICKS_A_SECOND, Lane, Race
from stillscarce.commands.events.live.slides import Slide, SlideChoice
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Card, Line, Role, Span, Style, plain
from stillscarce.reply_html import html_of, html_of_block
from stillscarce.store.event_records import Event, Room

# A number and its short unit, and any that follow: 1 h 19 min 53 s.
_AMOUNT = re.compile(r"\d [^\W\d]{1,3}\b(?: \d+ [^\W\d]{1,3}\b)*(?![^<]*</code>)")
_MOST_IN_ONE_ROW = 4
_LONGEST_IN_ONE_ROW = 18


def said(languages: Languages, message_id: str, **arguments: str | int) -> str:
    """A message as HTML, with a span for each language."""
    return "".join(
        f'<span lang="{tag}">{html_of(words_for(tag).text(message_id, **arguments))}</span>'
        for tag in languages
    )


def title_of(event: Event, languages: Languages) -> str:
    """The run's title as plain text, or a stock one in each language."""
    return event.run.title or " · ".join(words_for(t).plain("live-untitled") for t in languages)


def opening(event: Event, languages: Languages) -> str:
    """The slide before any card: the title, and a QR code for each room with a public link."""
    title = escape(event.run.title) or said(languages, "live-untitled")
    public = (room for room in event.rooms if room.link.startswith("https://"))
    doors = "".join(_door(words_for(languages[0]), room) for room in public)
    invitation = f'<p class="invitation">{said(languages, "stage-join")}</p>' * bool(doors)
    return (
        f'<article class="opening"><h1>{title}</h1>'
        '<div class="motif"><i class="writing"></i><i class="checking"></i></div>'
        f'<p class="motto">{said(languages, "stage-motto")}</p>'
        f'{invitation}<div class="doors">{doors}</div></article>'
    )


def slide(shown: Slide, languages: Languages) -> str:
    """A slide as HTML: a reveal, a question, a chart with its text, or prose."""
    text = _texts(shown.cards)
    race = _race(shown.race) if shown.race else ""
    if shown.is_reveal:
        bars = f'<ol class="bars">{"".join(map(_bar, shown.choices))}</ol>'
        result = f'<div class="result">{bars}{race}</div>'
        return f'<article class="reveal">{text}{result}{_texts(shown.lesson)}</article>'
    if shown.choices:
        count = '<p class="count"></p>'
        return f'<article class="question">{text}{_choices(shown.choices)}{count}</article>'
    if chart := chart_for_all(shown.cards):
        again = f'<button class="again">▶ {said(languages[:1], "race-play")}</button>' * bool(race)
        figure = f"<figure>{svg_of(chart)}{race}{again}</figure>"
        return f'<article class="charted">{text}{figure}</article>'
    return f'<article class="prose">{text}</article>'


def count(languages: Languages, votes: int) -> str:
    """How many have voted so far, as HTML."""
    number = escape(words_for(languages[0]).number(votes))
    return f"<b>{number}</b><span>{said(languages, 'stage-votes', votes=votes)}</span>"


def footer(shown: Slide | None) -> str:
    """A slide's footer, as HTML.

    The link and the command are the same in each language, so only the last has them.
    """
    cards = shown.cards if shown else ()
    texts = [line.text for card in cards for line in card.blocks[-1] if _is_footer(line)]
    remarks = [escape(plain(text).partition(" · ")[0]) for text in texts[:-1]]
    return "".join(f"<span>{one}</span>" for one in (*remarks, *map(html_of, texts[-1:])))


def _is_footer(line: Line) -> bool:
    return line.role is Role.FOOTER


def _texts(cards: Sequence[Card]) -> str:
    """The cards' text without their footers, in a section for each language.

    A host's own words are the same in every language, and are shown once.
    """
    sections: dict[str, str] = {}
    for card in cards:
        blocks = (tuple(line for line in b if not _is_footer(line)) for b in card.blocks)
        if body := "".join(map(html_of_block, filter(None, blocks))):
            sections.setdefault(
                _AMOUNT.sub(lambda found: found[0].replace(" ", "\xa0"), body), card.language
            )
    each = (f'<section lang="{language}">{body}</section>' for body, language in sections.items())
    return f'<div class="text">{"".join(each)}</div>' if sections else ""


def _labelled(choice: SlideChoice) -> str:
    labels = "".join(f"<span>{escape(label)}</span>" for label in choice.labels)
    letter = "✓" if choice.is_right else choice.letter
    return f'<b class="letter">{letter}</b><span class="label">{labels}</span>'


def _choices(choices: Sequence[SlideChoice]) -> str:
    longest = max(len(label) for choice in choices for label in choice.labels)
    is_one_row = len(choices) <= _MOST_IN_ONE_ROW and longest <= _LONGEST_IN_ONE_ROW
    items = "".join(f"<li>{_labelled(choice)}</li>" for choice in choices)
    return f'<ol class="choices{" row" * is_one_row}">{items}</ol>'


def _bar(choice: SlideChoice) -> str:
    return (
        f'<li class="{"stressed" * choice.is_stressed}">{_labelled(choice)}'
        f'<span class="track"><i data-length="{choice.length:.4f}"></i></span>'
        f'<b class="votes">{escape(choice.votes)}</b>'
        f'<span class="share">{escape(choice.share)}</span></li>'
    )


def _race(race: Race) -> str:
    ticks = escape(json.dumps(race.ticks, ensure_ascii=False))
    writing, rest = map(escape, race.key)
    return (
        f'<div class="race" data-ticks="{ticks}" data-rate="{TICKS_A_SECOND}">'
        '<p class="time"><b class="clock"></b><span class="pace"></span></p>'
        f"{''.join(map(_lane, race.lanes))}"
        f'<p class="key"><span><i class="writing"></i>{writing}</span>'
        f'<span><i class="checking"></i>{rest}</span></p></div>'
    )


def _lane(lane: Lane) -> str:
    return (
        f'<div class="lane" data-writing="{lane.writing}" data-total="{lane.total}">'
        f'<p><span>{escape(lane.title)}</span><b class="finish">✓ {escape(lane.finish)}</b></p>'
        '<span class="track"><i class="writing"></i><i class="checking"></i></span>'
        f'<p class="finish parts">{escape(lane.parts)}</p></div>'
    )


def _door(words: Words, room: Room) -> str:
    """A way into a room: its QR code, its name and its link."""
    link = Span(room.link.removeprefix("https://"), Style.LINK, room.link)
    name = escape(rooms.room_name(words, room).text)
    return f'<div class="door">{_qr_code(room.link)}<b>{name}</b>{html_of((link,))}</div>'


@lru_cache(maxsize=32)
def _qr_code(link: str) -> str:
    return segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr")
