"""How many times one step is done: "x3", "12 calls 1.5s each", "2 minutes a page"."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from stillscarce_core import limits, shapes
from stillscarce_core.job import Job, Part
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot
from stillscarce_core.reader.flows.actors import MODEL, WRITES
from stillscarce_core.reader.flows.clauses import EACH, SEPARATORS, Clause
from stillscarce_core.reader.flows.names import stems
from stillscarce_core.reader.flows.notes import Notes, cannot_read
from stillscarce_core.reader.flows.tokens import REPEATS, SIZES, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

COUNTS = ("count", "counted")
_COUNTING = REPEATS + COUNTS
_MAY_SAY_EACH = (*EACH, "per-run", "article", "a-or-one")


@dataclass
class Count:
    """How many times a step is done, and whether the runs are `together` or in turn.

    `is_open` is whether the count may cover the steps that follow too.
    """

    times: Fraction = Fraction(1)
    # What the step's amount is multiplied by, where that is no number of runs.
    scale: Fraction | None = None
    together: bool = False
    is_open: bool = False
    source: Token | None = None
    # Whether it reaches only the steps that are joined on by "and".
    is_listed: bool = False
    # The words that give the count, which are no part of the step's name.
    words: tuple[Token, ...] = ()

    def of(self, parts: Sequence[Part]) -> Part:
        """The parts as one, done this many times."""
        if self.times == len(parts) == 1 and not isinstance(parts[0], Job):
            return parts[0]
        times = int(self.times)
        return shapes.in_turn(parts, *((1, times) if self.together else (times, 1)))


def runs(token: Token, notes: Notes) -> int:
    """The number of runs that a token gives, checked against the limit on loops."""

    def settled(part: Candidate) -> int:
        count = _value(token)
        return int(notes.settler.within(part, count, limits.LOOPS))

    return notes.take(token, Slot.LOOPS, settled, dropping=Assumed.COUNT)


def count_of(
    clause: Clause, amount: Token | None, clauses: Sequence[Clause], notes: Notes
) -> Count:
    """How many times the clause's step is done. `amount` is None for a group in brackets."""
    if amount and (pace := own_pace(clause, amount)):
        return Count(words=(pace,))
    each = _each_in(clause, amount) or _shared_each(clause, amount, clauses)
    if not each and not clause.has(*_COUNTING):
        return Count()
    repeats = [t for t in notes.unused(clause, *REPEATS) if _repeats_the_step(t)]
    own = next((t for t in notes.unused(clause, *COUNTS) if t is not amount), None)
    count = Count(words=tuple(repeats))
    for repeat in repeats:
        if (before := clause.before(repeat)) and before.is_("at"):
            raise cannot_read(Code.UNCLEAR_STEP, clause, "two")
        times = runs(repeat, notes)
        if not _is_for_all_runs(clause, repeat, amount, notes):
            count.times *= times
    if own and not amount and not each and own.part.value == len(clause.inner):
        notes.use(own)  # "3 tests (1m, 2m, 5m)" lists them.
        count.words += (own,)
    elif own and (each or not amount or _multiplies(clause, own, amount)):
        count.times *= runs(own, notes)
        count.words += (own, *each[:1], *_classifiers(clause, own))
        count.source = own
        # "3 drafts. Each is 1500 tokens plus 5m of reading"
        is_early = bool(each and amount and own.start < each[0].start < amount.start)
        following = [c for c in clauses[clauses.index(clause) + 1 :][:1] if c.has("time")]
        count.is_open = count.is_listed = is_early and bool(following) and _lists_more(clause)
        if is_early and following and not count.is_open:
            count.is_open = _goes_on_for_each(clause, each[0], following[0], notes)
    elif own:
        _count_or_total(clause, own, count, notes)
        return count
    elif each and not (repeats and _is_of_the_runs(each[0], repeats[0], amount, clauses)):
        _count_from_elsewhere(clause, amount, each, clauses, count, notes)
    else:
        count.words += tuple(each)
    is_heading = repeats and amount and not each and clause.tokens[0] is repeats[0]
    if is_heading and _lists_more(clause):
        count.is_open = count.is_listed = True  # "3 rounds of agent 4m + tests 2m"
    if count.times > 1 and (repeats or count.source is own):
        count.together = _is_together(clause, own, notes)
        count.words += tuple(clause.all("one-by-one", *["together"] * count.together))
    return count


def own_pace(clause: Clause, size: Token) -> Token | None:
    """The "a page" of "10 pages at 2 seconds a page", which times the step's own size."""
    cue = clause.first("per-measure")
    if not (cue and size.is_("size") and clause.has("time")) or clause.has(*_COUNTING):
        return None
    return cue if cue.part.value.measure == size.part.value.measure else None


def _is_for_all_runs(clause: Clause, repeat: Token, amount: Token | None, notes: Notes) -> bool:
    """Whether it is the likes of "proofread 3 times in 18 minutes"."""
    link = clause.after(repeat, "hedge")
    is_linked = link and amount and clause.after(link, "hedge") is amount
    if not (link and is_linked and link.text in spellings("in", "in-sum", "in-all")):
        return False
    return notes.either(Assumed.TOTAL, clause, "total", "each") == "total"


def _goes_on_for_each(clause: Clause, each: Token, following: Clause, notes: Notes) -> bool:
    """Whether the next step is for each too, after "20 tickets, each write 400 words"."""
    is_a_heading = any(verb.start > each.start for verb in clause.all(*WRITES))
    is_said = (
        following.has(*EACH, "whole-job", "all-at-once", "once", "last")
        or "stop" in following.joint
    )
    return (
        is_a_heading
        and not is_said
        and notes.either(Assumed.EACH, following, "once", "each") == "each"
    )


def _lists_more(clause: Clause) -> bool:
    """Whether only an "and" or a plus parts it from the next clause."""
    return bool(clause.closing & {"list", "plus"}) and not clause.closing & SEPARATORS


def _is_of_the_runs(
    each: Token, repeat: Token, amount: Token | None, clauses: Sequence[Clause]
) -> bool:
    """Whether "each" is said of a step's own runs, as it is not in "10 files, test 2m x3 each"."""
    is_last = amount is not None and amount.start < repeat.start < each.start
    is_of_things = is_last and each.is_("every-one") and any(c.has(*COUNTS) for c in clauses)
    return not (each.is_("per-measure") or is_of_things)


def _repeats_the_step(token: Token) -> bool:
    """Whether the token is a repeat. "Once" is not, and "ten-fold" is a speed."""
    is_fold = token.is_("multiple") and token.text.endswith(tuple(spellings("fold")))
    return not is_fold and (
        token.part.value != 1 or (token.text[0].isdigit() and token.text.isascii())
    )


def _each_in(clause: Clause, amount: Token | None) -> list[Token]:
    """The word for "each", and its noun if it has one."""
    if not clause.has(*_MAY_SAY_EACH):
        return []
    for token in clause.all(*EACH, "per-run"):
        if (
            token.is_("per-measure")
            and token.text.split()[0] in spellings("article")
            and not _follows(token, amount, clause)
        ):
            continue
        if token.text == "/" and not (_follows(token, amount, clause) and clause.after(token)):
            continue
        noun = clause.after(token, "classifier", "count-word")
        has_noun = noun and noun.is_word and not token.is_("per-measure", "per-run")
        return [token, noun] if noun and has_noun else [token]
    article = clause.after(amount) if amount and amount.is_("time", *SIZES) else None
    noun = clause.after(article) if article and article.is_("article", "a-or-one") else None
    if (
        article
        and article.is_("a-or-one")
        and article is clause.tokens[-1]
        and not article.text.isascii()
    ):
        return [article]
    return [article, noun] if article and noun and noun is clause.tokens[-1] else []


def _shared_each(clause: Clause, amount: Token | None, clauses: Sequence[Clause]) -> list[Token]:
    """The words for "each" that a neighbouring clause shares with this one.

    They come last in "400 tokens in and 60 out per abstract", and first in "each 400 tokens in and
    60 out".
    """
    if not (amount and amount.is_(*SIZES)):
        return []
    for following in clauses[clauses.index(clause) + 1 :][:1]:
        if _is_paired(following) and (size := following.first(*SIZES)):
            return [token for token in _each_in(following, size) if token.start > size.start]
    for earlier in clauses[: clauses.index(clause)][-1:] if _is_paired(clause) else ():
        if size := earlier.first(*SIZES):
            return [token for token in _each_in(earlier, size) if token.start < size.start][:1]
    return []


def _is_paired(clause: Clause) -> bool:
    return clause.joint <= {"list", "plus", "bar", "none"} and clause.is_nameless


def _follows(token: Token, amount: Token | None, clause: Clause) -> bool:
    return amount is not None and clause.before(token, "hedge-after") is amount


def _classifiers(clause: Clause, count: Token) -> list[Token]:
    after = clause.after(count) if count in clause.tokens else None
    return [after] if after and after.is_("classifier", "count-word") else []


def _multiplies(clause: Clause, count: Token, amount: Token) -> bool:
    """Whether the amount is for each of the count.

    It is in "20 headlines of 12 words", and in "4 agents in parallel write 500 tokens".
    """
    between = [t for t in clause.tokens if count.start < t.start < amount.start]
    is_of = bool(between) and between[-1].is_("of", "at", "by") and between[-1].text.isascii()
    is_of |= not between and count.start < amount.start and "-" in amount.text  # "Two 5-min checks"
    return is_of or (clause.has("together") and amount.is_(*SIZES))


def _count_or_total(clause: Clause, own: Token, count: Count, notes: Notes) -> None:
    """Decide whether the amount is for each of the count, or for them all.

    "3 reviews 20m" may be 20 minutes or 60. After a verb, or with "in", it is the total.
    """
    notes.use(own)
    is_total = clause.has("whole-job", "in", "together") or any(
        t.is_("timing") and t.text.isascii() and t.start > own.start and not t.is_("hedge")
        for t in clause.tokens
    )
    is_total |= any(t.text in spellings("in-sum") and t.start > own.start for t in clause.tokens)
    has_verb = any(t.is_word and not t.is_("linking") for t in clause.tokens if t.start < own.start)
    if own.part.has(Code.RANGE) or (own.is_("count") and own.part.value % 1):
        notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "total")
        return
    if is_total:
        return
    if has_verb or own.part.after == "-":
        way = notes.either(Assumed.TOTAL, clause, "total", "each")
    else:
        way = notes.ask("count", clause, "each", "total")
    if way == "each":
        count.times *= runs(own, notes)
        count.words += (own, *_classifiers(clause, own))
        count.source = own


def _is_together(clause: Clause, own: Token | None, notes: Notes) -> bool:
    if clause.has("together", "one-by-one"):
        return not clause.has("one-by-one")
    noun = clause.after(own, "classifier", "count-word") if own else None
    people = [t for t in clause.tokens if own and t.start > own.start][:3] if noun else []
    if any(t.is_("reviewer", "worker") for t in people):
        verb = clause.before(own) if own else None
        if verb and verb.is_("word") and not any(t.is_("worker") for t in people):
            # In "interview 8 people" they are what is worked on.
            return notes.either(Assumed.IN_TURN, clause, "one-by-one", "together") == "together"
        return notes.ask("people", clause, "together", "in-turn") == "together"
    return False


def _count_from_elsewhere(
    clause: Clause,
    amount: Token | None,
    each: list[Token],
    clauses: Sequence[Clause],
    count: Count,
    notes: Notes,
) -> None:
    """Set the count of a step that says "each" from the clause that says how many there are."""
    cue, place = each[0], clauses.index(clause)
    nearest = [*reversed(clauses[:place]), *clauses[place + 1 :]]
    if cue.is_("per-measure") and (size := _size_in([clause, *nearest], cue, amount)):
        count.times *= _measures(size, notes) / cue.part.value.amount
        count.words += (cue,)
        if not (amount and count.times):  # Only one step's amount can take a fraction.
            notes.checked(size, count.times, limits.LOOPS)
        return
    if cue.is_("per-measure") and amount and (size := _other_size([clause, *nearest], amount)):
        # The size is in another measure, so both go through tokens.
        notes.take(cue, Slot.BUDGET, notes.settler.budget)
        piece = notes.settler.tokens(cue.part)
        count.scale = notes.settler.budget(size.part).tokens / piece
        count.words += (cue,)
        return
    sources = [
        (other, t)
        for other in nearest
        for t in other.all(*COUNTS, "product", "batch", "bare-product")
        if other.has("together") or not any(w.is_(*MODEL) for w in filter(None, [other.after(t)]))
    ]
    said = stems(each[-1].text) if len(each) > 1 else frozenset()
    matching = [pair for pair in sources if said & stems(_noun(*pair))]
    is_certain = bool(matching) or not (
        cue.is_("per-run", "article", "a-or-one") or cue.text == "/"
    )
    if not sources or not is_certain:
        count.words = (cue,) * cue.is_("per-run")
        is_idle = cue.is_("per-run", "article", "a-or-one")
        is_of_a_loop = any(other.has("loops", "retried") for other in clauses)
        if cue.is_("per-measure") or not (is_idle or is_of_a_loop):
            _with_no_count(clause, each, clauses, notes)
        return
    other, source = (matching or sources)[0]
    is_of_another_noun = len(each) > 1 and cue.is_("per") and not each[1].is_("a-thing")
    if is_of_another_noun and not matching and notes.ask("count", clause, "each", "once") == "once":
        return
    if (len(sources) > 1 or cue.is_("per-measure")) and not matching:
        notes.suppose(Assumed.TOTAL, clause, Slot.LOOPS, _value(source))
    is_used = notes.is_used(source)
    count.times *= (
        notes.checked(source, _value(source), limits.LOOPS) if is_used else runs(source, notes)
    )
    count.source = source
    count.words += (*each[: 1 + bool(matching)], *_classifiers(clause, cue))
    count.is_open = not other.amounts and (not amount or cue.start < amount.start)
    count.is_open &= not any(
        t.is_("checking", "writing", "model", "human") for t in clause.tokens if t.start < cue.start
    )
    is_early = amount is not None and amount.is_("time") and cue.start < amount.start
    if is_early and not (count.is_open or cue.text.isascii()) and clause.closing == {"list"}:
        count.is_open = count.is_listed = True  # A Chinese "each" heads the whole list after it.
    if not other.amounts and not other.inner:
        count.together = _is_together(other, source, notes)
        notes.use(*other.all("together"))


def _with_no_count(
    clause: Clause, each: list[Token], clauses: Sequence[Clause], notes: Notes
) -> None:
    """Take a step that says "each" as done once, or refuse it, when nothing gives a count.

    If the first step is for each of something, the whole flow is about one of them.
    """
    first = next((other for other in clauses if other.amounts), clause)
    said = {each[0].text, " ".join(token.text for token in each)}
    is_of_a_list = clause.has("list") and not clause.has("together") and each[0].is_("every-one")
    if is_of_a_list or (not first.has(*EACH) and said & spellings("count-cue").keys()):
        raise cannot_read(Code.UNCLEAR_STEP, clause, "each")
    notes.suppose(Assumed.TOTAL, clause, Slot.SHAPE, "once")


def _value(source: Token) -> Fraction:
    value = source.part.value
    return Fraction((value.drafts or 1) if isinstance(value, Size) else value)


def _noun(clause: Clause, count: Token) -> str:
    following = [t.text for t in clause.tokens if t.start > count.start and t.is_word][:3]
    return " ".join([count.text, *following])


def _size_in(clauses: Sequence[Clause], per: Token, amount: Token | None) -> Token | None:
    sizes = (t for clause in clauses for t in clause.all(*SIZES) if t is not amount)
    return next((t for t in sizes if t.part.value.measure == per.part.value.measure), None)


def _other_size(clauses: Sequence[Clause], amount: Token) -> Token | None:
    """The flow's one size, if no count says how many pieces there are."""
    sizes = [t for clause in clauses for t in clause.all(*SIZES) if t is not amount]
    is_counted = any(clause.has(*COUNTS) for clause in clauses)
    return sizes[0] if len(sizes) == 1 and not is_counted else None


def _measures(size: Token, notes: Notes) -> Fraction:
    notes.use(size)
    amount: Fraction = size.part.value.amount * (size.part.value.drafts or 1)
    return amount
