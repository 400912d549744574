"""From text to every candidate in it: first words and numbers, then what the rules make of them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import lexicon, numbers
from stillscarce_core.reader.candidates import Candidate, Slot, Source, Unread, fault
from stillscarce_core.reader.grammar import Grammar, Kinds
from stillscarce_core.reader.pasted import allow_other_words
from stillscarce_core.reader.phrases import IDLE, phrase_at
from stillscarce_core.refusal import Code

# The middle of a long run of one character means nothing, unless it is a numeral or a bracket.
_RUN = pattern(rf"(?<=([^\d{numbers.NUMERALS}()\[\]{{}}【】]))\1{{8,}}(?=\1\1)")
_EFFORT_OF_A_NUMBER = 3
_AS_COSTLY_AS_A_NUMBER = frozenset({"number", "item", "items"})
_MOST_NUMBERS_IN_A_ROW = 30


class Scan(NamedTuple):
    """The candidates that start at each position, by kind. Positions are in order."""

    source: Source
    at: dict[int, Kinds]
    start: int
    end: int
    effort: int

    def cheapest_cover(self, costs: Mapping[str, int]) -> list[Candidate]:
        """The cheapest run of candidates that covers the text, of the kinds that `costs` lists.

        It is for text whose parts get their slots afterwards, and which is taken to have its lead.
        """
        least = {self.end: 0}
        first: dict[int, Candidate] = {}
        for position, here in reversed(self.at.items()):
            lowest = None
            for kind in here:
                for candidate in here[kind] if kind in costs else ():
                    if candidate.next in least:
                        cost = least[candidate.next] + 1 + costs[kind]
                        for mark in candidate.marks:
                            cost += 0 if mark.unless and Slot.LEAD in mark.unless else mark.cost
                        is_whole = cost == lowest and _splits(first, position, candidate)
                        if lowest is None or cost < lowest or is_whole:
                            lowest = least[position] = cost
                            first[position] = candidate
        if self.start not in least:
            stuck = max(position for position in self.at if position not in least)
            raise Unread(fault(Code.BAD_NUMBER).over(stuck, self.end))
        cover, position = [], self.start
        while position < self.end:
            cover.append(first[position])
            position = first[position].next
        return cover

    def alike(self, part: Candidate) -> list[Candidate]:
        """Every candidate with the same span as this one."""
        return [c for found in self.at[part.start].values() for c in found if c.end == part.end]


def _splits(cover: Mapping[int, Candidate], position: int, known: Candidate) -> bool:
    """Whether the cover gives the tail of a known word to a run of unknown ones."""
    following = cover.get(cover[position].next)
    if following is None or following.kind != "word" or known.kind == "word":
        return False
    return following.start < known.end < following.end


class Scanner:
    """Finds the `wanted` kinds, with only the words and rules that lead to them."""

    def __init__(self, wanted: Iterable[str], ignored: Iterable[str] = ()) -> None:
        self._ignored = frozenset(ignored)
        self._wanted = frozenset(wanted)
        self._wants_phrases = self._wanted.issuperset(IDLE)

    def scan(
        self,
        source: Source,
        start: int,
        allowance: int,
        names: Mapping[int, Candidate] | None = None,
    ) -> Scan:
        """Find the candidates in the text from `start` on. `names` have no other reading.

        Raises `Unread` if the effort passes the `allowance`, which keeps a hostile line cheap.
        """
        text = source.text
        start = len(text) - len(text[start:].lstrip(" "))
        at: dict[int, Kinds] = {}
        preceding: dict[int, set[str]] = defaultdict(set, {start: set()})
        effort = in_a_row = 0
        has_a_phrase = False
        for position in range(start, len(text)):
            if position not in preceding:
                continue
            here = at[position] = {}
            phrase = _phrase(source, position) if self._wants_phrases else []
            has_a_phrase |= bool(phrase)
            phrase += [names[position]] if names and position in names else []
            for token in phrase or self._tokens(source, position):
                here.setdefault(token.kind, []).append(token)
                preceding[token.next].add(token.kind)
            is_a_word = "word" in here and _AS_COSTLY_AS_A_NUMBER.isdisjoint(here)
            effort += 1 if is_a_word else max(_EFFORT_OF_A_NUMBER, len(here.get("number", ())))
            is_a_unit = "unit" in here or "letter" in here
            in_a_row = in_a_row + 1 if "number" in here else in_a_row * is_a_unit
            if effort > allowance or in_a_row > _MOST_NUMBERS_IN_A_ROW:
                raise Unread(fault(Code.TOO_LONG, "parts").over(start, len(text)))
        self._grammar.complete(at, preceding)
        if "unknown" in self._wanted:
            allow_other_words(at, text, has_a_phrase=has_a_phrase)
        return Scan(source, at, start, len(text), effort)

    def _tokens(self, source: Source, start: int) -> list[Candidate]:
        """The numbers and words that begin at `start`.

        Where there is no number there is always a `word`, so that any text has some reading.
        """
        text = source.text
        piece = lexicon.piece_at(text, start)
        if text.startswith(piece * 2, start + len(piece)) and (run := _RUN.match(text, start)):
            return [Candidate("word", piece, source, start, run.end())]
        tokens = numbers.read_numbers(source, start) if piece in numbers.OPENINGS else []
        is_word = not tokens or piece in numbers.ALSO_WORDS
        for meanings, end in lexicon.words_at(text, start, piece, self._grammar.needed):
            for kind, value in meanings:
                tokens.append(Candidate(kind, value, source, start, end))
        if _is_currency(piece):
            tokens.append(Candidate("currency", piece, source, start, start + 1))
        if is_word:
            end = start + len(piece) if tokens else self._past_unknown(source, start + len(piece))
            tokens.append(Candidate("word", piece, source, start, end))
        return tokens

    def _past_unknown(self, source: Source, end: int) -> int:
        """Where a run of words that can start nothing ends.

        The run is one token, whose value is the first of them.
        """
        for piece in lexicon.PIECE.finditer(source.text, end):
            if piece[0] in self._openings or _is_currency(piece[0]):
                break
            if self._wants_phrases and piece[0].isalpha() and phrase_at(source, piece.start()):
                break
            end = piece.end()
        return end

    @cached_property
    def _grammar(self) -> Grammar:
        return Grammar(self._wanted, self._ignored)

    @cached_property
    def _openings(self) -> frozenset[str]:
        words = lexicon.spellings(*self._wanted, *self._grammar.openings)
        return numbers.OPENINGS | {lexicon.piece_at(word, 0) for word in words}


def _phrase(source: Source, start: int) -> list[Candidate]:
    """The phrase at `start`. It has no other reading, unless it is only a number, such as 4090."""
    if not (phrase := phrase_at(source, start)):
        return []
    as_numbers = numbers.read_numbers(source, start) if phrase.text[0].isdigit() else []
    return [phrase, *(n for n in as_numbers if n.end == phrase.end and n.kind != "clock")]


def _is_currency(piece: str) -> bool:
    return len(piece) == 1 and piece != "¢" and unicodedata.category(piece) == "Sc"
