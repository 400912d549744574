"""Telling whether a plain message describes a flow, or changes the last one."""

from contextlib import suppress
from functools import cached_property

from stillscarce_core.flow import Flow
from stillscarce_core.job import Fixed, Writing
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Source, Unread
from stillscarce_core.reader.flows.afterthoughts import says_once
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause, every_clause
from stillscarce_core.reader.flows.cutting import clauses_in
from stillscarce_core.reader.flows.directions import FACTORS, by_one
from stillscarce_core.reader.flows.follow_ups import mentions_a_step
from stillscarce_core.reader.flows.loop_changes import LOOP_WORDS, says_one_loop
from stillscarce_core.reader.flows.reading import read_flow
from stillscarce_core.reader.flows.tokens import MODEL, SPEEDS, Scanned
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.outcomes import Assumption, Understood, understood
from stillscarce_core.reader.questions import talk
from stillscarce_core.reader.questions.sentence import QUANTITIES, SIZES, Sentence
from stillscarce_core.reader.text import fold
from stillscarce_core.scenario import Calculation

_OVERLAP = pattern(any_of("while", "together", "ends-a-while", "retries", "reads"))
_CHANGING = ("removing", "together", "no-time", "negation")
# A calculator would add in the figures that a flow takes for these.
_NO_STEP = ("aside", "sum", "part", "correction")


class Described:
    """A plain message that may describe a flow. It is scanned only when that is needed."""

    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, last: Flow | None = None) -> Understood[Flow]:
        """Read it as a new flow, or as a change to `last`."""
        return understood(self._text, *(read_flow(self._scanned, last) if last else self._afresh))

    def changes(self, last: Flow, sentence: Sentence) -> bool:
        """Whether it is about the last flow, rather than talk or a question of its own."""
        clauses = self._clauses
        is_job = self._has_steps and any(c.has(*MODEL, "writing") and c.amounts for c in clauses)
        is_whole = talk.is_complete(sentence) or (is_job and not clauses[0].has(*SUPPOSING))
        says_how = any(_says_how(clause, last) for clause in clauses)
        if not says_how or (is_whole and not talk.carries_on(sentence)):
            return False
        if not (mentions_a_step(last, clauses) or any(map(_changes_any_flow, clauses))):
            talk.refuse_talk(sentence, follows=True, after_a_command=False)
        return True

    def is_a_flow(self, sentence: Sentence | None, answer: object = None) -> bool:
        """Whether to read it as a flow. `answer` is a calculator's, if one has an answer too."""
        is_answered = answer is not None
        if sentence and _is_too_simple(sentence, is_answered=is_answered):
            return False
        with suppress(Unread):
            return self._has_steps and self._fits(answer)
        return False

    @property
    def says_how_it_writes(self) -> bool:
        """Whether it names a model or a speed, as a job of its own nearly always does."""
        return any(clause.has(*MODEL, *SPEEDS) for clause in self._clauses)

    def _fits(self, answer: object) -> bool:
        names_a_model = any(clause.has(*MODEL, "generating") for clause in self._clauses)
        try:
            flow, assumptions = self._afresh
        except Unread as unread:
            is_written = any(c.has("size") and c.has("writing") for c in self._clauses)
            # A calculator would add in a time that may not count.
            return unread.mark.detail == "counted" or (not answer and (names_a_model or is_written))
        if answer:
            within = answer.within if isinstance(answer, Calculation) else None
            # A flow tells a step's time from a deadline by who does what.
            is_at_odds = bool(flow.deadline and within and flow.deadline != within)
            is_at_odds |= any(one.meaning.value in _NO_STEP for one in assumptions)
            return is_at_odds or _is_beyond_a_calculator(flow)
        return names_a_model or any(isinstance(step, Writing) for step in flow.job.leaves)

    @cached_property
    def _afresh(self) -> tuple[Flow, list[Assumption]]:
        return read_flow(self._scanned)

    @cached_property
    def _scanned(self) -> Scanned:
        return Scanned(Source(self._text, fold(self._text)), is_a_message=True)

    @cached_property
    def _clauses(self) -> list[Clause]:
        return list(every_clause(clauses_in(self._scanned.tokens())))

    @property
    def _has_steps(self) -> bool:
        return sum(bool(clause.amounts) or clause.has("number") for clause in self._clauses) > 1


def _is_too_simple(sentence: Sentence, *, is_answered: bool) -> bool:
    """Whether it has too few quantities to be a flow. This spares most questions a scan."""
    if len(sentence.all("time", "bare", "speed", *SIZES)) < 2:
        return True
    amounts = len(sentence.all(*QUANTITIES)) - len(sentence.all("speed"))
    is_a_pair = amounts < 3 and sentence.has(*SIZES)
    is_simple = is_a_pair or len(sentence.all("time", "bare", *SIZES)) < 2
    return is_answered and is_simple and not _OVERLAP.search(sentence.source.text)


def _says_how(clause: Clause, last: Flow) -> bool:
    """Whether it has a figure, or words that stand for one."""
    if not clause.is_talk or clause.has(*_CHANGING) or _counts_a_loop(clause):
        return True
    return says_once(clause) and mentions_a_step(last, [clause])


def _changes_any_flow(clause: Clause) -> bool:
    is_added = bool(clause.amounts) and (clause.has("adding", "also") or "turn" in clause.joint)
    is_of_the_loops = _counts_a_loop(clause) or (
        clause.has(*LOOP_WORDS) and clause.has("removing", *FACTORS)
    )
    is_a_setting = bool(clause.deadline) or clause.has("loops", "retried", "no-time")
    return is_added or is_of_the_loops or is_a_setting


def _counts_a_loop(clause: Clause) -> bool:
    """Whether it is "one more loop" or "what if one pass". "One round" alone may be any talk."""
    return says_one_loop(clause) and (bool(by_one(clause)) or clause.has(*SUPPOSING))


def _is_beyond_a_calculator(flow: Flow) -> bool:
    """Whether it has more to it than a calculator's one amount of writing and one check."""
    kinds = [type(step) for step in flow.job.leaves]
    is_shaped = flow.job.loops > 1 or any(group.side_by_side for group in flow.job.groups())
    is_plain = sorted(kinds, key=str) in ([Writing], [Fixed, Writing])
    return is_shaped or bool(flow.changes) or not is_plain
