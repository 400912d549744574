"""Cutting a flow's tokens into clauses, each with one step, one setting, or only talk."""

from dataclasses import replace
from itertools import pairwise, takewhile

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Unread, fault
from stillscarce_core.reader.flows.actors import WORKS
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SEPARATORS, SUPPOSING, Clause
from stillscarce_core.reader.flows.forks import without_idle_forks
from stillscarce_core.reader.flows.run_ons import one_step_each, starts_a_clause
from stillscarce_core.reader.flows.spaces import is_a_new_phrase
from stillscarce_core.reader.flows.tokens import PRICES, REPEATS, SIZES, SPEEDS, Token
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

_LISTING = frozenset({"list", "plus", "dash", "colon"})
_JOINTS = SEPARATORS | IN_TURN | _LISTING | {"while", "against"}
_MAY_JOIN = _JOINTS | {"slash", "bullet"}
_IN_A_LIST = frozenset({"list", "comma"})
_BAR = frozenset({"bar"})
# These are joints only after an amount, or with a space on each side.
_SIGNS = ("chevron", "dash", "plus")
_OTHER_WORK = (*WORKS, "human", "reviewer", "tool", "to")
_A_NAME_TOO = spellings("do")
# The most tokens that may run on with no joint among them. It keeps a hostile line cheap.
_MOST_TOKENS = 80


def clauses_in(tokens: list[Token], level: int = 0) -> list[Clause]:
    """Cut the tokens into clauses. `level` is how deep in brackets they are."""
    tokens = without_idle_forks(tokens)
    clauses = _mended([part for clause in _cut(tokens, level) for part in one_step_each(clause)])
    clauses = [part for n, c in enumerate(clauses) for part in _headed(c, clauses[n + 1 :])]
    for clause, following in pairwise(clauses):
        clause.closing |= following.joint
        following.follows_a_speed = clause.has(*SPEEDS) and not clause.amounts
    for place, clause in enumerate(clauses):
        for member in _members(clause, clauses[place + 1 :]):
            member.heading = clause
    if any(token.is_("asks:speed", "hurry") for token in tokens):
        for clause in clauses:
            clause.hurry()
    return clauses


def _headed(clause: Clause, later: list[Clause]) -> list[Clause]:
    """The clause, cut after its heading in "two jobs at once take 2m and 5m"."""
    count = clause.first("count")
    if not (count and clause.has("together") and clause.amounts == clause.tokens[-1:]):
        return [clause]
    listed = [*takewhile(lambda c: c.amounts and c.is_nameless and c.joint <= _IN_A_LIST, later)]
    is_alike = all(other.amounts[0].kinds == clause.amounts[0].kinds for other in listed)
    if not (listed and is_alike) or count.part.value != len(listed) + 1 or clause.has(*EACH):
        return [clause]
    heading = replace(clause, tokens=clause.tokens[:-1], closing={"colon"})
    return [heading, Clause({"colon"}, clause.tokens[-1:], clause.closing)]


def _members(clause: Clause, later: list[Clause]) -> list[Clause]:
    """The clauses that a heading with a count lists, as after "two agents at once:"."""
    count = clause.first("count")
    if not count or clause.amounts or not (clause.inner or clause.has("together")):
        return []
    members = clause.inner or later[: int(min(count.part.value, limits.MAX_FLOW_STEPS))]
    is_listed = all(not m.is_talk and not m.has(*EACH) and not m.joint & IN_TURN for m in members)
    return members if is_listed and len(members) == count.part.value else []


def _cut(tokens: list[Token], level: int) -> list[Clause]:
    clauses, place, closers = [Clause(set())], 0, _closing_brackets(tokens)
    while place < len(tokens):
        token, clause = tokens[place], clauses[-1]
        if len(clause.tokens) > _MOST_TOKENS:
            raise Unread(fault(Code.TOO_LONG, "parts").over(clause.span[0], token.end))
        end = closers.get(place, place)
        if end > place and _is_a_group(tokens, place, end):
            if level > limits.MAX_FLOW_LEVELS:
                raise Unread(fault(Code.TOO_DEEP).over(token.start, tokens[end].end))
            if clause.inner:
                clauses.append(clause := Clause(set()))
            clause.inner = clauses_in(tokens[place + 1 : end], level + 1)
            clause.inner_start = token.start
        elif end > place and tokens[place + 1].is_("meanwhile"):
            # The brackets of "CI 12m (meanwhile review 8m)" only set the clause off.
            return _cut([t for n, t in enumerate(tokens) if n not in (place, end)], level)
        elif end == place and (joint := _joint(tokens, place, clause)):
            if clause.tokens or clause.inner:
                clause.closing |= joint
                clauses.append(clause := Clause(set()))
            clause.joint |= joint
            clause.joint_tokens.append(token)
        else:
            added = tokens[place : end + 1]
            if clause.tokens and (
                starts_a_clause(clause, *added) or is_a_new_phrase(clause, tokens, place)
            ):
                clauses.append(clause := Clause({"comma"}))
            clause.add(added)
            if token.is_("ends-a-while") and len(clause.tokens) > 1:
                clauses.append(Clause({"comma"}))
        place = end + 1
    return [clause for clause in clauses if clause.tokens or clause.inner]


def _closing_brackets(tokens: list[Token]) -> dict[int, int]:
    """For the index of each bracket that is opened and closed, the index of its partner."""
    opened, partners = [], {}
    for place, token in enumerate(tokens):
        if "bracket:open" in token.kinds:
            opened.append(place)
        elif "bracket:close" in token.kinds and opened:
            partners[opened.pop()] = place
    return partners


def _is_a_group(tokens: list[Token], opening: int, closing: int) -> bool:
    """Whether the brackets hold a group of steps. In "CI (6m)" they are only punctuation."""
    inside = tokens[opening + 1 : closing]
    amounts = [token for token in inside if token.is_("time", *SIZES)]
    if len(amounts) == 1:
        beside = (*tokens[max(0, opening - 1) : opening], *tokens[closing + 1 : closing + 2])
        is_counted = any(token.is_(*REPEATS, "once") for token in beside)
        own = Clause(set(), inside)
        is_only_a_time = own.is_nameless and amounts[0].is_("time") and not own.has(*REPEATS)
        return is_counted and not is_only_a_time
    is_one_step = len(amounts) == 2 and amounts[0].is_(*SIZES) and amounts[1].is_("time")
    return len(amounts) > 1 and not (is_one_step and not any(token.is_word for token in inside))


def _joint(tokens: list[Token], place: int, clause: Clause) -> set[str]:
    """The kinds of joint that the token at `place` is; none if it does not end the clause."""
    token = tokens[place]
    if token.kinds.isdisjoint(_MAY_JOIN):
        return set()
    joint = token.kinds & _JOINTS
    if token.is_("slash", "bullet") and clause.amounts and _has_step_ahead(tokens, place):
        # With no spaces it may be a "per", as in "2m/file".
        name, *figure = tokens[place + 1 : place + 3]
        is_before_work = name.is_word and any(t.is_("time", *SIZES) for t in figure)
        is_before_work |= name.is_("factor", "loops", "new-speed") and not name.text.isascii()
        joint = _BAR if _is_spaced(token) or is_before_work else joint
    if not joint:
        return set()
    following = tokens[place + 1] if place + 1 < len(tokens) else None
    has_amount = not clause.is_talk
    if "colon" in joint and following and following.is_("time", *SIZES, *SPEEDS, *PRICES):
        return {*joint} if clause.has("count", "counted", *REPEATS) else set()
    if token.is_("more") and token.part.before != " " and not _has_step_ahead(tokens, place):
        return set()  # "10m+"
    if not joint.isdisjoint(_SIGNS):
        is_a_bound = "chevron" in joint and following and following.is_quantity and not has_amount
        if is_a_bound or not (_is_spaced(token) or (has_amount and joint != {"dash"})):
            return set()
    if joint == {"while"} and following and following.text == "." and clause.amounts:
        return set()  # "The frontend builds for 10 min alongside."
    if token.text == "." and not _ends_a_sentence(token):
        return set()
    if not place and token.is_("together") and _has_count_ahead(tokens):
        return set()  # It is said of the things counted, which run side by side.
    if clause.tokens and token.is_("together", "ends-a-while", "meanwhile"):
        is_in_a_name = token.is_("together") and (not has_amount or _only_counts(clause))
        is_in_a_name |= token.is_("ends-a-while") and not has_amount and _names_a_step(clause)
        if is_in_a_name or not _has_step_ahead(tokens, place):
            return set()
    return {*joint, *(token.kinds & {"last"}), *["question"] * (token.text == "?")}


def _names_a_step(clause: Clause) -> bool:
    """Whether its words have come before, so that a "during" after them says which step."""
    typed, (start, end) = clause.tokens[-1].part.source.typed, clause.span
    return typed[start:end] in typed[:start]


def _only_counts(clause: Clause) -> bool:
    """Whether it is the likes of "three people", whose work is still to come."""
    return clause.has("count") and not clause.amounts


def _is_spaced(sign: Token) -> bool:
    return sign.part.before == sign.part.after == " "


def _ends_a_sentence(dot: Token) -> bool:
    following = dot.part.source.typed[dot.end : dot.end + 1]
    is_after_a_word = dot.part.before.isalnum() or dot.part.before in ")]"
    return is_after_a_word and (following in " " or following.isupper() or not following.isascii())


def _has_step_ahead(tokens: list[Token], place: int) -> bool:
    for token in tokens[place + 1 :]:
        if token.is_quantity or token.is_(*SEPARATORS):
            return token.is_quantity
    return False


def _has_count_ahead(tokens: list[Token]) -> bool:
    first = next((token for token in tokens if token.is_quantity), None)
    return first is not None and first.is_("count")


def _mended(clauses: list[Clause]) -> list[Clause]:
    """Join again what was cut at a joint that is only part of a name or of one step."""
    mended: list[Clause] = []
    for place, clause in enumerate(clauses):
        if mended and _belongs_with(mended[-1], clause, clauses[place + 1 :]):
            mended[-1].join(clause)
        else:
            mended.append(clause)
    return mended


def _belongs_with(last: Clause, clause: Clause, later: list[Clause]) -> bool:
    if last.inner or ("against" in clause.joint and not last.is_talk):
        return False
    if last.has("together") and clause.inner and later and later[0].inner:
        return False  # "In parallel: (a, b) and (c, d)" is said of both groups.
    if "list" in clause.joint and last.is_talk and _keeps_a_step(last, clause):
        return False  # "What if we keep the review but drop CI"
    is_separated = bool(clause.joint & SEPARATORS)
    has_bare_amount = bool(clause.amounts or clause.all("number", "a-while")) and clause.is_nameless
    has_bare_amount &= not (is_separated and "while" in last.joint and clause.words in _A_NAME_TOO)
    if last.amounts:
        if (
            clause.is_talk
            and not is_separated
            and (clause.has(*EACH, "together") or _only_qualifies(clause))
        ):
            return not clause.joint & IN_TURN
        is_named_after = last.tokens[0] in last.amounts and last.tokens[-1].is_word
        if is_named_after and clause.is_talk and clause.joint == {"plus", "list"}:
            return True  # "2 weeks build & ship"
        is_all_at_once = clause.is_talk and clause.opens_with("definite") and clause.has("together")
        if is_all_at_once and last.has("count") and last.has(*EACH):
            return clause.joint == {"comma"}  # "3 seeds at 40m each, all at once"
        return _times_its_size(last, clause) or _only_qualifies(clause)
    if (
        last.has("removing")
        and last.has(*SUPPOSING)
        and not clause.is_talk
        and "list" in clause.joint
    ):
        return False  # "What if we skip review and do 6 loops"
    if last.has("books") and clause.joint & {"comma", "plus", "list"} and not clause.is_nameless:
        return False  # A book is an amount of its own.
    if last.has("count", "loops") and _is_a_heading_for(last, clause):
        return False
    if has_bare_amount and (last.is_talk or last.has("count", "counted", "loops")):
        is_counted = last.is_talk or clause.has(*EACH, "per-run") or not last.has("loops")
        is_next = clause.joint & {*IN_TURN, "question"} and clause.joint != {"turn"}
        if clause.joint == {"arrow"} and last.is_talk and _are_alone(last, later):
            return True  # "CI -> 6m"
        return bool(is_counted and not is_next and not last.has("a-while"))
    if (
        last.is_talk
        and not last.has("a-while")
        and clause.joint - {"last"} == {"turn"}
        and not last.joint & IN_TURN
    ):
        return True  # "Either way I then spend"
    if last.is_talk and last.is_nameless and last.has(*EACH) and clause.joint == {"comma"}:
        return True  # "For each, the model writes"
    if is_separated or not last.is_talk or last.has("a-while"):
        is_label = last.has("number") and "colon" in clause.joint and len(last.tokens) > 1
        return is_label and not is_separated
    if "while" in clause.joint and last.is_nameless:
        return False
    if clause.joint & (IN_TURN | {"plus", "while"}) and not _is_one_name(last, clause):
        # Alone between separators, "build -> test 5m" is one step.
        return _are_alone(last, later) and bool(clause.amounts)
    return not (
        "list" in last.joint and not last.joint & SEPARATORS and "list" in clause.joint
    ) or (last.has(*SUPPOSING))


def _are_alone(first: Clause, later: list[Clause]) -> bool:
    """Whether a clause and the next have nothing else between their separators."""
    return all(not c.joint or c.joint & SEPARATORS for c in (first, *later[:1]))


def _keeps_a_step(last: Clause, clause: Clause) -> bool:
    """Whether one of the two leaves a step as it is, in a what-if or a follow-up."""
    is_no_name = last.has(*SUPPOSING) or clause.is_talk or last.tokens[-1].is_("left-alone")
    return is_no_name and (last.has("left-alone") or clause.has("left-alone"))


def _is_a_heading_for(last: Clause, clause: Clause) -> bool:
    """Whether a count is for more steps than this one: "60 papers; per paper 12k in, 800 out"."""
    is_per = clause.opens_with("per", "for-all-of") and clause.has(*EACH)
    is_per |= clause.opens_with("per-run") and bool(clause.closing & {"list", "plus"})
    return is_per or (last.has("together") and not clause.has(*EACH))


def _is_one_name(last: Clause, clause: Clause) -> bool:
    """Whether a plus is inside a name, as in "merge + deploy 3m"; not if one comes before too."""
    return "plus" in clause.joint and "plus" not in last.joint


def _times_its_size(last: Clause, clause: Clause) -> bool:
    """Whether the clause times the last one: "it writes 3000 words, which takes 2 minutes"."""
    if len(last.amounts) > 1 or not last.amounts[0].is_(*SIZES) or len(clause.amounts) != 1:
        return False
    if clause.opens_with("count"):
        return False  # "6 takes of 3 min"
    if any(token.start > last.amounts[0].start for token in last.all("human")):
        return False
    time = clause.amounts[0]
    is_bare = clause.is_nameless or _only_says_where(clause, time)
    is_timed = time.is_("time") and is_bare and not clause.has(*EACH)
    return is_timed and clause.has("timing") and not clause.joint & (IN_TURN | {"while", "plus"})


def _only_says_where(clause: Clause, time: Token) -> bool:
    """Whether it is the likes of "which takes 2 minutes on our server", and names no work."""
    if clause.tokens[0].text not in spellings("which") or clause.has(*_OTHER_WORK):
        return False
    opening = clause.up_to(time)
    return opening.is_nameless and opening.has("timing")


def _only_qualifies(clause: Clause) -> bool:
    """Whether the clause only says "once" or "each" of the last, as in "review 20m, once"."""
    is_all_said = clause.is_talk and clause.is_nameless and not clause.has("human")
    return is_all_said and clause.has("once", "every-one") and "colon" not in clause.closing
