"""A calculation as a question: what the room guesses about it, and its choices."""

import random
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from stillscarce.chart_spec import Label, Tone
from stillscarce.commands.calculator import charts, sentences
from stillscarce.commands.declaration import Query
from stillscarce.commands.events.votes.choices import (
    as_choice,
    choices_around,
    choices_for,
    true_choice,
)
from stillscarce.commands.events.votes.question import Counts, Question
from stillscarce.commands.flow import details, findings
from stillscarce.commands.shared import answers, phrases
from stillscarce.i18n.brief import Brief, to_digits
from stillscarce.i18n.words import Words, plural
from stillscarce.reply import Block, Reply, Span, Text, block, headed
from stillscarce_core import Calculation, Flow, Streams
from stillscarce_core.job import Comparison
from stillscarce_core.limits import DAY, HOUR, MINUTE, YEAR
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.reader.reading import understand
from stillscarce_core.scenario import Layout

_UNITS = (
    *((YEAR, "year"), (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second")),
    *((Fraction(1, 10**3), "millisecond"), (Fraction(1, 10**6), "microsecond")),
)
# The prefix to a /check line that asks for the job's time instead of its speed-up.
TOTAL = "total "

_TIMES = ("time", "total", "streams")
# The measures that the field note's own calculators give.
_FIELD_NOTE_MEASURES = ("speedup", "time", "total")
_LONGEST_LABEL = 20


class Unknown(NamedTuple):
    """The figure to guess. `measure` says what it is, and a speed-up has its `comparison`."""

    measure: str
    value: Fraction
    comparison: Comparison | None = None


def unknown_in(subject: object) -> Unknown | None:
    """The figure to guess in a calculation. None if it has no single one, as a table or range."""
    match subject:
        case Streams():
            return Unknown("streams", subject.parallel_seconds)
        case Flow() if not subject.worst:
            return _speedup(subject.comparison)
        case Calculation() if len(subject.rows) > 1:
            return None
        case Calculation() if subject.within:
            return Unknown("speed", subject.needed_speed) if subject.needed_speed else None
        case Calculation() if subject.period:
            count = subject.tokens_written or subject.drafts_checked
            measure = "tokens" if subject.tokens_written else "drafts"
            return Unknown(measure, Fraction(count)) if count else None
        case Calculation(Layout.SPEED, scenario):
            return Unknown("time", scenario.comparison.after.write_seconds)
        case Calculation(_, scenario):
            return _speedup(scenario.comparison)
    return None


def new_choices(line: str) -> tuple[Decimal, ...]:
    """Random choices for a guess's canonical line, in rising order. One of them is right."""
    unknown, chance = _read(line)[1], random.Random()
    if unknown.comparison:
        return choices_for(unknown.comparison, chance)
    return choices_around(unknown.value, lambda value: _rounded(unknown.measure, value), chance)


class Guess(Question):
    """A question whose right answer is a figure from a calculation."""

    def __init__(self, line: str, choices: tuple[str, ...]) -> None:
        self._line, self._choices = line, choices
        self._understood, self._unknown = _read(line)
        self.calculation, truth = self._understood.value, self._unknown.value
        rounded = Fraction(as_choice(truth)) if self._unknown.comparison else truth
        self.right = true_choice(choices, rounded) if choices else None
        is_the_notes = isinstance(self._understood.value, Calculation)
        self.kind = (
            "note"
            if is_the_notes and self._unknown.measure in _FIELD_NOTE_MEASURES
            else "extension"
        )

    def prompt(self, words: Words) -> tuple[Block, ...]:
        heading, subject = self._heading(words), self._understood.value
        if isinstance(subject, Flow):
            return headed(heading, *findings.supposing(words, subject)), details.steps(
                words, subject
            )
        return (headed(heading, self._setting(words)),)

    def subject(self, words: Words) -> Text:
        return (*self._heading(words), Span(f" ({self._about(words)})"))

    def labels(self, words: Words) -> list[Span]:
        return [Span(self._label(words, choice)) for choice in self._choices]

    def cells(self, words: Words) -> list[str]:
        return list(self._choices) if self._unknown.comparison else super().cells(words)

    def verdict(self, words: Words, tally: Counts) -> Text:
        return words.text("reveal-heading", **self._score(words, tally))

    def headline(self, words: Words, tally: Counts) -> tuple[tuple[Label, ...], str]:
        score = self._score(words, tally)
        answer = Label(words.plain("chart-reveal-answer", answer=score["answer"]), Tone.CHECKING)
        return (answer, Label(words.plain("chart-reveal-right", **score))), self._about(words)

    def stressed(self, tally: Counts) -> set[int]:
        return {self.right or 0}

    def explanation(self, words: Words) -> tuple[Block, ...]:
        summary, *working = self._answer(words.language).cards[0].blocks
        return block(summary[0].text), *working

    def lesson(self, words: Words) -> tuple[Block, ...]:
        summary, *_, scarce, _ = self._answer(words.language, shows_working=False).cards[0].blocks
        return block(summary[0].text), scarce

    def result(self) -> Mapping[str, object]:
        return self._answer("en").result or {}

    def _answer(self, language: str, *, shows_working: bool = True) -> Reply:
        return answers.present(self._understood, Query("", (language,), shows_working))

    def _score(self, words: Words, tally: Counts) -> dict[str, str | int]:
        choice = self._choices[self.right or 0]
        answer = self._label(words, choice)
        if not self._unknown.comparison and Fraction(choice) != self._unknown.value:
            answer = words.plain("roughly", n=answer)
        return {"answer": answer, "right": tally[self.right or 0], "votes": sum(tally)}

    def _heading(self, words: Words) -> Text:
        return words.text("guess-heading", measure=self._unknown.measure)

    def _about(self, words: Words) -> str:
        """What the guess is about, in a few words."""
        match subject := self._understood.value:
            case Flow():
                return words.plain("guess-about-flow", steps=len(subject.job.leaves))
            case Streams():
                return phrases.budget_name(words, subject.budget)
        if subject.period:
            return Brief(words).duration(subject.period)
        return charts.subject(words, subject.scenario)

    def _setting(self, words: Words) -> Text:
        """The sentence that gives the figures to guess from."""
        subject = self._understood.value
        if isinstance(subject, Streams):
            what, speed = phrases.budget_size(words, subject.budget), words.speed(subject.speed)
            return words.text("guess-streams", what=what, count=subject.count, speed=speed)
        scenario = subject.scenario
        return words.text(
            "guess-setting",
            measure=self._unknown.measure,
            what=phrases.budget_size(words, scenario.budget),
            checks=sentences.checks(words, scenario),
            baseline=words.speed(scenario.baseline_speed),
            speed=words.speed(scenario.speed),
            time=words.duration(subject.within or subject.period or 0),
        )

    def _label(self, words: Words, choice: str) -> str:
        value, measure = Fraction(choice), self._unknown.measure
        if measure == "speedup":
            digits = words.digits(Decimal(choice))
            is_long = len(digits) > _LONGEST_LABEL
            return Brief(words).ratio(value) if is_long else words.plain("ratio", n=digits)
        if measure in _TIMES:
            size, unit = _unit_for(value)
            count = Brief(words).number(value / size)
            return words.plain(f"unit-{unit}", n=count, plural=plural(value / size), place="alone")
        count = Brief(words).number(value)
        if measure == "speed":
            return words.plain("speed", n=count, plural=plural(value))
        return words.plain("guess-count-of", measure=measure, n=count)


def _speedup(comparison: Comparison) -> Unknown:
    return Unknown("speedup", comparison.speedup, comparison)


@lru_cache(maxsize=64)
def _read(line: str) -> tuple[Understood[Any], Unknown]:
    """The calculation in a vote's canonical line, and the figure to guess.

    It is cached, because each edit of the vote's counter asks again.
    """
    understood = understand(split_line(bare := line.removeprefix(TOTAL)))
    unknown = unknown_in(understood.value)
    if unknown and unknown.comparison and bare != line:
        unknown = Unknown("total", unknown.comparison.after.total_seconds)
    assert unknown, "only a line with one figure becomes a vote"
    return Understood(understood.value, bare), unknown


def _unit_for(seconds: Fraction) -> tuple[Fraction | int, str]:
    return next((unit for unit in _UNITS if seconds >= unit[0]), _UNITS[-1])


def _rounded(measure: str, value: Fraction) -> Fraction:
    """The value to two digits, in the unit that it is shown in."""
    if measure in _TIMES:
        size = _unit_for(value)[0]
        rounded = to_digits(value / size, 2) * size
        return rounded if _unit_for(rounded)[0] == size else _rounded(measure, rounded)
    return to_digits(value if measure == "speed" else Fraction(round(value)), 2)
