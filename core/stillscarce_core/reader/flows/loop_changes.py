"""A what-if on a flow's loops: "6 loops", "one fewer round", "half as many"."""

from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.job import Job
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Slot
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.counts import runs
from stillscarce_core.reader.flows.directions import by_one, is_a_scale, moved, scale_of
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import Token
from stillscarce_core.reader.lexicon import LETTER, any_of
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import NewLoops, the_loop

LOOP_WORDS = ("loop-noun", "loop-verb", "retries")
_TIMES_A_NUMBER = pattern(rf"(?<![a-z])({any_of('by', 'times-sign')}) ?\d+\Z")
_AGAIN = pattern(any_of("more-runs"))
_ONE_LOOP = pattern(
    rf"(?<!{LETTER}){any_of('uncounted', 'article', 'another')} ?"
    rf"(?:{any_of('adding', 'lesser', 'whole')} )?{any_of('loop-noun', 'one-loop')}"
    rf"|{any_of('first-time')}"
)


def new_loops(clause: Clause, token: Token, job: Job, notes: Notes) -> NewLoops:
    """The loops that the token gives, outright or as a change to today's."""
    today = _today(clause, job)
    if is_a_scale(token):
        times = today * scale_of(clause, token, notes).times
        return NewLoops(int(notes.checked(token, times, limits.LOOPS)))
    loops = moved(clause, token, today, Fraction(runs(token, notes)), limits.LOOPS, notes)
    if today > 1 and token.is_("retried") and _AGAIN.search(token.text):
        more = notes.checked(token, today + loops - 1, limits.LOOPS)
        return NewLoops(int(notes.either(Assumed.ROLE, token, more, loops, Slot.LOOPS)))
    sign = _TIMES_A_NUMBER.search(token.text)
    if today > 1 and sign and len(sign[1]) == 1:
        return NewLoops(int(_set_or_multiplied(token, loops, today, notes)))
    return NewLoops(int(loops))


def _set_or_multiplied(token: Token, said: Fraction, today: Fraction, notes: Notes) -> Fraction:
    """The loops for "loops x2", which may be two of them or twice as many."""
    multiplied = notes.checked(token, said * today, limits.LOOPS)
    return notes.either(Assumed.ROLE, token, said, multiplied, Slot.LOOPS)


def says_one_loop(clause: Clause) -> bool:
    """Whether it counts a loop with no figure: "in one pass", "an extra round"."""
    return clause.says(_ONE_LOOP)


def one_loop(clause: Clause, job: Job, notes: Notes) -> NewLoops:
    """The loops for a clause that `says_one_loop`."""
    sign = by_one(clause)
    loops = notes.checked(
        clause.tokens[-1], _today(clause, job) + sign if sign else Fraction(1), limits.LOOPS
    )
    notes.suppose(Assumed.ROLE, clause, Slot.LOOPS, loops)
    return NewLoops(int(loops))


def _today(clause: Clause, job: Job) -> Fraction:
    try:
        return Fraction(list(job.groups())[the_loop(job)].loops)
    except ValueError:
        raise cannot_read(Code.UNCLEAR_STEP, clause) from None
