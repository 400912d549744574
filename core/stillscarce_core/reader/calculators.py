"""The tables of /speed, /check and /streams: what each kind of candidate can be in them."""

from functools import partial

from stillscarce_core.reader.calculations import settle
from stillscarce_core.reader.candidates import (
    DOUBTFUL,
    GUESS,
    SLIGHT,
    STRAY,
    Assumed,
    Mark,
    Slot,
    assumed,
    costs,
    doubt,
    fault,
    rival,
)
from stillscarce_core.reader.order import judge
from stillscarce_core.reader.resolve import Table, Use
from stillscarce_core.reader.rules.labels import USUAL_CHECK
from stillscarce_core.refusal import Code

Uses = dict[str, tuple[Use, ...]]


def use(slot: Slot | None, *marks: Mark) -> tuple[Use, ...]:
    """One use, as a tuple, so that uses can be joined with +."""
    return (Use(slot, marks),)


def uses(kinds: str, slot: Slot | None, *marks: Mark) -> Uses:
    """Table rows that give the same use to each of the space-separated `kinds`."""
    return dict.fromkeys(kinds.split(), use(slot, *marks))


def _stray(kinds: str, code: Code, detail: str = "", cost: int = STRAY) -> Uses:
    """Table rows for kinds that the command cannot use, each marked with a fault."""
    return uses(kinds, None, fault(code, detail, cost))


def _label_apart(name: str, slot: Slot) -> tuple[Use, ...]:
    """The use of a label away from its value: harmless, so long as the value is there."""
    return use(None, costs(DOUBTFUL), fault(Code.MISSING_VALUE, name, STRAY, unless=(slot,)))


_UNUSED = 150
_COUNTED = (Slot.BUDGET, Slot.DRAFTS)
_ROLE = doubt(Code.AMBIGUOUS, "role")
# A bare number is offered for another slot only once the command's own is filled.
_SPARE = costs(DOUBTFUL)._replace(unless=(Slot.LEAD,))
# Where the command's own value is missing, a part may have been meant as that value.
_INSTEAD_OF_LEAD = assumed(Assumed.ROLE, unless=(Slot.LEAD,))
_TAKES_THE_LEAD = _ROLE._replace(cost=2 * STRAY, unless=(Slot.LEAD,))
# With nothing said of each thing, the noun is more likely a mistyped word.
_UNSIZED = (
    fault(Code.MISSING_VALUE, "length", STRAY, unless=(Slot.THEIR_SIZE,)),
    costs(2 * STRAY)._replace(unless=(Slot.THEIR_SIZE, Slot.EACH)),
)
_UNCOUNTED = fault(Code.NEEDS_DRAFTS, cost=1, unless=(Slot.DRAFTS,))
_NO_TIME = fault(Code.MISSING_VALUE, "check", STRAY)
_SHARED: Uses = {
    **uses("filler comma and for with article hedge hedge-after", None),
    **uses("left-out", None, fault(Code.MISSING_VALUE, "check", unless=(Slot.LEAD,))),
    **uses("speed labelled-speed keyed-speed to-speed parted-speed", Slot.SPEED),
    **uses("size product bare-product", Slot.BUDGET, _INSTEAD_OF_LEAD),
    "scaled-product": use(
        Slot.BUDGET, assumed(Assumed.ROLE), fault(Code.AMBIGUOUS, "unit", unless=(Slot.LEAD,))
    ),
    **uses("batch work counted one-item books labelled-budget keyed-size sum", Slot.BUDGET),
    **uses("ratio", Slot.RATIO),
    "usual-basis": _label_apart("price", Slot.PRICE),
    **uses("either-budget", Slot.BUDGET),
    "named": (Use(Slot.BUDGET, repeatable=True),),
    "bulk": use(Slot.BUDGET, assumed(Assumed.ROLE, GUESS), _ROLE._replace(unless=(Slot.SPEED,))),
    # What no reading can use. An unknown word costs most, so that it is the fault reported.
    **_stray("word", Code.UNKNOWN_WORD, cost=STRAY + 100),
    **_stray("clock", Code.BAD_DURATION),
    **_stray("vague", Code.VAGUE, cost=0),
    **_stray("bound more", Code.VAGUE),
    **_stray("endless", Code.OUT_OF_RANGE, "endless"),
    **_stray("unit letter token measure rate period", Code.WRONG_KIND),
    **_stray("percent slash dot", Code.BAD_NUMBER),
    **_stray("document", Code.MISSING_VALUE, "length"),
    **_stray("at to speed-label rate-label from baseline-label", Code.MISSING_VALUE, "speed"),
    **uses("check-label checks", None, _NO_TIME._replace(repair=USUAL_CHECK)),
    "budget-label": _label_apart("budget", Slot.BUDGET),
    **_stray("currency", Code.MISSING_VALUE, "price"),
    "price-label": _label_apart("price", Slot.PRICE),
    **_stray("time-for-a-speed", Code.WRONG_KIND, cost=_UNUSED),
    "size-each": use(Slot.THEIR_SIZE, _UNCOUNTED),
    "size-in-all": use(Slot.BUDGET, costs(SLIGHT), _INSTEAD_OF_LEAD)
    + use(Slot.THEIR_SIZE, _UNCOUNTED._replace(cost=STRAY)),
    "in-and-out": use(Slot.BUDGET, assumed(Assumed.ROLE), _TAKES_THE_LEAD),
    "sized-things": use(Slot.BUDGET, _TAKES_THE_LEAD),
    "things": use(Slot.DRAFTS, costs(GUESS - SLIGHT), _TAKES_THE_LEAD, *_UNSIZED),
    **_stray("input-price", Code.WRONG_KIND, "input", cost=_UNUSED),
}
_CALCULATOR: Uses = {
    **_SHARED,
    **uses("labelled-baseline", Slot.BASELINE),
    **uses("labelled-check keyed-time", Slot.CHECK),
    **uses("price", Slot.PRICE, _INSTEAD_OF_LEAD),
    **uses("labelled-price", Slot.PRICE),
    **uses("labelled-people", Slot.REVIEWERS),
    **uses("deadline-time", Slot.WITHIN),
    **uses("factor", Slot.SPEED, doubt(Code.WRONG_KIND, "factor")),
    "no-check": (Use(Slot.CHECK, repeatable=True),),
    "each": (Use(Slot.EACH, repeatable=True),),
    "for-one": use(Slot.EACH, costs(GUESS), fault(Code.UNKNOWN_WORD, "", 2 * STRAY, _COUNTED)),
    "table": (Use(Slot.TABLE, repeatable=True),),
    **_stray("labelled-streams", Code.WRONG_KIND, "unused", _UNUSED),
}
# "/speed 90s" is as likely a slip for 90/s as a check time.
_NEEDS_A_SPEED = doubt(Code.WRONG_KIND, "time", unless=(Slot.SPEED, Slot.TABLE))
_SPEED: Uses = {
    **_CALCULATOR,
    **uses("implied-speed timed own-speed", Slot.SPEED),
    "bare": use(Slot.SPEED) + use(Slot.BUDGET, _ROLE, _SPARE) + use(Slot.BASELINE, _ROLE, _SPARE),
    "seconds": use(Slot.CHECK, _ROLE._replace(cost=_ROLE.cost - 1), _SPARE),
    "loose-time": use(Slot.CHECK, _NEEDS_A_SPEED),
    "short-time": use(Slot.CHECK, _NEEDS_A_SPEED, rival(Assumed.ROLE)),
    "run-time": use(Slot.CHECK, _NEEDS_A_SPEED, assumed(Assumed.ROLE)),
    "for-a-time": use(Slot.PERIOD),
}
_CHECK: Uses = {
    **_CALCULATOR,
    # In "/check 1h/200k tokens" the time is more likely the check.
    **uses("timed", Slot.SPEED, rival(Assumed.ROLE, 3 * GUESS, unless=(Slot.LEAD,))),
    "implied-speed": use(Slot.SPEED, assumed(Assumed.ROLE, DOUBTFUL), _TAKES_THE_LEAD),
    **uses("seconds loose-time short-time run-time piece-rate own-time", Slot.CHECK),
    **uses("for-a-time", Slot.PERIOD, _ROLE._replace(unless=(Slot.LEAD,))),
    **uses("scaled", Slot.CHECK, fault(Code.WRONG_KIND, cost=_ROLE.cost - 1)),
    "bare": use(Slot.SPEED, _ROLE, _SPARE)
    + use(Slot.BUDGET, _ROLE._replace(cost=_ROLE.cost + 1), _SPARE),
}
_STREAMS: Uses = {
    **_SHARED,
    **uses("labelled-streams", Slot.STREAMS),
    **uses("streams-label", None, costs(DOUBTFUL)),
    **uses("timed", Slot.SPEED),
    **uses("each each-stream counter", None),
    "bare": use(Slot.STREAMS) + use(Slot.SPEED, _ROLE, _SPARE) + use(Slot.BUDGET, _ROLE, _SPARE),
    **_stray(
        "loose-time labelled-check labelled-baseline price labelled-price no-check table factor",
        Code.WRONG_KIND,
        "unused",
        _UNUSED,
    ),
}


def _table(lead: Slot, table: Uses) -> Table:
    # These are said round the command's own value, so they need it.
    missing = fault(Code.MISSING_VALUE, f"own-{lead}", cost=SLIGHT, unless=(Slot.LEAD,))
    table = table | uses("printed machine title chatter unknown", None, missing)
    return Table(
        table, lead, partial(judge, lead), lambda parts, marks: settle(lead, parts, marks, {})
    )


SPEED = _table(Slot.SPEED, _SPEED)
CHECK = _table(Slot.CHECK, _CHECK)
STREAMS = _table(Slot.STREAMS, _STREAMS)
