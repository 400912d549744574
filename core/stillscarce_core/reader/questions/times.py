"""A sentence's times: the check, a deadline, or a time to spend."""

from fractions import Fraction

from stillscarce_core.reader.candidates import Assumed, Candidate, Slot, Time
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions import multiples
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    NAMES,
    QUANTITIES,
    SIZES,
)
from stillscarce_core.reader.rules.times import tells_the_hour
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import DEFAULT_CHECK

_WINDOWS = (Slot.WITHIN, Slot.PERIOD)


def place(p: Placing) -> None:
    """Give slots to the sentence's times and multiples, and settle what "each" applies to."""
    s = p.sentence
    for hour in [part for part in p.waiting("time") if _only_says_when(p, part)]:
        p.use(hour, dropping=[Code.BAD_DURATION])
        p.suppose(Assumed.PASSED_OVER, hour)
    windows = [part for part in p.waiting("time") if _is_window(p, part)]
    checks = [part for part in p.waiting("time") if part not in windows]
    if len(windows) == 2 and not checks:
        checks = [part for part in windows if s.beside(part, "checking")][:1]
    for part in windows:
        if part not in checks:
            _place_window(p, part)
    if checks and all(_is_check(p, part) for part in checks):
        _place_checks(p, checks)
    multiples.place(p)
    _place_each(p)


def _only_says_when(p: Placing, time: Candidate) -> bool:
    """Whether it is the 5pm of "it's due at 5pm, how long for 9 pages?", and ends no check."""
    s = p.sentence
    is_asked = s.has("asks:time") and Slot.BUDGET in p.parts
    return tells_the_hour(time) and is_asked and not s.beside(time, "checking")


def _is_window(p: Placing, time: Candidate) -> bool:
    """Whether it is the time that there is, rather than the time that checking takes."""
    s = p.sentence
    before, after = s.before(time), s.after(time)
    is_wanted = s.has("asks:speed", "asks:amount")
    had_one = any(slot in p.earlier for slot in _WINDOWS)
    owner = next(iter(s.beside(time, "checking", *EACH)), None)
    is_owned = owner is not None and s.beside(owner, "time")[0] is time
    for_each = [near[0] for each in s.all(*EACH) if (near := s.beside(each, "time"))]
    if time in for_each or s.is_(before, "due"):
        return time not in for_each
    if (for_each and s.is_(before, "in", "inside", "having")) or _is_time_to_finish(p, time):
        return True
    if s.has("asks:amount") and (
        s.has(*EACH) or Slot.CHECK in p.parts or s.beside(time, "asks:amount")
    ):
        return not (
            s.is_(after, "checking") and s.beside(time, "writing") and len(s.all("time")) > 1
        )
    if before and not is_wanted and _is_how_long_it_ran(p, before):
        return False
    if s.is_(before, "inside") or s.is_(after, "inside-after"):
        sizes = SIZES if len(s.all("time")) > 1 else ()  # "The editor wants 9 pages within a day"
        is_said_of_it_all = s.beside(time, "asks", "writing", "needs", *sizes)
        return is_wanted or not is_owned or bool(is_said_of_it_all)
    is_of_it = (link := s.word_after(time)) is not None and link.text in spellings("of")
    is_to_spare = s.is_(before, "having") and (is_wanted or (had_one and not is_of_it))
    if s.is_(after, "checking") and not is_to_spare:
        return False
    if s.is_(before, "having", "in"):
        is_sized = s.has(*SIZES, *COUNTS, *NAMES) or p.follows
        return is_wanted or had_one or (not is_owned and (s.is_(before, "in") or is_sized))
    is_open = s.is_(before, "for") and not s.has("checking", *SIZES, *COUNTS)
    return not is_owned and (is_wanted or had_one or is_open)


def _is_how_long_it_ran(p: Placing, link: Candidate) -> bool:
    """Whether the link is that of "the tests finished in 38s", or of "/check it ran in 38s"."""
    s = p.sentence
    has_run = s.source.text.endswith(tuple(spellings("run-label")), 0, link.end)
    is_its_own = p.lead is Slot.CHECK and not p.follows and len(s.all("time")) == 1
    return has_run and (is_its_own or s.is_(s.before(link), "checking"))


def _is_time_to_finish(p: Placing, time: Candidate) -> bool:
    """Whether Chinese asks if it can be done in this time: the time, a verb, "finished?"."""
    s = p.sentence
    verb = next(iter(s.beside(time, "writing", "checking")), None)
    is_asked = s.has("whether") and s.has("finished") and not s.has("asks:time")
    return is_asked and verb is not None and verb.start > time.start


def _place_window(p: Placing, time: Candidate) -> None:
    s = p.sentence
    is_spent = s.has("asks:amount") or Slot.PERIOD in p.earlier or s.is_(s.before(time), "for")
    is_spent &= not s.has("asks:speed")
    p.fill(Slot.PERIOD if is_spent else Slot.WITHIN, time)


def _is_check(p: Placing, time: Candidate) -> bool:
    s = p.sentence
    if s.beside(time, "checking", *EACH) or p.lead is Slot.CHECK:
        return True
    if s.beside(time, "writing", "writer"):
        return False
    if not s.has("checking"):
        p.suppose(Assumed.ROLE, time)
    return s.has("checking") or (
        (p.follows or s.has("supposing-word")) and not s.beside(time, "word")
    )


def _place_checks(p: Placing, checks: list[Candidate]) -> None:
    """Fill the check with the sum of the times, and the last answer's if they add to it."""
    s = p.sentence
    are_alike = len({bool(s.beside(part, *EACH)) for part in checks}) == 1
    named = {cue.start for part in checks for cue in s.beside(part, "checking")[:1]}
    unowned = [part for part in checks if not s.beside(part, "checking", *EACH)]
    if 0 < len(unowned) < len(checks) and p.lead is not Slot.CHECK:
        raise cannot_read(Code.AMBIGUOUS, unowned[0], "idle")
    if len(checks) > 1 and not (are_alike and len(named) == len(checks)):
        raise cannot_read(Code.DUPLICATE, checks[1], Slot.CHECK)
    times = [part.value.seconds for part in checks]
    earlier = p.earlier.get(Slot.CHECK, DEFAULT_CHECK)
    more = _word_for_more(p, checks[0]) if earlier != DEFAULT_CHECK else None
    times += [earlier] if more else []
    part = spanning(Time(sum(times, Fraction(0)), Fraction(0)), more, *checks)
    if len(times) > 1:
        p.suppose(Assumed.ROLE, part)
    p.fill(Slot.CHECK, part, *checks)


def _word_for_more(p: Placing, check: Candidate) -> Candidate | None:
    """The word that adds the time on. It may have its own clause: "add that to the check"."""
    s = p.sentence
    verbs = (cue for cue in s.all("adding") if cue.text in spellings("add-it"))
    apart = (v for v in verbs if s.beside(v, "checking") and not s.beside(v, *QUANTITIES))
    return p.free(check, "adding") or next(apart, None)


def _one_in_that_time(p: Placing, check: Candidate) -> Candidate | None:
    """The word that makes a check's time one for each draft: "half an hour to review one"."""
    s, budget = p.sentence, p.parts.get(Slot.BUDGET)
    for one in s.beside(check, "a-or-one") if budget and budget.value.drafts else ():
        is_last = not (after := s.after(one)) or s.is_(
            after, "comma", "dot", "question-mark", *NAMES
        )
        if s.is_(s.before(one), "checking") and is_last:
            return one
    return None


def _is_a_schedule(p: Placing, cue: Candidate) -> bool:
    """Whether it is the "every" of "tests run every 5 minutes", which gives no check's length."""
    s = p.sentence
    is_a_period = cue.text in spellings("how-often") and s.is_(s.word_after(cue), "time")
    return is_a_period and not s.beside(cue, "a-or-one", "every-item", *NAMES, *COUNTS)


def _place_each(p: Placing) -> None:
    s, check = p.sentence, p.parts.get(Slot.CHECK)
    if Slot.STREAMS in p.parts or p.lead is Slot.STREAMS:
        return
    for cue in s.all(*EACH):
        # A size has had its chance to take the cue.
        nearest = s.said_of(cue, "time") or s.said_of(cue, *SIZES)
        is_of_the_check = (
            not nearest
            or nearest.kind == "time"
            or any(s.is_(w, "checking") for w in (s.before(cue), s.after(cue)))
        )
        if check and cue not in p.spent and _is_a_schedule(p, cue):
            raise cannot_read(Code.UNKNOWN_WORD, spanning(None, cue, nearest), "sentence")
        if cue not in p.spent and is_of_the_check and (check or p.follows or s.has("checking")):
            p.parts[Slot.EACH] = spanning(True, cue)
            is_of_a_text = cue.text.endswith(tuple(spellings("document")))
            is_uncounted = is_of_a_text and not p.knows(Slot.BUDGET)  # "5 min per chapter"
            if is_uncounted or s.said_of(cue, "time", *SIZES) is not nearest:
                p.suppose(Assumed.EACH, cue)
    if check and (one := _one_in_that_time(p, check)):
        p.parts[Slot.EACH] = spanning(True, one)
    is_once = any(cue not in p.spent for cue in s.all("for-all")) and not s.has("asks:time")
    if is_once and check and isinstance(check.value, Time) and not s.has("asks"):
        p.parts[Slot.CHECK] = spanning(check.value._replace(form="once"), check)
    is_once |= any(cue in p.spent for cue in s.all(*EACH)) and s.has("negation")
    is_whole = Slot.BUDGET in p.parts and p.parts[Slot.BUDGET].value.drafts is None
    if Slot.EACH not in p.parts and (is_once or is_whole or (check and check.value == 0)):
        # Counting the drafts checked in a time goes with checking each.
        for slot in (Slot.EACH, Slot.REVIEWERS, *[Slot.PERIOD] * (p.lead is Slot.CHECK)):
            p.earlier.pop(slot, None)
