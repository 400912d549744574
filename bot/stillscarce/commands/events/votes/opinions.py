"""Questions with no right answer: a host's own poll, and the room's own ceiling."""

import re
from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate

from stillscarce.chart_spec import Label, Tone
from stillscarce.commands.events.sheets.inline import with_links
from stillscarce.commands.events.votes.question import LETTERS, Counts, Question
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Span, Style, Text, block, headed
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code, Refusal

WAITING = "/poll waiting"
# The shares of working time, in percent.
WAITING_CHOICES = ("5", "20", "50", "80")

_WAITING_NAMES = ("waiting", "wait", "等待")
BAR = re.compile(r"\\?[|｜]")
_LONGEST_QUESTION, _LONGEST_CHOICE = 200, 60
_USAGE = ("/help poll",)


def read_poll(arguments: str) -> str:
    """The canonical line for what follows /poll, or a refusal.

    Bars separate the question and its choices, or else line breaks do.
    """
    if fold(arguments) in _WAITING_NAMES:
        return WAITING
    parts = BAR.split(arguments) if BAR.search(arguments) else arguments.splitlines() or [""]
    question, *choices = (" ".join(part.split()) for part in parts)
    choices = list(filter(None, choices))
    if not question or not 2 <= len(choices) <= len(LETTERS):
        raise Refusal(Code.BAD_POLL, suggestions=_USAGE, detail="count", limit=len(LETTERS))
    for text, most in ((question, _LONGEST_QUESTION), *((c, _LONGEST_CHOICE) for c in choices)):
        if len(text) > most:
            raise Refusal(Code.BAD_POLL, text, detail="long", limit=most)
    if twice := next((choice for choice in choices if choices.count(choice) > 1), None):
        raise Refusal(Code.BAD_POLL, twice, detail="twice")
    return "/poll " + " | ".join((question, *choices))


def lacks_choices(line: str) -> bool:
    """Whether a /poll line still needs choices: it has no bar, and is not /poll waiting."""
    return not BAR.search(line) and not {*fold(line).strip("`* ").split()[1:2]} & {*_WAITING_NAMES}


def parts_of(line: str) -> list[str]:
    """The question, and then its choices, from a canonical /poll line."""
    return line.removeprefix("/poll ").split(" | ")


class OwnPoll(Question):
    """A host's own question and choices, shown as they were typed in every language."""

    lists_choices = True

    def __init__(self, line: str) -> None:
        self._question, *self._choices = parts_of(line)

    def prompt(self, words: Words) -> tuple[Block, ...]:
        return (headed(with_links(self._question)),)

    def labels(self, words: Words) -> list[Span]:
        return [Span(choice, Style.QUOTED) for choice in self._choices]

    def verdict(self, words: Words, tally: Counts) -> Text:
        return self.subject(words)

    def headline(self, words: Words, tally: Counts) -> tuple[tuple[Label, ...], str]:
        question = Label(self._question, stand_in=words.plain("chart-poll"))
        return (question,), words.plain("chart-votes", votes=sum(tally))

    def stressed(self, tally: Counts) -> set[int]:
        return {index for index, votes in enumerate(tally) if votes == max(tally) > 0}


class Waiting(Question):
    """The built-in poll on time spent waiting for AI: Amdahl's law on the members' own day."""

    kind = "extension"
    _shares = tuple(Fraction(choice) / 100 for choice in WAITING_CHOICES)

    def prompt(self, words: Words) -> tuple[Block, ...]:
        return (headed(words.text("waiting-heading")),)

    def labels(self, words: Words) -> list[Span]:
        return [Span(words.plain("waiting-choice", share=words.percent(s))) for s in self._shares]

    def revealed_labels(self, words: Words) -> list[Span]:
        figures = (self._figures(words, [share]) for share in self._shares)
        return [Span(words.plain("waiting-ceiling", **each)) for each in figures]

    def verdict(self, words: Words, tally: Counts) -> Text:
        return words.text("waiting-verdict", votes=sum(tally), **self._median(words, tally))

    def headline(self, words: Words, tally: Counts) -> tuple[tuple[Label, ...], str]:
        median = words.plain("chart-waiting", votes=sum(tally), **self._median(words, tally))
        return (Label(median, Tone.CHECKING),), words.plain("chart-waiting-subject")

    def stressed(self, tally: Counts) -> set[int]:
        """The middle vote's choice; or two choices, if the middle falls between them."""
        total, running = sum(tally), list(accumulate(tally))
        return {bisect_left(running, n) for n in ((total + 1) // 2, total // 2 + 1) if total}

    def explanation(self, words: Words) -> tuple[Block, ...]:
        return block(words.text("waiting-point")), phrases.still_scarce(words, None)

    def _median(self, words: Words, tally: Counts) -> dict[str, str]:
        return self._figures(words, [self._shares[n] for n in sorted(self.stressed(tally))])

    def _figures(self, words: Words, shares: list[Fraction]) -> dict[str, str]:
        return {
            "share": "–".join(map(words.percent, shares)),
            "ceiling": "–".join(words.ratio(1 / (1 - share)) for share in shares),
        }
