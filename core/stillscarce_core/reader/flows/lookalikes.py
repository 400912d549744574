"""What only looks like a quantity in a flow, because a step's name can hold anything."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import filterfalse

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, costs
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.phrases import phrase_at
from stillscarce_core.reader.rules.amounts import is_from_to
from stillscarce_core.reader.scan import Scan
from stillscarce_core.reader.text import HAN, is_han
from stillscarce_core.refusal import Code

_BARE_DIGITS = costs(6 * GUESS)
# These may end in a number that belongs to what follows, as in "look at 20 plots".
_OPEN_ENDED = ("labelled-speed", "set-speed", "new-speed", "labelled-price", "loops", "retried")
_NO_NOUN = {"turn", "list", "while", "together", "against", "once", "at", "in", "what-if", "to"}
_NO_NOUN |= {"hedge-after", "in-all", "input", "output", "price-label", "every-one", "for", "per"}
_NO_NOUN |= {"question-mark", "supposing-word", "instead-of", "due-by", "this-set-up", "one-by-one"}
_NO_NOUN |= {"by-model", "no-later", "cached", "size-label", "asks", "speed-label", "up-to"}
# Two times joined by "and". The second may be the next step's, as in "tests 1h and 30m review".
_JOINED_TIMES = pattern(rf"(?: {any_of('and', 'plus')}|\.) \d")
_LABELS = ("#", *(f"{word} " for word in spellings("numbered")))
_CODE_AND_NUMBER = pattern(rf"{any_of('currency-code')} ?[^ /]+")
_MINUTES = pattern(r"[\d.]+ ?m\b")
_UNITS = ("rate", "token", "token-letter", "per", "unit", "letter", "measure")
_AFTER_TOKENS = pattern(rf"(?<!{LETTER}){any_of('token')} ?\Z")
_IN_ONE_SECOND = pattern(rf"{any_of('one-second')}(?! )")
_IS_ABLE = pattern(any_of("could"))
_FIGURE = pattern(
    rf"\d|[{NUMERALS}]{any_of('counter')}?{any_of('half')}?{any_of('unit', 'measure')}"
)
_HAS_A_SPEED = ("model", "model-name", "token", "speed-label", "supposing-word")
_SUPPOSING = pattern(rf"(?<!{LETTER}){any_of('what-if')}")
_BARE_THEN_EVERY = pattern(rf"[\d.]+b? ?{any_of('every')}\D+")
_TO_A_TIME = pattern(rf"-[\d.]+ ?{any_of('unit', 'letter')}")
_AND_A_NUMBER = pattern(rf" {any_of('and')} \d")
_OF_A_FIGURE = pattern(rf" {any_of('of')} \d")
_IS_A_MULTIPLE = pattern(rf"{any_of('so-often', 'multiplied')}\Z")
_OF_NO_SPEED = pattern(rf"{any_of('loop-noun', 'token')} [a-z]+ \Z")
_DIGIT_GROUP = pattern(r" \d{3}(?!\d)")
# Two Chinese times with one space between them, and none inside either.
_SPACED_TIMES = pattern(rf"[^ ]*[{HAN}] [^ ]*[{HAN}]")
_SQUEEZING = pattern(any_of("squeezing"))
_OUTPUT = pattern(any_of("output"))
_SPEEDS = frozenset({"speed", "labelled-speed", "set-speed"})
_WIDEST_RANGE = 10


class _Hold(IntEnum):
    """A name's hold on digits. A loose one only keeps them from joining the next number."""

    NONE = 0
    LOOSE = 1
    FIRM = 2


def weed(scanned: Scan, kinds: frozenset[str], numbers: Collection[str]) -> None:
    """Drop false candidates of these kinds from the scan, and make bare digits the last resort."""
    for position, here in scanned.at.items():
        if kinds.isdisjoint(here):
            continue
        hold = _hold_of_a_name(scanned.source.text, position)
        for kind in kinds.intersection(here):
            if hold:
                here[kind] = [p for p in here[kind] if not _takes_digits(p, hold, kind in numbers)]
            if kind not in numbers:
                here[kind] = [*filterfalse(_is_false, here[kind])]
            for number in here[kind] if kind in numbers else ():
                if number.text[0].isdigit() or len(number.text) > 1:
                    number.marks += (_BARE_DIGITS,)
        for kind in _SPEEDS.intersection(here):
            here[kind] = [part for part in here[kind] if not _is_a_leap(part, here[kind])]
        # "3x" alone may be a count, which its clause decides.
        if "factor" in here:
            plain = {part.end for kind in ("multiple", "times-over") for part in here.get(kind, ())}
            here["factor"] = [part for part in here["factor"] if part.end not in plain]


def _is_a_leap(part: Candidate, alike: Sequence[Candidate]) -> bool:
    """Whether it is the likes of "at 75 to 1M": today's speed and a what-if, not a range."""
    if not is_from_to(part) or _SUPPOSING.search(part.source.text, 0, part.start):
        return False
    ends = [getattr(end.value, "per_second", end.value) for end in alike if end.end == part.end]
    speeds = [end for end in ends if isinstance(end, Fraction)]
    return bool(speeds) and (max(speeds) >= _WIDEST_RANGE * min(speeds) or speeds[0] > speeds[-1])


def is_before_a_noun(part: Candidate) -> bool:
    return part.next_character.isalpha() and _NO_NOUN.isdisjoint(part.followed_by)


def _is_false(part: Candidate) -> bool:
    if "*" in part.text and _is_markdown(part):
        return True
    if part.kind in _OPEN_ENDED and _ends_in_a_share(part):
        return True
    match part.kind:
        case "once":
            return not part.source.text[: part.start].strip() and part.text in spellings("one-time")
        case "these" | "label" if "multiplied" in part.followed_by:
            return part.kind == "label" or " " in part.text  # "Repeat these 3 times"
        case "carry-on":
            return part.text.split()[0] in spellings("and")  # "And if" is a joint and a what-if.
        case "like-a-number":  # "3D render 2m", but not "3d review"
            is_a_time = part.text[0].isdigit() and not _FIGURE.search(part.source.text, part.end)
            return is_a_time or "by" in part.followed_by or not is_before_a_noun(part)
        case "product" if part.text.split()[0] in spellings("article"):
            return True  # "2 min a page x2"
        case "time" if part.typed[-1] == "M" and part.has(Code.RANGE):
            return part.source.typed != part.source.typed.upper()  # "At 75 to 1M"
        case "time" if part.before == "$":
            return True  # "A $2M round"
        case "time" if part.before in spellings("ordinal"):
            return True  # "On the third day"
        case "time" if part.next_character.isdigit():
            return not spellings("and").keys().isdisjoint(part.text.split())
        case "time" if part.after.isalnum() and _SPACED_TIMES.fullmatch(part.text):
            return True  # The second is the start of another phrase.
        case "size" | "described-size" if _starts_after_a_label(part):
            return True
        case "time" if is_before_a_noun(part):
            return part.text in spellings("not-a-time") or bool(_JOINED_TIMES.search(part.text))
        case "new-speed" if part.text.startswith(tuple(spellings("arrow"))):
            return bool(part.next_character)
        case "size" if is_from_to(part) and part.followed_by & {"per", "article"}:
            return True  # "From 60 to 900 tok/s" is no range of sizes.
        case "new-speed" if part.typed[-1] == "m" and part.source.text[: part.start].strip():
            return True  # "Down to 3m" is minutes.
        case "set-speed" if part.typed[-1] == "m" and part.has(Code.RANGE):
            return True  # So is "from 25m to 10m".
        case "labelled-price" if part.has(Assumed.OUTPUT_PRICE):
            return part.value.of_input is None  # A flow has a use for both prices.
        case "implied-speed":
            return not _is_a_rate(part)
        case "speed" if part.after.isdigit() and _BARE_THEN_EVERY.fullmatch(part.text):
            return True  # The period is the next number's, and this one may be a model's size.
        case "speed" if not part.value.is_of_tokens:
            return bool(_MINUTES.match(part.typed))  # "20m a day" is not twenty million.
        case "batch" if _AND_A_NUMBER.match(part.source.text, part.end):
            return part.text[-1].isdigit()  # "Two drafts of 3 and 5 thousand tokens"
        case "product" | "bare-product" | "batch" | "times-over" | "label":
            goes_on = part.followed_by.intersection(_UNITS) or _TO_A_TIME.match(
                part.source.text, part.end
            )
            return part.text[-1].isdigit() and bool(goes_on)
        case "set-speed" if _is_the_last_numbers_unit(part):
            return True
        case "loops" if _MINUTES.match(part.typed) and (
            part.after == "-" or is_before_a_noun(part)
        ):
            return True  # "15m loop unrolling"
        case "retried" if _OF_A_FIGURE.match(part.source.text, part.end):
            return True  # "2 retries of 4k tokens" are two runs of that.
        case "loops" if part.followed_by & {"longer", "as", "the"} and _IS_A_MULTIPLE.search(
            part.text
        ):
            return True  # "Twice as long"
        case "new-speed" if "of" in part.followed_by and isinstance(part.value, Fraction):
            return part.value < 1  # "To a quarter of its speed"
        case "set-speed" if is_from_to(part) and _OF_NO_SPEED.search(
            part.source.text, 0, part.start
        ):
            return True  # "The loops go from 9 to 6"
        case "size" if _is_minutes_of_something(part):
            return True
        case "labelled-speed" if part.typed[-1] == "m" and "every-one" in part.followed_by:
            return True  # "Three builds at 8m apiece"
        case "labelled-speed" if part.before == "<":
            return True  # A mention, <@123>.
        case "labelled-speed" if _is_surely_a_speed(part):
            return False
        case "labelled-speed" | "set-speed" | "loops" if "=" in part.text:
            return part.next_character.isdigit()
        case "multiple" | "multiplier" | "factor" if (
            phrase := phrase_at(part.source, part.start)
        ) and phrase.end > part.end:
            return True  # "8x H100"
        case "directed-size" if part.text.endswith(tuple(spellings("in"))):
            # Unlike "50k in 2k out", "50k in 2 minutes" says nothing of input.
            has_output = _OUTPUT.search(part.source.text, part.end)
            return is_before_a_noun(part) or (part.next_character.isdigit() and not has_output)
        case "price" if part.text[-1].isdigit() and part.source.typed.startswith("M", part.end):
            return not part.has(Code.BAD_NUMBER)
        case "price":
            return bool(_CODE_AND_NUMBER.fullmatch(part.text))  # "CAD 20" is as likely a step.
    is_open = part.kind in _OPEN_ENDED and part.text.rstrip("kmwb")[-1:].isdigit()
    if is_open and part.after == " " and _is_a_setting(part):
        return False
    return is_open and (is_before_a_noun(part) or part.next_character.isdigit())


def _ends_in_a_share(part: Candidate) -> bool:
    """Whether its number is a share of something, as in "at half price" and "if 50% more"."""
    is_half = part.text.endswith(tuple(spellings("halved"))) and part.next_character.isalpha()
    is_a_cut = isinstance(part.value, Fraction) and part.value < 1 and part.text[-1] in NUMERALS
    is_a_cut = is_a_cut and bool(_SQUEEZING.search(part.source.text, 0, part.end))
    return part.next_character == "%" or is_half or is_a_cut


def is_keyed(text: str) -> bool:
    """Whether a setting is typed as a key or a flag: retries=2, --retries 2."""
    return ":" in text or "=" in text or text.startswith("--")


def _is_a_setting(part: Candidate) -> bool:
    """Whether its label owns its number, as a key's does, or one in a Chinese phrase."""
    is_owned = is_keyed(part.text) or is_han(part.text[0])
    is_counted = part.followed_by & {"classifier", "count-word", "token", "unit", "letter"}
    return is_owned and not is_counted and not _DIGIT_GROUP.match(part.source.text, part.end)


def _is_minutes_of_something(size: Candidate) -> bool:
    """Whether it is the likes of "3m token refresh test", where the unit opens a name."""
    number, _, unit = size.typed.partition(" ")
    if unit not in spellings("one-unit") or size.source.text[: size.start].strip():
        return False
    is_a_name = "a" <= size.next_character <= "z" and not size.followed_by
    return is_a_name and bool(_MINUTES.fullmatch(number))


def _is_the_last_numbers_unit(part: Candidate) -> bool:
    """Whether its label is the unit of the number before it: "125 t/s twenty-four quizzes"."""
    is_a_unit = part.text.startswith(tuple(spellings("speed-unit"))) and not is_keyed(part.text)
    return is_a_unit and part.source.text[: part.start].rstrip()[-1:].isdigit()


def _starts_after_a_label(part: Candidate) -> bool:
    """Whether a speed's label has its number, and a space parts that from a Chinese unit."""
    unit = part.text.partition(" ")[2]
    before = part.source.text[: part.start].rstrip(":= ")
    return (
        is_han(unit[:1])
        and part.after.isalpha()
        and before.endswith(tuple(spellings("speed-label")))
    )


def _is_surely_a_speed(part: Candidate) -> bool:
    """Whether it is the likes of "tokens at 80", whose number no noun after it can take."""
    is_plain = all(mark.code is Code.RANGE for mark in part.marks) and part.text[-1].isdigit()
    is_plain &= not part.next_character.isdigit()
    return is_plain and bool(_AFTER_TOKENS.search(part.source.text, 0, part.start))


def _is_a_rate(part: Candidate) -> bool:
    """Whether "one second, fifty" is a speed. After a step's name it is that step's time."""
    if _IS_ABLE.search(part.text):
        return True
    if not _IN_ONE_SECOND.match(part.text) or (is_before_a_noun(part) and part.after != " "):
        return False
    before = part.source.text[: part.start]
    before = before if _FIGURE.search(before) else before.rstrip(" ")
    return not before[-1:].isalnum() or before.endswith(tuple(spellings(*_HAS_A_SPEED)))


def _is_markdown(part: Candidate) -> bool:
    if part.typed[0] == "*":
        is_closing = part.before.isalpha() and "*" in part.source.text[: part.start]
        return is_closing or "*" in (part.before, part.after)
    return part.typed[-1] == "*" and not (
        part.next_character.isdigit() or part.next_character == "("
    )


def _hold_of_a_name(text: str, start: int) -> _Hold:
    """How firmly a step's name holds the digits at `start`.

    The 8s of k8s is no time, though the 6m of CI6m is; and "step 2 - 5m" is no range.
    """
    before = text[max(0, start - 2) : start].rjust(2)
    if text.endswith(_LABELS, 0, start):
        return _Hold.FIRM if before[1] == "#" else _Hold.LOOSE
    is_in_a_word = before[1].isalpha() or (before[1] in "-_/" and before[0].isalpha())
    if not (is_in_a_word and before.isascii()):
        return _Hold.NONE
    is_counted = before[0].isdigit() and before[1] in spellings("by")
    return _Hold.LOOSE if before[0].isalpha() or is_counted else _Hold.FIRM


def _takes_digits(part: Candidate, hold: _Hold, is_a_number: bool) -> bool:
    """Whether the part takes digits that a name holds. By themselves they may be a number."""
    joins_two = part.has(Code.RANGE) or (part.has(Assumed.NUMBER) and " " in part.text)
    if is_a_number:
        return joins_two
    return part.text[0].isdigit() and (joins_two or hold is _Hold.FIRM)
