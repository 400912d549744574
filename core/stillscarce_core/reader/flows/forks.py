"""Whether "fork" and "join" mark an overlap, or are only words of names: "fork repo 1m"."""

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows.tokens import Token
from stillscarce_core.reader.lexicon import spellings

_JOINTS = ("comma", "stop", "new-line", "turn", "arrow", "bar")
_HEADING = pattern(r": ?[^\d ]")
_BRACKETED_STEPS = pattern(r"[(\[{][^)\]}]*\d")


def without_idle_forks(tokens: list[Token]) -> list[Token]:
    """The tokens, with each fork or join that marks nothing as a plain word."""
    forks = [t for t in tokens if t.text in spellings("forking") and t.is_("together")]
    joins = [t for t in tokens if t.text in spellings("joining") and t.is_("turn")]
    if not forks and not joins:
        return tokens
    alone = [join for join in joins if _is_alone(join, tokens)]
    marking = [*alone, *(fork for fork in forks if _opens_a_list(fork, alone))]
    idle = {*forks, *joins}.difference(marking)
    return [token.read_as("word", "") if token in idle else token for token in tokens]


def _is_alone(join: Token, tokens: list[Token]) -> bool:
    place = tokens.index(join)
    return all(token.is_(*_JOINTS) for token in tokens[max(0, place - 1) : place + 2])


def _opens_a_list(fork: Token, joins: list[Token]) -> bool:
    """Whether steps follow it: in brackets, or after a colon and up to a join."""
    text, following = fork.part.source.text, fork.part.next
    is_closed = any(join.start > fork.start for join in joins)
    return bool(
        _BRACKETED_STEPS.match(text, following) or (is_closed and _HEADING.match(text, following))
    )
