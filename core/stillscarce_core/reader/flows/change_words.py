"""The words that say a figure is a step's new one, and what is left of a clause without them."""

import re
from enum import Enum, auto

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import Clause
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings, whole_words
from stillscarce_core.reader.lexicon import unsaid_what_ifs as words
from stillscarce_core.reader.text import HAN


def one_of(listed: str, *of_kinds: str) -> str:
    """A pattern for a whole word that is listed, or is of one of these kinds."""
    found = [*filter(None, listed.split("|")), *(spellings(*of_kinds) if of_kinds else ())]
    return rf"(?:(?<!{LETTER})|(?!{LETTER})){whole_words(found)}"


_LEADS = one_of(words.BECOMES, "to", "arrow", "squeezing")
_MOVES = one_of("", *kinds("lesser greater lowering raising faster slower gain slow adding"))
_BETTERED = one_of(words.BETTERED)
_SAYS_BETTERED = pattern(_BETTERED)
_LEADS_TO_IT = pattern(rf"{_LEADS} ?(?:{any_of('hedge')} ?)?\Z")
# In English such words end names too: "sign off", "review another".
_MOVES_IT = pattern(rf"(?=[{HAN}]){_MOVES}{any_of('aspect')}? ?\Z")
_LONGEST_MOVE = 8
_COMPARES = pattern(rf" {one_of('', 'lesser', 'greater', 'faster', 'slower')}\Z")
_ENDS_A_LEAD = (*words.BECOMES.split("|"), *spellings("to", "arrow", "squeezing", "hedge"))
_IDLE = one_of(words.CHANGING, "linking", "could", "definite", "of")
_OF_THE_CHANGE = pattern(f"{_LEADS}|{_MOVES}|{_BETTERED}|{_IDLE}")
_A_VERB = pattern(one_of(words.CHANGING))
_OF_THE_WRITING = pattern(one_of("", "writing", "amount-written", "model", "generating"))


class Cue(Enum):
    """How the words round a figure say that it is new."""

    LED = auto()  # "CI to 2m"
    MOVED = auto()  # "CI 2m faster"
    BETTERED = auto()  # "Optimized CI 2m"


def leads_to_it(before: str) -> bool:
    """Whether the text before a figure ends in the likes of "to" or an arrow."""
    return before.rstrip().endswith(_ENDS_A_LEAD) and bool(_LEADS_TO_IT.search(before))


def cue_for(figure: Candidate, before: str) -> Cue | None:
    """The cue for a figure, with `before` as the text of its clause up to it."""
    if leads_to_it(before):
        return Cue.LED
    is_compared = _COMPARES.match(figure.source.text, figure.end)
    is_moved = not before.isascii() and _MOVES_IT.search(before[-_LONGEST_MOVE:])
    if is_compared or is_moved or difference_of(figure):
        return Cue.MOVED
    return Cue.BETTERED if _SAYS_BETTERED.search(before) else None


def text_before(clause: Clause, figure: Token) -> str:
    """The clause's text up to the figure, from both stretches if two were joined."""
    earlier = clause.up_to(figure).tokens
    text = earlier[-1].part.source.text if earlier else ""
    return text[clause.span[0] : figure.start].lstrip()


def has_a_verb(text: str) -> bool:
    """Whether it has a verb of change, which could also be a step: "push", "shrink"."""
    return bool(_A_VERB.search(text))


def without_the_change(text: str) -> str:
    return _OF_THE_CHANGE.sub(" ", text)


def unexplained(text: str, own: str = "", *, by: re.Pattern[str] | None = None) -> set[str]:
    """The text's words, or Chinese characters, that neither `own` has nor `by` matches.

    By default that matches the words for writing, which name a step that has no name.
    """
    left = names.stems((by or _OF_THE_WRITING).sub(" ", text)) - names.stems(own)
    return {stem for stem in left if stem.isascii() or len(stem) == 1}
