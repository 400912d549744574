"""Whether the words after a calculator's command only state its values: "it writes 45 tok/s"."""

from collections.abc import Callable

from stillscarce_core.reader import lexicon
from stillscarce_core.reader.candidates import Assumed, Candidate, Slot
from stillscarce_core.reader.comparatives import FASTER, SLOWER
from stillscarce_core.reader.phrases import may_open_a_phrase
from stillscarce_core.reader.questions.sentence import (
    COUNTS,
    EACH,
    NAMES,
    QUANTITIES,
    SIZES,
    Sentence,
    typos,
)
from stillscarce_core.reader.typos import likely_word

_STATING = (
    *QUANTITIES,
    *NAMES,
    *("checking", "writing", "writer", "needs", "having", "today", "finished", "aspect"),
    *("for-all", "a-or-one", "owner", "definite", "at", "in", "for", "speed-label", "hedge"),
    *("hedge-after", "filler", "comma", "dot", "break", "opens-on", "plain", "printed"),
)
_PROSE = (
    *COUNTS,
    *EACH,
    *("checking", "writing", "writer", "needs", "having", "document", "for-all", "work"),
)
_CHANGING = (
    *FASTER,
    *SLOWER,
    *("greater", "lesser", "per", "every", "measure", "multiplier", "experiments"),
)
# The commands have a use for these words, though sentences have none.
_OF_COMMANDS = (
    *("table", "no-check", "bound", "more", "vague", "minus", "or", "endless", "time-of-day"),
    *("part-of-day", "baseline-label", "streams-label", "price-label", "budget-label", "letter"),
    *("by", "half", "ordinal", "ceiling"),
)
_DESCRIBED = (*SIZES, *COUNTS, *EACH, "checking", "document")
# More words than this, or twice as many Chinese characters, are no name for a thing.
_LONGEST_NAME = 3


def is_a_statement(s: Sentence, lead: Slot | None) -> bool:
    """Whether it is prose that gives this command's values, and nothing else that could matter.

    An unknown word may only name what is written, describe the check, or lead in to the speed.
    """
    is_prose = bool(s.unknown) or any(part.value.measure for part in s.all("size"))
    is_prose |= any(part not in s.idle for part in s.all(*_PROSE))
    is_about_a_check = s.has("checking") or not s.has("writing", "writer")
    if not is_prose or not (lead is Slot.SPEED or (lead is Slot.CHECK and is_about_a_check)):
        return False
    if s.cover[0].has(Assumed.NUMBER) and " " in s.cover[0].text:
        return False  # It may have taken the command's own value: "800 300 lines".
    if not s.has(*QUANTITIES - {"bare"}) or len(s.all("time")) > 1 or any(typos(s)):
        return False
    if lead is Slot.CHECK and s.unknown and not s.has("time", "speed"):
        return False  # The words may be all that it says of the check: "after lunch".
    return all(
        _only_describes(s, p, lead) if p in s.unknown else _only_states(s, p, lead) for p in s.cover
    )


def _only_states(s: Sentence, part: Candidate, lead: Slot | None) -> bool:
    if s.is_(part, *EACH):
        return s.said_of(part, "time", *(SIZES if s.has_several else ())) is not None
    if s.is_(part, "checking") and not s.has("time"):
        return False
    if part.kind == "time" and lead is Slot.SPEED and not s.has("checking", "writing", "writer"):
        return False
    if s.is_(part, "at", "to") and not s.word_after(part):
        return False  # Its value is missing.
    if part.text in lexicon.spellings("vague", "endless"):
        return False
    is_a_hyphen = part.text == "-" and part.before.isalpha() and part.after.isalpha()
    return (
        part.text == ":" or is_a_hyphen or (s.is_(part, *_STATING) and not s.is_(part, *_CHANGING))
    )


def _only_describes(s: Sentence, word: Candidate, lead: Slot | None) -> bool:
    pieces = list(lexicon.PIECE.finditer(s.source.text, word.start, word.end))
    if len(pieces) > _LONGEST_NAME * (2 - word.text.isascii()):
        return False
    for piece in pieces:
        meanings = lexicon.kinds_at(s.source.text, piece.start())
        is_a_cue = (piece[0].isascii() or len(pieces) == 1) and meanings.intersection(_OF_COMMANDS)
        is_allowed = not is_a_cue if piece[0].isalpha() else piece[0] in "':"
        if not is_allowed or _is_a_slip(piece[0]):
            return False
    before = s.word_before(word)
    if before and before.kind == "size" and not before.value.measure and word.text.isascii():
        return False  # It may be a speed's period, in another language.
    earlier, later = _known(s, word, s.before), _known(s, word, s.after)
    leads_in = s.is_(later, "at", "writing", "writer", "speed-label", "in", "for")
    leads_in |= bool(later and later.kind == "speed" and later.value.is_of_tokens)
    names_the_check = lead is Slot.CHECK and not earlier and s.is_(later, "time")
    leads_in |= names_the_check and not may_open_a_phrase(s.source.text, word.start)
    return leads_in or s.is_(earlier, "bare", *_DESCRIBED) or s.is_(later, *_DESCRIBED)


def _is_a_slip(word: str) -> bool:
    """Whether it nearly spells a workload, without being only a longer form of its name."""
    names = lexicon.spellings("workload", "item", "items")
    meant = likely_word(word, names) if word.isascii() else ""
    return bool(meant) and not word.startswith(meant)


def _known(
    s: Sentence, word: Candidate, way: Callable[[Candidate], Candidate | None]
) -> Candidate | None:
    """The nearest part, one way from the word, that is not unknown too."""
    near = way(word)
    return _known(s, near, way) if near and near in s.unknown else near
