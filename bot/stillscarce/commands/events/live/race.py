"""A speed-up as a race between its two jobs, on one clock."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from stillscarce.commands.events.votes.guesses import unknown_in
from stillscarce.i18n.brief import Brief, to_digits
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words, words_for
from stillscarce_core import Calculation
from stillscarce_core.job import Job

TICKS_A_SECOND = 10

# The clock runs evenly until the first job ends, so that its parts can be seen, and then gathers
# speed until the second does.
_EVEN_TICKS, _MOST_GATHERING_TICKS = 40, 50


class Lane(NamedTuple):
    """One job in the race. `writing` and `total` are times, as fractions of the longer job's."""

    title: str
    writing: float
    total: float
    finish: str
    parts: str


class Moment(NamedTuple):
    """One tick of the race's clock.

    `time` is a fraction of the longer job's, and `pace` says how fast the clock is running.
    """

    time: float
    clock: str
    pace: str


@dataclass(frozen=True, slots=True)
class Race:
    """The stage's animation of a job before and after a speed-up.

    `key` has the names of a lane's two parts: the writing, and the rest.
    """

    lanes: tuple[Lane, ...]
    ticks: tuple[Moment, ...]
    key: tuple[str, ...]


def race_of(subject: object, languages: Languages) -> Race | None:
    """The race for a calculation or a flow. None unless it has one speed-up, other than 1."""
    unknown, words = unknown_in(subject), words_for(languages[0])
    if not unknown or not unknown.comparison or unknown.comparison.speedup == 1:
        return None
    jobs = unknown.comparison.before, unknown.comparison.after
    first, last = sorted(job.total_seconds for job in jobs)
    if isinstance(subject, Calculation):
        speeds = subject.scenario.baseline_speed, subject.scenario.speed
        titles, rest = [Brief(words).speed(speed) for speed in speeds], "checking"
    else:
        titles, rest = [words.plain("race-lane", job=job) for job in ("before", "after")], "other"
    lanes = (_lane(words, title, job, last, rest) for title, job in zip(titles, jobs, strict=True))
    key = (
        " · ".join(words_for(tag).plain("race-part", part=part) for tag in languages)
        for part in ("writing", rest)
    )
    return Race(tuple(lanes), _ticks(words, first, last), tuple(key))


def _lane(words: Words, title: str, job: Job, longest: Fraction, rest: str) -> Lane:
    brief = Brief(words)
    parts = (
        f"{words.plain('race-part', part=part)} {brief.duration(seconds)}"
        for part, seconds in (("writing", job.write_seconds), (rest, job.fixed_seconds))
        if seconds
    )
    writing, total = (float(time / longest) for time in (job.write_seconds, job.total_seconds))
    return Lane(title, writing, total, brief.duration(job.total_seconds), " + ".join(parts))


def _ticks(words: Words, first: Fraction, last: Fraction) -> tuple[Moment, ...]:
    ratio, brief = float(last / first), Brief(words)
    count = max(1, min(_MOST_GATHERING_TICKS, round((ratio - 1) * _EVEN_TICKS)))
    times = [first * tick / _EVEN_TICKS for tick in range(_EVEN_TICKS + 1)]
    times += [first * Fraction(ratio ** (tick / count)) for tick in range(1, count)]
    times.append(last)
    ticks = []
    for index, time in enumerate(times):
        step = time - times[index - 1] if index else times[1]
        pace = words.plain("race-pace", n=brief.number(to_digits(step * TICKS_A_SECOND, 2)))
        pace = words.plain("race-over") if time == last else pace
        is_round = time in (first, last) or time < 10
        clock = brief.duration(time if is_round else Fraction(round(time)))
        ticks.append(Moment(float(time / last), clock, pace))
    return tuple(ticks)
