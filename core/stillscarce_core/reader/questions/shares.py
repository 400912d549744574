"""A follow-up's percentage or fraction, as a multiple of the last answer's value: "25% shorter"."""

from fractions import Fraction

from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.differences import difference_of
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.refusal import Code
from stillscarce_core.what_if import Times


def place(p: Placing) -> None:
    """Put a multiplier in the place of each share, or refuse it."""
    for part in p.waiting("percentage", "bare"):
        is_spelled = part.value < 1 and "." not in part.text and "," not in part.text
        if part.kind == "bare" and not (is_spelled and p.follows):
            continue
        times = _multiple(p, part, part.value / (100 if part.kind == "percentage" else 1))
        if "of" in part.followed_by and p.sentence.after(part) in p.left:
            raise cannot_read(Code.VAGUE, spanning(None, part, p.sentence.after(part)), "sum")
        if not (p.follows and times and times > 0):
            raise cannot_read(Code.UNKNOWN_WORD, part, "sentence")
        p.use(part, dropping=[Code.NEGATIVE])
        p.rethink(spanning(Times(times), part, kind="multiplier"), part)


def _multiple(p: Placing, part: Candidate, share: Fraction) -> Fraction | None:
    s = p.sentence
    if part.followed_by & {"of", "as"} or word_before(part).endswith(
        tuple(spellings("to", "only"))
    ):
        return share
    for cue in s.words_beside(part):
        if sign := s.direction_of(cue, is_a_speed=not s.has("checking")):
            p.use(cue)
            return 1 + sign * share
    if s.unknown or s.has_idle_words or (s.beside(part, "checking") and s.has("speed-label")):
        return None  # It may be of something else: "review speed +50%".
    difference = difference_of(part)
    return difference and 1 + difference.sign * share
