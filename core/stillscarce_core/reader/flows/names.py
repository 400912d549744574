"""What a clause calls its step, and which steps a later clause means."""

from collections.abc import Collection, Sequence, Set
from functools import cache, lru_cache
from itertools import groupby
from math import fsum

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.flows.clauses import Clause, spelt
from stillscarce_core.reader.flows.stretches import QUOTE_MARKS
from stillscarce_core.reader.flows.tokens import Token, kinds
from stillscarce_core.reader.lexicon import LETTER, PIECE, any_of, longest_word_before, spellings
from stillscarce_core.reader.text import HAN, fold, is_han

_OPENER = pattern(rf"[ :)]*(?:{any_of('opener')}(?:(?<!{LETTER})|(?= )))?[ :]*")
_LINK = (
    rf"(?<= ){any_of('link', 'short-link', 'opening', 'dash', 'article', 'definite', 'loose-end')}"
    rf"|(?<={LETTER}){any_of('short-link')}|(?=[{HAN}]){any_of('link', 'loose-end')}"
    rf"|{any_of('arrow')}|[:=~(,;.\n]|(?<=\w)-\Z"
)
_LINKS = pattern(rf"(?: *(?:{_LINK})){{1,5}} *\Z| +\Z")
_VERB = pattern(rf"{any_of('said-to-take')}\Z")
_SHORTEST_NAME = 2
_LONGEST_ENDING = 40
_SAYS_NOTHING = kinds(
    "linking hedge hedge-after human plain a-or-one every-one greeting list definite opens-on"
)
_TELLING = kinds("checking handling tool word")
_WORD = pattern(rf"(?:{LETTER}|\d)+|[{HAN}]+")
_ENDING = pattern(rf"(?<=\w{{3}}){any_of('word-ending')}\Z")
# Every attempt at a flow asks about the same few names.
_MOST_REMEMBERED = 128
_MOST_CLAUSES_REMEMBERED = 8
_BY_NUMBER = pattern(r"(?:^| )#(\d\d?)(?= |\Z)")


def in_quotes(name: str) -> str:
    """The name in double quotes, with any quote mark inside it doubled."""
    return '"' + "".join(mark * 2 if mark in QUOTE_MARKS else mark for mark in name) + '"'


def name_of(clause: Clause, amount_start: int, taken: Collection[Token]) -> str:
    """A step's name: the member's words before the amount, or after it if those say nothing.

    A name in quotes comes first. The tokens in `taken` are left out.
    """
    if quoted := clause.first("quoted"):
        return str(quoted.part.value)
    before = [token for token in clause.tokens if token.start < amount_start]
    after = [token for token in clause.tokens if token.start > amount_start]
    name = _text(before, taken)
    is_empty = not name or not _names_something(before, taken)
    if is_empty and (_names_something(after, taken) or not name):
        has_words = any(t.is_word and t not in taken and not t.is_("hedge-after") for t in after)
        is_article = bool(after) and fold(name) in spellings("article")
        return _unbracketed(_text(after, taken)) if has_words or is_article else name
    return name


def without_its_verb(name: str) -> str:
    """A name from Chinese prose, less the "takes" that no space parts from it."""
    text = fold(name)
    verb = _VERB.search(text, _SHORTEST_NAME)
    if not verb or text.endswith(tuple(spellings("ends-like-a-verb"))):
        return name
    is_after_a_word = len(longest_word_before(text, verb.start())) >= _SHORTEST_NAME
    is_a_verb = is_after_a_word or verb[0] not in spellings("ends-many-nouns")
    return name[: verb.start()].rstrip() if is_a_verb else name


def _unbracketed(name: str) -> str:
    """The name without a bracket that closes it, nor that bracket's partner if it opens it."""
    name = name.rstrip(") ")
    return name.lstrip("( ") if ")" not in name else name


def length_in_words(tokens: Sequence[Token]) -> float:
    """How many words the tokens make. Two Chinese characters count as one."""
    pieces = [piece for token in tokens for piece in PIECE.findall(token.text)]
    return sum(0.5 if is_han(piece) else piece.isalpha() for piece in pieces)


def _names_something(tokens: Sequence[Token], taken: Collection[Token]) -> bool:
    return any(t.is_word and t not in taken and not t.is_(*_SAYS_NOTHING) for t in tokens)


def _text(tokens: Sequence[Token], taken: Collection[Token]) -> str:
    runs = [list(run) for is_taken, run in groupby(tokens, taken.__contains__) if not is_taken]
    typed = " ".join(run[-1].part.source.typed[run[0].start : run[-1].end] for run in runs)
    return _trimmed(typed)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _trimmed(typed: str) -> str:
    """The words without those that only lead into the step, or on to its amount."""
    text = fold(typed)
    opener = _OPENER.match(f"{text} ")
    start = opener.end() if opener else 0
    links = _LINKS.search(text, max(start + 1, len(text) - _LONGEST_ENDING))
    name = " ".join(typed[start : links.start() if links else None].split())
    if name.count("(") > name.count(")"):
        name = " ".join(" ".join(name.rsplit("(", 1)).split())
    return "" if fold(name) in spellings("opening", "hedge", "colon") else name


@lru_cache(maxsize=_MOST_CLAUSES_REMEMBERED)
def meant_by(clause: Clause, names: tuple[str, ...]) -> Sequence[int]:
    """The indices of the names that have most in common with the clause's words."""
    if exact := named_in(clause, names):
        return exact
    said = stems(spelt([token for token in clause.tokens if _may_name(token)]))
    whole = " ".join(token.text for token in clause.tokens if token.is_word)
    # One shared character is a clue only in a word that could name a step.
    loose = stems(" ".join(t.text for t in clause.all("word", "checking", "handling", "writing")))
    said = loose | {stem for stem in said | stems(whole.replace(" ", "")) if len(stem) > 1}
    scores = [_likeness(said, name) for name in names]
    best = max(scores, default=(0, 0))
    found = [index for index, score in enumerate(scores) if score == best and score[0]]
    if best[0] < 1:  # Single characters are too weak to choose by.
        found = [index for index, score in enumerate(scores) if score[0]]
    return found or _by_another_word(said, names)


def may_mean(text: str, names: Sequence[str]) -> bool:
    """Whether the text has anything in common with one of the names."""
    said = stems(text)
    return any(said & stems(fold(name)) for name in names) or bool(_by_another_word(said, names))


def _by_another_word(said: Set[str], names: Sequence[str]) -> list[int]:
    """The indices of the names that a synonym means: to most people "the tests" are "CI"."""
    same = _steps_by_stem()
    meant = {same[stem] for stem in said & same.keys()}
    return [
        n for n, name in enumerate(names) if any(same.get(s) in meant for s in stems(fold(name)))
    ]


@lru_cache(maxsize=_MOST_CLAUSES_REMEMBERED)
def all_meant_by(clause: Clause, names: tuple[str, ...]) -> Sequence[int]:
    """The indices of all the names that the clause shares a telling word with."""
    if exact := named_in(clause, names):
        return exact
    words = [token for token in clause.tokens if _may_name(token)]
    said = stems(spelt(words)) | stems("".join(t.text for t in words))
    shared = [{stem for stem in stems(fold(name)) & said if len(stem) > 1} for name in names]
    return [index for index, common in enumerate(shared) if common - _weak_stems()]


def repeats_a_name(clause: Clause, steps: Sequence[Clause]) -> bool:
    """Whether the clause shares a telling word with one of these, which each have an amount."""
    return bool(all_meant_by(clause, called(steps)))


def called(steps: Sequence[Clause]) -> tuple[str, ...]:
    """What each of these clauses calls its first amount."""
    return tuple(name_of(step, step.amounts[0].start, step.amounts) for step in steps)


def mentions_one_of(clause: Clause, steps: Sequence[Clause]) -> bool:
    """Whether the clause has all the telling words of one of these steps that have a time."""
    words = [token.text for token in clause.tokens if token.is_word]
    said = stems(" ".join(words)) | stems("".join(words))
    telling = (step.all(*_TELLING) for step in steps if step.amounts[0].is_("time"))
    return any(own and stems(" ".join(word.text for word in own)) <= said for own in telling)


def named_in(clause: Clause, names: Sequence[str]) -> list[int]:
    """The indices of the steps that the clause names exactly: in quotes, or as #3."""
    quoted = {token.part.value for token in clause.all("quoted")}
    start, end = clause.span
    text = clause.tokens[-1].part.source.typed[start:end]
    numbered = {int(number) - 1 for number in _BY_NUMBER.findall(text)} if not quoted else ()
    return [n for n, name in enumerate(names) if name in quoted or n in numbered]


def _may_name(token: Token) -> bool:
    return token.is_word and not token.is_("what-if", "supposing-word", "article", "definite")


def _likeness(said: Set[str], name: str) -> tuple[float, float]:
    own = stems(fold(name))
    common = own & said
    # A plain sum would follow the set's order, which differs from run to run, and so break ties.
    weight = fsum(0.1 if stem in _weak_stems() or len(stem) == 1 else 1 for stem in common)
    return (weight if weight >= 1 or common - _weak_stems() else 0), len(common) / (len(own) or 1)


@lru_cache(maxsize=_MOST_REMEMBERED)
def stems(text: str) -> frozenset[str]:
    """Latin words without their endings, and Chinese as characters and pairs of them."""
    found: set[str] = set()
    for word in _WORD.findall(text):
        if word.isascii():
            found.add(_ENDING.sub("", word))
        else:
            found |= {*word, *(word[n : n + 2] for n in range(len(word) - 1))}
    return frozenset(found)


@cache
def _steps_by_stem() -> dict[str, object]:
    return {_ENDING.sub("", word): step for word, step in spellings("same-step").items()}


@cache
def _weak_stems() -> frozenset[str]:
    words = spellings("linking", "list", "article", "owner", "human", "to", "weak-word")
    return frozenset(_ENDING.sub("", word) for word in words)
