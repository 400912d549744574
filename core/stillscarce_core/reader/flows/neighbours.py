"""For each kind of candidate, the test of whether the text beside it shows it to be false."""

from collections.abc import Callable
from fractions import Fraction

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Assumed, Candidate
from stillscarce_core.reader.lexicon import LETTER, any_of, meanings_of, spellings
from stillscarce_core.reader.numbers import NUMERALS
from stillscarce_core.reader.phrases import phrase_at
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import is_from_to
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS
from stillscarce_core.reader.text import HAN, is_han
from stillscarce_core.reader.trimmings import TIME
from stillscarce_core.refusal import Code

Test = Callable[[Candidate], object]
TESTS: dict[str, list[Test]] = {}

_NO_NOUN = {"turn", "list", "while", "together", "against", "once", "at", "in", "what-if", "to"}
_NO_NOUN |= {"hedge-after", "in-all", "input", "output", "price-label", "every-one", "for", "per"}
_NO_NOUN |= {"question-mark", "supposing-word", "instead-of", "due-by", "this-set-up", "one-by-one"}
_NO_NOUN |= {"by-model", "no-later", "cached", "size-label", "asks", "speed-label", "up-to"}
_NO_NOUN |= {"no-noun"}
_UNITS = frozenset({"rate", "token", "token-letter", "per", "unit", "letter", "measure"})
_OF_A_PACE = ("faster", "slower", "as-fast", "greater", "lesser", "longer", "raising", "lowering")
_OF_A_STEP = ("checking", "waiting", "before-a-check", "loop-verb", "loop-opener", "up-to")
_BEFORE_A_BOOK = ("writing", "making", "generating", "checking", "reads", "classifier", "plain")
_HAS_A_SPEED = ("model", "model-name", "token", "speed-label", "supposing-word")
_OF_A_SPEED = spellings(*_HAS_A_SPEED, "speed-unit", "rate", "rate-label")
# A name or a time, after which an arrow leads to minutes and not to millions.
_ENDS_A_STEP = pattern(rf"(?:{TIME}|(?<![\w/]){LETTER}+|[{HAN}]) ?\Z")
_MINUTES = pattern(r"[\d.]+ ?m\b")
_FIGURE = pattern(
    rf"\d|[{NUMERALS}]{any_of('counter')}?{any_of('half')}?{any_of('unit', 'measure')}"
)
# Two times joined by "and". The second may be the next step's, as in "tests 1h and 30m review".
_JOINED_TIMES = pattern(rf"(?: {any_of('and', 'plus')}|\.) \d")
# Two Chinese times with one space between them, and none inside either.
_SPACED_TIMES = pattern(rf"[^ ]*[{HAN}] [^ ]*[{HAN}]")
_TO_A_TIME = pattern(rf"-[\d.]+ ?{any_of('unit', 'letter')}")
_SIDE_BY_SIDE = pattern(
    f"(?:{any_of('token', 'measure', 'every-one')} )*(?!{any_of('while')}){any_of('together')}"
)
_AND_A_NUMBER = pattern(rf" {any_of('and')} \d")
_OF_A_FIGURE = pattern(rf" {any_of('of')} \d")
_IS_A_MULTIPLE = pattern(rf"{any_of('so-often', 'multiplied')}\Z")
_OF_NO_SPEED = pattern(rf"{any_of('loop-noun', 'token')} [a-z]+ \Z")
_AFTER_TOKENS = pattern(rf"(?<!{LETTER}){any_of('token')} ?\Z")
_IN_ONE_SECOND = pattern(rf"{any_of('one-second')}(?! )")
_BARE_THEN_EVERY = pattern(rf"[\d.]+b? ?{any_of('every')}\D+")
_CODE_AND_NUMBER = pattern(rf"{any_of('currency-code')} ?[^ /]+")
_ENDS_IN_MINUTES = pattern(r"\d ?m\Z")
_TIMES_SIGN = pattern(rf"{any_of('by')}(?:\d|(?<!\*))")
PLURAL = pattern(r" [a-z]+s\b")
_DIGIT_GROUP = pattern(r" \d{3}(?!\d)")
_JOINT = pattern(rf"(?<![a-z]){any_of('turn', 'arrow')}| [|+] |\. ")
_IN_VOLUMES = pattern(rf"{any_of('volume')}[{HAN}]{{0,4}}\Z")
_IS_ABLE = pattern(any_of("could"))
_SQUEEZING = pattern(any_of("squeezing"))
_OUTPUT = pattern(any_of("output"))


def _false(kinds: str) -> Callable[[Test], Test]:
    """A decorator that makes a candidate of these kinds false if the test holds."""

    def register(test: Test) -> Test:
        for kind in kinds.split():
            TESTS.setdefault(kind, []).append(test)
        return test

    return register


def is_before_a_noun(part: Candidate) -> bool:
    return part.next_character.isalpha() and _NO_NOUN.isdisjoint(part.followed_by)


def is_keyed(text: str) -> bool:
    """Whether a setting is typed as a key or a flag: retries=2, --retries 2."""
    return ":" in text or "=" in text or text.startswith("--")


def is_markdown(part: Candidate) -> bool:
    """Whether a star at either end of it is emphasis, and no "times"."""
    if part.typed[0] == "*":
        is_closing = part.before.isalpha() and "*" in _before(part)
        return is_closing or "*" in (part.before, part.after)
    goes_on = part.next_character.isdigit() or part.next_character == "("
    return part.typed[-1] == "*" and not goes_on


def _before(part: Candidate) -> str:
    return part.source.text[: part.start]


def _opens_with(part: Candidate, *kinds: str) -> bool:
    return part.text.startswith(tuple(spellings(*kinds)))


@_false("once")
def _opens_a_clause(part: Candidate) -> bool:
    return not _before(part).strip() and part.text in spellings("one-time")


@_false("per-measure")
def _is_an_amount(part: Candidate) -> bool:
    """The "a page" that is a step by itself, or that a step writes, and is no rate."""
    is_alone = part.text == part.source.text.rstrip()
    is_written = word_before(part) in spellings("writing", "generating")
    is_written &= not _FIGURE.search(part.source.text) and not is_before_a_noun(part)
    return (is_alone or is_written) and _opens_with(part, "article")


@_false("books")
def _ends_another_word(part: Candidate) -> bool:
    """The Chinese for "book" ends the words for a manual, a tender and many other texts."""
    is_its_own = meanings_of(word_before(part)).intersection(_BEFORE_A_BOOK)
    is_counted = _IN_VOLUMES.search(_before(part))
    return len(part.text) == 1 and is_han(part.before) and not (is_its_own or is_counted)


@_false("retried")
def _is_a_step_again(part: Candidate) -> object:
    """The "once more" of "review once more 5m", which adds that step and repeats none."""
    return part.text in spellings("one-more") and _FIGURE.search(part.source.text)


@_false("these label")
def _counts_the_times(part: Candidate) -> bool:
    """The likes of "repeat these 3 times"."""
    return "multiplied" in part.followed_by and (part.kind == "label" or " " in part.text)


@_false("carry-on")
def _is_a_joint_and_more(part: Candidate) -> bool:
    return part.text.split()[0] in spellings("and")  # "And if"


@_false("correcting")
def _denies_a_wait(part: Candidate) -> bool:
    """The "no wait" of "if there was no wait"."""
    is_an_object = word_before(part) in spellings("is", "past", "with", "having", "it-was")
    return is_an_object and part.text.split()[0] in spellings("negation")


@_false("plain")
def _is_a_wait(part: Candidate) -> object:
    return part.start and part.text in spellings("hold-on")  # "Wait a minute", after a step


@_false("like-a-number")
def _is_an_amount_after_all(part: Candidate) -> bool:
    """The 3d of "3d review", but not of "3D render 2m"."""
    rest = _JOINT.split(part.source.text[part.end :])[0]
    is_linked = word_before(part) in spellings("takes", "waiting", "colon", "for")
    is_linked |= bool(_before(part).strip()) and not part.followed_by.isdisjoint(_OF_A_STEP)
    is_a_time = part.text[0].isdigit() and not _FIGURE.search(rest)
    is_a_time |= is_linked and part.typed[-1] in spellings("unit")
    return is_a_time or "by" in part.followed_by or not is_before_a_noun(part)


@_false("time")
def _is_no_time(part: Candidate) -> bool:
    if part.typed[-1] == "M" and part.has(Code.RANGE):
        return part.source.typed != part.source.typed.upper()  # "At 75 to 1M"
    if part.typed[-1] == "M" and PLURAL.match(part.source.typed, part.end):
        return bool(_FIGURE.search(part.source.text, part.end))  # "Load 2M rows 7m"
    if part.before == "$" or part.before in spellings("ordinal"):
        return True  # "A $2M deal", "on the third day"
    if part.next_character.isdigit():
        return not spellings("and").keys().isdisjoint(part.text.split())
    if part.after.isalnum() and _SPACED_TIMES.fullmatch(part.text):
        return True  # The second is the start of another phrase.
    if not is_before_a_noun(part):
        return False
    return part.text in spellings("not-a-time") or bool(_JOINED_TIMES.search(part.text))


@_false("size described-size")
def _has_a_speeds_number(part: Candidate) -> bool:
    """Whether a speed's label has its number, and a space parts that from a Chinese unit."""
    is_apart = is_han(part.text.partition(" ")[2][:1]) and part.after.isalpha()
    return is_apart and _before(part).rstrip(":= ").endswith(tuple(spellings("speed-label")))


@_false("size")
def _is_a_range_of_speeds(part: Candidate) -> object:
    return is_from_to(part) and part.followed_by & {"per", "article"}


@_false("size")
def _is_minutes_of_something(size: Candidate) -> object:
    """The likes of "3m token refresh test", where the unit opens a name."""
    number, _, unit = size.typed.partition(" ")
    if unit.lower() not in spellings("one-unit") or _before(size).strip():
        return False
    return "a" <= size.next_character <= "z" and not size.followed_by and _MINUTES.fullmatch(number)


@_false("directed-size")
def _is_in_a_time(part: Candidate) -> bool:
    """Unlike "50k in 2k out", "50k in 2 minutes" says nothing of input."""
    if not part.text.endswith(tuple(spellings("in"))):
        return False
    has_output = _OUTPUT.search(part.source.text, part.end)
    is_another_in = is_before_a_noun(part) or "together" in part.followed_by
    return is_another_in or (part.next_character.isdigit() and not has_output)


@_false("product")
def _starts_in_a_rate(part: Candidate) -> bool:
    return part.text.split()[0] in spellings("article")  # "2 min a page x2"


@_false("product bare-product batch times-over label")
def _ends_in_an_amounts_number(part: Candidate) -> object:
    """Whether a unit follows, its own or as in "two drafts of 3 and 5 thousand tokens"."""
    text = part.source.text
    is_shared = part.kind == "batch" and _AND_A_NUMBER.match(text, part.end)
    goes_on = is_shared or part.followed_by & _UNITS or _TO_A_TIME.match(text, part.end)
    return (part.text[-1].isdigit() or part.followed_by & {"unit"}) and goes_on


@_false("product bare-product batch")
def _ends_in_minutes(part: Candidate) -> object:
    return _ENDS_IN_MINUTES.search(part.typed)  # "12 chapters x 3m"


@_false("product")
def _ends_in_a_count(part: Candidate) -> bool:
    """The "6 files x 4" of "6 files x 4 functions"."""
    return part.text[-1].isdigit() and part.value.amount < FEWEST_TOKENS and is_before_a_noun(part)


@_false("product batch")
def _runs_side_by_side(part: Candidate) -> bool:
    """Whether its drafts overlap, and so are no one size: "3 x 10k tokens in parallel"."""
    return bool(_SIDE_BY_SIDE.match(part.source.text, part.next))


@_false("multiple multiplier factor")
def _counts_machines(part: Candidate) -> bool:
    phrase = phrase_at(part.source, part.start) if part.text[0].isdigit() else None
    return phrase is not None and phrase.end > part.end  # "8x H100"


@_false("multiple multiplier factor")
def _is_in_a_name(part: Candidate) -> object:
    """The likes of "5-fold validation 45m"."""
    is_folded = "-" in part.text and part.text.endswith(tuple(spellings("fold")))
    is_named = is_before_a_noun(part) and part.followed_by.isdisjoint(_OF_A_PACE)
    return is_folded and is_named and _FIGURE.search(part.source.text, part.end)


@_false("labelled-speed new-speed")
def _is_a_share_of_the_speed(part: Candidate) -> object:
    """The likes of "at a third of the speed"."""
    is_a_share = isinstance(part.value, Fraction) and part.value < 1
    return is_a_share and part.followed_by & {"of", "as", "as-many", "the-speed"}


@_false("factor described-size labelled-speed set-speed new-speed labelled-price loops retried")
def _ends_in_a_percentage(part: Candidate) -> bool:
    """The likes of "speed up 25%"."""
    return part.next_character == "%"


@_false("described-size labelled-speed set-speed")
def _ends_in_a_multiple(part: Candidate) -> object:
    """The likes of "speed 10x" and "tokens = 4*8k"."""
    return part.text[-1].isdigit() and _TIMES_SIGN.match(part.source.text, part.end)


@_false("loops")
def _is_no_count_of_loops(part: Candidate) -> object:
    """The likes of "15m loop unrolling" and "twice as long"."""
    if _MINUTES.match(part.typed):
        return part.after == "-" or part.next_character.isdigit() or is_before_a_noun(part)
    return _IS_A_MULTIPLE.search(part.text) and part.followed_by & {"longer", "as", "the"}


@_false("retried")
def _counts_the_next_step(part: Candidate) -> object:
    return _OF_A_FIGURE.match(part.source.text, part.end)  # "2 retries of 4k tokens"


@_false("speed")
def _is_no_speed(part: Candidate) -> object:
    if part.after.isdigit() and _BARE_THEN_EVERY.fullmatch(part.text):
        return True  # The period is the next number's, and this one may be a model's size.
    if part.text.endswith(tuple(spellings("daily"))) and is_before_a_noun(part):
        return True  # "9k tokens daily report"
    return not part.value.is_of_tokens and _MINUTES.match(part.typed)  # "20m a day"


@_false("implied-speed")
def _is_a_steps_time(part: Candidate) -> bool:
    """Whether "one second, fifty" follows a step's name, and so is no speed."""
    if _IS_ABLE.search(part.text):
        return False
    if not _IN_ONE_SECOND.match(part.text) or (is_before_a_noun(part) and part.after != " "):
        return True
    before = _before(part)
    before = before if _FIGURE.search(before) else before.rstrip(" ")
    return before[-1:].isalnum() and not before.endswith(tuple(spellings(*_HAS_A_SPEED)))


@_false("new-speed")
def _is_no_new_speed(part: Candidate) -> object:
    if _opens_with(part, "arrow"):
        is_a_steps = part.typed[-1] == "m" and _ENDS_A_STEP.search(_before(part))
        return part.next_character or (is_a_steps and word_before(part) not in _OF_A_SPEED)
    return part.typed[-1] == "m" and _before(part).strip()  # "Down to 3m" is minutes.


@_false("set-speed")
def _is_no_speed_today(part: Candidate) -> object:
    """The likes of "from 25m to 10m", "the loops go from 9 to 6" and "125 t/s twenty quizzes"."""
    if part.has(Code.RANGE) and part.typed[-1] == "m":
        return True
    if word_before(part) in spellings("greater", "lesser"):
        return True  # "Down from 11m"
    if is_from_to(part) and _OF_NO_SPEED.search(_before(part)):
        return True
    is_a_unit = _opens_with(part, "speed-unit") and not is_keyed(part.text)
    return is_a_unit and _before(part).rstrip()[-1:].isdigit()


@_false("labelled-speed")
def _is_at_something_else(part: Candidate) -> bool:
    """The likes of "three builds at 8m apiece", and a mention, <@123>."""
    is_for_each = not part.followed_by.isdisjoint(("every-one", "per"))
    return part.before == "<" or (part.typed[-1] == "m" and is_for_each)


@_false("price")
def _is_no_price(part: Candidate) -> object:
    if part.text[-1].isdigit() and part.source.typed.startswith("M", part.end):
        return not part.has(Code.BAD_NUMBER)  # It is only the start of "$2M".
    return _CODE_AND_NUMBER.fullmatch(part.text)  # "CAD 20" is as likely a step.


@_false("labelled-price")
def _drops_the_input_price(part: Candidate) -> bool:
    return part.has(Assumed.OUTPUT_PRICE) and part.value.of_input is None


@_false("labelled-speed set-speed new-speed labelled-price loops retried")
def _ends_in_anothers_number(part: Candidate) -> bool:
    """Whether its number belongs to what follows: "look at 20 plots", "what if 50% more"."""
    if _ends_in_a_share(part):
        return True
    if not part.text.rstrip("kmwb")[-1:].isdigit() or part.has(Assumed.OUTPUT_PRICE):
        return False
    if part.kind in ("labelled-speed", "set-speed", "loops") and "=" in part.text:
        return part.next_character.isdigit()
    if _is_surely_a_speed(part) or (part.after == " " and _is_a_setting(part)):
        return False
    return is_before_a_noun(part) or part.next_character.isdigit()


def _ends_in_a_share(part: Candidate) -> bool:
    is_half = part.text.endswith(tuple(spellings("halved"))) and part.next_character.isalpha()
    is_a_cut = part.text[-1] in NUMERALS and isinstance(part.value, Fraction) and part.value < 1
    is_a_cut = is_a_cut and bool(_SQUEEZING.search(part.source.text, 0, part.end))
    return is_half or is_a_cut


def _is_surely_a_speed(part: Candidate) -> bool:
    """Whether it is "tokens at 80" or "speed 80", whose number no noun after it can take."""
    is_plain = all(mark.code is Code.RANGE for mark in part.marks) and part.text[-1].isdigit()
    is_plain &= part.kind == "labelled-speed" and not part.next_character.isdigit()
    is_labelled = _opens_with(part, "speed-label")
    return is_plain and (is_labelled or bool(_AFTER_TOKENS.search(part.source.text, 0, part.start)))


def _is_a_setting(part: Candidate) -> bool:
    """Whether its label owns its number, as a key's does, or one in a Chinese phrase."""
    is_owned = is_keyed(part.text) or is_han(part.text[0])
    is_counted = part.followed_by & {"classifier", "count-word", "token", "unit", "letter"}
    return is_owned and not is_counted and not _DIGIT_GROUP.match(part.source.text, part.end)
