"""Where a comma may or may not be missing: "build 3m 18k tokens", "cut 30s teaser 25m".

The choice is stated, with a button for the other way.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.reader.flows.actors import ANY_WORK, READS
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SEPARATORS, SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import Notes, Spanned
from stillscarce_core.reader.flows.steps import agrees
from stillscarce_core.reader.flows.tokens import (
    MODEL,
    PRICES,
    REPEATS,
    SIZES,
    SPEEDS,
    WRITES,
    Token,
)
from stillscarce_core.reader.lexicon import spellings

_OF_THE_AMOUNT = (*SPEEDS, *EACH, "hedge-after", "in", "output", "bracket:close")
_THE_MODELS = (*MODEL, *WRITES, *READS, "by-model", "it")


def rejoined(clauses: Sequence[Clause], notes: Notes) -> list[Clause]:
    """The clauses, with a run-on made one step again if its first amount is only part of a name."""
    has_commas = any(clause.joint & (SEPARATORS | IN_TURN) for clause in clauses)
    kept = list(clauses[:1])
    for first, second in pairwise(clauses):
        if second.joint == {"none"} and _only_describes(first, second, has_commas, notes):
            name = [Token(t.part, ["word"]) if t in first.amounts else t for t in kept[-1].tokens]
            kept[-1] = replace(kept[-1], tokens=name)
            kept[-1].join(second)
        else:
            kept.append(second)
    return kept


def _only_describes(first: Clause, second: Clause, has_commas: bool, notes: Notes) -> bool:
    """Whether the amount in the first part of a run-on is no step, as in "iPhone 6s test 5m"."""
    if len(first.amounts) != 1:
        return False
    amount = first.amounts[0]
    if not amount.is_("time"):
        if "-" in amount.text and second.has("time") and not first.has(*MODEL, *WRITES, *READS):
            # "Run the 900-line test suite 8m"
            return notes.either(Assumed.IN_TURN, first, "one-step", "step") == "one-step"
        is_a_pair = amount.is_("size") and second.has(*SIZES) and second.tokens[0].is_("word")
        return is_a_pair and notes.either(Assumed.IN_TURN, first, "step", "one-step") == "one-step"
    noun = first.after(amount) or second.tokens[0]
    is_labelled = first.before(amount) in first.all("colon")
    if is_labelled or not noun.is_word or noun.is_("human", *MODEL):
        return False
    names_work = first.has(*ANY_WORK, *MODEL)
    if amount is first.tokens[0] and second.tokens[0].is_(*SIZES) and not names_work:
        return notes.ask("two", (amount.start, second.span[1]), "step", "one-step") == "one-step"
    # Chinese parts a list with spaces, as English does with commas.
    is_a_list = not has_commas or (second.tokens[0].part.before == " " and not noun.text.isascii())
    is_written = first.before(amount, "article") in first.all(*WRITES) and second.has(*SIZES)
    is_a_thing = (
        "-" in amount.text and first.opens_with("article", "owner") and len(first.tokens) == 2
    )
    is_written |= is_a_thing and second.has(*SIZES) and not second.has(*ANY_WORK, *MODEL)
    if is_a_list and names_work and not is_written:
        return False
    ways = ("one-step", "step") if is_written else ("step", "one-step")
    return notes.either(Assumed.IN_TURN, first, *ways) == "one-step"


def parted(clauses: Sequence[Clause], notes: Notes) -> Iterator[Clause]:
    """The clauses, each cut in two where a figure is not part of the step beside it."""
    is_imagined = False
    for place, clause in enumerate(clauses):
        is_imagined |= bool(place) and clause.has(*SUPPOSING)
        earlier, later = list(clauses[:place]), clauses[place + 1 :]
        while clause.amounts and not (is_imagined or clause.inner):
            if not (cut := _second_part(clause, earlier, later, notes)):
                break
            start = clause.tokens.index(cut)
            earlier.append(replace(clause, tokens=clause.tokens[:start], closing={"comma"}))
            yield earlier[-1]
            clause = Clause({"comma"}, clause.tokens[start:], clause.closing)
        yield clause


def _second_part(
    clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], notes: Notes
) -> Token | None:
    """The token that a comma should have stood before, if there is one."""
    opening, *rest = clause.tokens
    is_of_all = not earlier and _likely_reach(opening) == "everything"
    if is_of_all and not rest[0].is_("of", "colon", "comma"):
        return rest[0]
    if cut := _after_a_speed(clause):
        return cut
    for first, second in pairwise(clause.tokens):
        if first not in clause.amounts:
            continue
        beyond = clause.after(second) if second.is_(*SPEEDS) else None
        if beyond in clause.amounts and beyond and first.is_("time") != beyond.is_("time"):
            # The speed is the size's: "24k tokens 120 tps 5 min review".
            cut = second if first.is_("time") else beyond
            is_apart = not _agree(first, second, beyond)
            return cut if is_apart and _are_two_steps(clause, first, beyond, notes) else None
        if first is clause.amounts[-1] and (cut := _remark_on_loops(clause, first, notes)):
            return cut
        if second in clause.amounts and first.is_("time") != second.is_("time"):
            sizes = {size.part.value for other in earlier for size in other.all(*SIZES)}
            is_known = not sizes.isdisjoint((first.part.value, second.part.value))
            return second if not is_known and _are_two_steps(clause, first, second, notes) else None
        if second.is_(*SPEEDS) and _is_beside_a_check(clause, first, second):
            return second
    last = next(token for token in reversed(clause.tokens) if not token.is_(*PRICES))
    is_retried = last.is_("retried") and clause.before(last) in clause.amounts
    if not (last.is_("loops") or is_retried) or clause.before(last) in clause.all("at"):
        return None
    is_one_of_several = any(other.amounts for other in (*earlier, *later))
    joints = (token for other in (*earlier, clause, *later) for token in other.joint_tokens)
    is_dictated = not any(token.is_(*SEPARATORS) for token in joints)
    is_of_all = is_one_of_several and _repeats_every_step(last, later, is_dictated, notes)
    return last if is_of_all else None


def _after_a_speed(clause: Clause) -> Token | None:
    """Where a step starts after a speed with no size: "it writes 45 tok/s deploy 90s"."""
    speed, amount = clause.first(*SPEEDS), clause.amounts[0]
    if not speed or clause.has(*SIZES) or speed.start > amount.start:
        return None
    if speed.is_measured and not clause.up_to(speed).has(*_THE_MODELS):
        return None  # It may be a person's pace.
    name = Clause(set(), [t for t in clause.tokens if speed.start < t.start < amount.start])
    return None if name.is_nameless or name.has(*_THE_MODELS) else name.tokens[0]


def _remark_on_loops(clause: Clause, amount: Token, notes: Notes) -> Token | None:
    """Where words after a step start to repeat every step: "tests 2m do it all twice"."""
    rest = Clause(set(), clause.tokens[clause.tokens.index(amount) + 1 :])
    loops = rest.first(*REPEATS, "count")
    start = next((t for t in rest.tokens if t is loops or not t.is_(*_OF_THE_AMOUNT)), None)
    if not loops or not start:
        return None
    cues = rest.all("these", "whole-job", "all-at-once")
    is_of_all = any(cue.text not in spellings("in-all", "in-sum") for cue in cues)
    if not is_of_all and (loops.is_("count") or not rest.up_to(loops).has("word")):
        return None
    where = (start.start, rest.span[1])
    return start if _reaches_everything(where, notes, is_likely=is_of_all) else None


def _agree(first: Token, speed: Token, last: Token) -> bool:
    """Whether the size, at the speed, takes the time."""
    time, size = (t.part.value for t in ((first, last) if first.is_("time") else (last, first)))
    written = time.seconds * getattr(speed.part.value, "per_second", 0)
    return agrees(written, size.amount)


def _are_two_steps(clause: Clause, first: Token, second: Token, notes: Notes) -> bool:
    """Whether a time has a name of its own, and so is not how long the size beside it took."""
    time, size = (first, second) if first.is_("time") else (second, first)
    beyond = (t for t in clause.tokens if (t.start < time.start) == (time is first))
    name = Clause(set(), [token for token in beyond if token is not time])
    if name.is_nameless or name.has(*_THE_MODELS) or clause.has(*EACH):
        return False
    where = (name.span[0], time.end) if time is first else (time.start, name.span[1])
    return (
        not size.is_("timed") and notes.either(Assumed.IN_TURN, where, "step", "one-step") == "step"
    )


def _is_beside_a_check(clause: Clause, amount: Token, speed: Token) -> bool:
    """Whether a speed in tokens follows the time of a step that writes none."""
    is_a_check = amount.is_("time") and clause.has("checking", "tool", "waiting")
    is_a_pace = speed.is_measured
    return is_a_check and not (is_a_pace or clause.has(*_THE_MODELS, *SIZES))


def _likely_reach(token: Token) -> object:
    """What a number of loops more likely repeats, by its noun; None if it is one step's own."""
    if token.is_("retried"):
        return "last"
    nouns = spellings("loop-of").items() if token.is_("loops") else ()
    return next((reach for noun, reach in nouns if noun in token.text), None)


def _repeats_every_step(
    loops: Token, later: Sequence[Clause], is_dictated: bool, notes: Notes
) -> bool:
    """Whether loops after a step are of them all. With no commas, all are but a bare "3 times"."""
    is_bare = loops.text.endswith(tuple(spellings("so-many-times", "so-often")))
    is_bare &= not loops.opens_with("loop-verb")
    likely = "everything" if is_dictated and not is_bare else _likely_reach(loops)
    is_of_all = likely == "everything" and not any(clause.amounts for clause in later)
    if is_dictated and is_bare and not loops.text.isascii() and loops.part.before == " ":
        likely = "last"  # In Chinese a space is as good as a comma, so the choice is stated.
    return bool(likely) and _reaches_everything(loops, notes, is_likely=is_of_all)


def _reaches_everything(where: Spanned, notes: Notes, *, is_likely: bool) -> bool:
    ways = ("everything", "last") if is_likely else ("last", "everything")
    return notes.either(Assumed.REPEATS, where, *ways) == "everything"
