"""Cutting a flow's tokens into clauses, each with one step, one setting, or only talk."""

from collections.abc import Iterator
from itertools import pairwise

from stillscarce_core import limits
from stillscarce_core.reader.candidates import Unread, fault
from stillscarce_core.reader.flows.actors import MODEL, WORKS, WRITES
from stillscarce_core.reader.flows.clauses import EACH, IN_TURN, SEPARATORS, SUPPOSING, Clause
from stillscarce_core.reader.flows.tokens import PRICES, REPEATS, SIZES, SPEEDS, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.refusal import Code

_LISTING = frozenset({"list", "plus", "dash", "colon"})
_JOINTS = SEPARATORS | IN_TURN | _LISTING | {"while", "against"}
_MAY_JOIN = _JOINTS | {"slash", "bullet"}
_BAR = frozenset({"bar"})
# These are joints only after an amount, or with a space on each side.
_SIGNS = ("chevron", "dash", "plus")
# These belong to the amount before them: "50k tokens in", "2m each".
_CLINGING = ("in", "output", "every-one", "once", "hedge-after", "together")
_DOERS = (*MODEL, "human", "reviewer", "it")
_SPENDS = kinds("linking timing hedge asking owner definite article could would colon this-set-up")
_OTHER_WORK = (*WORKS, "human", "reviewer", "tool", "to")
# The most tokens that may run on with no joint among them. It keeps a hostile line cheap.
_MOST_TOKENS = 80


def clauses_in(tokens: list[Token], level: int = 0) -> list[Clause]:
    """Cut the tokens into clauses. `level` is how deep in brackets they are."""
    clauses = _mended([part for clause in _cut(tokens, level) for part in _one_step_each(clause)])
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
        elif end == place and (joint := _joint(tokens, place, clause)):
            if clause.tokens or clause.inner:
                clause.closing |= joint
                clauses.append(clause := Clause(set()))
            clause.joint |= joint
            clause.joint_tokens.append(token)
        else:
            added = tokens[place : end + 1]
            if clause.tokens and _lacks_a_comma(clause, *added):
                clauses.append(clause := Clause({"comma"}))
            clause.add(added)
            if token.is_("ends-a-while") and len(clause.tokens) > 1:
                clauses.append(Clause({"comma"}))
        place = end + 1
    return [clause for clause in clauses if clause.tokens or clause.inner]


def _lacks_a_comma(clause: Clause, token: Token, *bracketed: Token) -> bool:
    """Whether the token starts a new clause, as "I" does in "while CI runs I read the docs"."""
    if token.is_(*SUPPOSING):
        return token.text.isascii() and bool(clause.amounts)
    if any(inside.is_("by-the-way") for inside in bracketed):
        return bool(clause.amounts)  # "CI 10m (previously 25m)"
    if not token.is_("human") or "while" not in clause.joint or clause.has("human"):
        return False
    if clause.amounts:
        return token.is_("subject") or clause.has(*MODEL)
    return token.is_("subject") and bool(clause.tokens) and not clause.points_back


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
    return len(amounts) > 1


def _joint(tokens: list[Token], place: int, clause: Clause) -> set[str]:
    """The kinds of joint that the token at `place` is; none if it does not end the clause."""
    token = tokens[place]
    if token.kinds.isdisjoint(_MAY_JOIN):
        return set()
    joint = token.kinds & _JOINTS
    if token.is_("slash", "bullet") and _is_spaced(token) and clause.amounts:
        joint = _BAR if _has_step_ahead(tokens, place) else joint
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
    if token.text == "." and not _ends_a_sentence(token):
        return set()
    if not place and token.is_("together") and _has_count_ahead(tokens):
        return set()  # It is said of the things counted, which run side by side.
    if clause.tokens and token.is_("together", "ends-a-while", "meanwhile"):
        is_in_a_name = token.is_("together") and not has_amount
        if is_in_a_name or not _has_step_ahead(tokens, place):
            return set()
    return {*joint, *(token.kinds & {"last"}), *["question"] * (token.text == "?")}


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


def _one_step_each(clause: Clause) -> Iterator[Clause]:
    """Split a clause whose steps follow each other with no joint: "CI 6m review 20m"."""
    amounts, tokens = clause.amounts, clause.tokens
    if len(amounts) < 2 or clause.has(*SUPPOSING, "instead-of", "chance", "from", "by-the-way"):
        yield clause
        return
    names_follow = tokens[0] is amounts[0] and tokens[-1].is_word and not tokens[-1].is_("input")
    cuts = [0]
    for first, second in pairwise(amounts):
        start, end = tokens.index(first) + 1, tokens.index(second)
        between = Clause(set(), tokens[start:end])
        is_one_step = first.is_("time") != second.is_("time") and _is_of_one_step(between)
        is_one_step |= _is_spent_on(tokens[cuts[-1] : start], between, second)
        is_parted = first.is_("directed-size") or any(token.is_word for token in between.tokens)
        if is_parted and not is_one_step:
            own = next((t for t in between.tokens if t.is_word and not t.is_(*_CLINGING)), second)
            cuts.append(end if names_follow else tokens.index(own))
    for start, end in pairwise([*cuts, len(tokens)]):
        part = Clause(clause.joint if not start else {"none"}, tokens[start:end])
        part.joint_tokens = [] if start else clause.joint_tokens
        if end == len(tokens):
            part.closing, part.inner, part.inner_start = (
                clause.closing,
                clause.inner,
                clause.inner_start,
            )
        yield part


def _is_of_one_step(between: Clause) -> bool:
    """Whether a size and a time with this between them are one step: "30 pages in 2 hours"."""
    if between.has("human", "model", "model-name"):
        return False
    words = [token for token in between.tokens if token.is_word]
    is_linked = bool(words) and (words[-1].is_("timing") and not between.has("checking", "tool"))
    is_bracketed = between.has("bracket:open") and not between.has("bracket:close")
    return between.is_nameless or is_linked or is_bracketed


def _is_spent_on(timed: list[Token], between: Clause, size: Token) -> bool:
    """Whether a time is for the work named after it: "the model takes 30s to write 3000 words".

    `timed` ends in the time. It may name work of its own only if a "to" follows.
    """
    *before, time = timed
    if not (time.is_("time") and size.is_(*SIZES) and between.has(*WORKS)):
        return False
    if not (size.part.value.measure or between.has(*WRITES, "reads", "to")):
        return False  # Nobody deploys tokens: "9m deploy 22k tokens" is two steps.
    opening = Clause(set(), before)
    if opening.amounts or (between.has(*_DOERS) and (opening.has(*_DOERS) or not before)):
        return False
    names_no_work = all(token.is_(*_DOERS, *_SPENDS) for token in before if token.is_word)
    return names_no_work or (between.opens_with("to") and not between.has(*_DOERS))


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
    is_separated = bool(clause.joint & SEPARATORS)
    has_bare_amount = bool(clause.amounts or clause.all("number", "a-while")) and clause.is_nameless
    if last.amounts:
        if (
            clause.is_talk
            and not is_separated
            and (clause.has(*EACH, "together") or _only_qualifies(clause))
        ):
            return not clause.joint & IN_TURN
        is_all_at_once = clause.is_talk and clause.opens_with("definite") and clause.has("together")
        if is_all_at_once and last.has("count") and last.has(*EACH):
            return clause.joint == {"comma"}  # "3 seeds at 40m each, all at once"
        return _times_its_size(last, clause) or _only_qualifies(clause)
    if last.has("count", "loops") and _is_a_heading_for(last, clause):
        return False
    if has_bare_amount and (last.is_talk or last.has("count", "counted", "loops")):
        is_counted = last.is_talk or clause.has(*EACH, "per-run") or not last.has("loops")
        is_next = clause.joint & {*IN_TURN, "question"} and clause.joint != {"turn"}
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
        is_alone = not later or bool(later[0].joint & SEPARATORS)
        is_first = not last.joint or bool(last.joint & SEPARATORS)
        return is_alone and is_first and bool(clause.amounts)
    return not (
        "list" in last.joint and not last.joint & SEPARATORS and "list" in clause.joint
    ) or (last.has(*SUPPOSING))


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
