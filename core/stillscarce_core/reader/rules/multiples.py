"""A multiple of whatever it is said of: "double", "2x lower", "divided by 3"."""

from fractions import Fraction

from stillscarce_core.reader.candidates import (
    SLIGHT,
    Candidate,
    costs,
)
from stillscarce_core.reader.lexicon import longest_word_before, spellings
from stillscarce_core.reader.numbers import starts_at
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import has_a_unit
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.what_if import Times

# A multiple must cost less with the word for its way than the two do apart.
_WITH_ITS_WAY = costs(-2 * SLIGHT)
_LARGEST_SHARE = 5
_MOST_ORDERS = 13


@rule("multiplier", "<so-much>", "<multiple|times>")
def _multiplier(multiple: Candidate) -> Marked:
    """A multiple of whatever it is said of, so "twice" a check is longer, not faster."""
    has_its_way = multiple.kind == "so-much" and not multiple.text.isascii()
    return Marked(Times(multiple.value), has_its_way and _WITH_ITS_WAY)


@rule("multiplier", "<greater|adding|longer|lesser> aspect? <multiple>")
def _moved_by(way: Candidate, multiple: Candidate) -> Marked | None:
    """Chinese for "N times more", which comes on top: once more is double, and once less half."""
    if not (_leads_a_multiple(way) and multiple.value):
        return None
    if word_before(way) in spellings("speed-label") and way.kind == "adding":
        return None  # People differ over a speed, and its own rule says so.
    # The word for "longer" also ends "length", as in "length 2 times".
    is_on_top = multiple.value <= 1 or way.kind in ("greater", "adding")
    times = multiple.value + is_on_top
    return Marked(Times(1 / times if way.kind == "lesser" else times), _WITH_ITS_WAY)


@rule("multiplier", "<multiple|times> <lesser>", "<times> <greater>")
def _and_its_way(multiple: Candidate, way: Candidate) -> Marked | None:
    """The likes of "3 times higher" and "2x lower". "Longer" has a rule of its own."""
    is_plain = way.text.isalpha() and way.text.isascii() and way.text not in spellings("longer")
    if not is_plain or multiple.value <= 1 or _is_of_money(way):
        return None
    times = 1 / multiple.value if way.kind == "lesser" else multiple.value
    return Marked(Times(times), _WITH_ITS_WAY)


def _leads_a_multiple(way: Candidate) -> bool:
    """Whether it is a Chinese word of its own, and not the end of one such as "at least"."""
    is_a_word = longest_word_before(way.source.text, way.end) == way.text
    return is_a_word and not (way.text.isascii() or _is_of_money(way))


def _is_of_money(way: Candidate) -> bool:
    return way.text in spellings("of-money")


@rule("multiplier", "divided-by <number>")
def _divided(divisor: Candidate) -> Marked | None:
    is_plain = divisor.value and not has_a_unit(divisor)
    return Marked(Times(1 / divisor.value), _WITH_ITS_WAY) if is_plain else None


@rule("multiplier", "<greater|adding> aspect? halved")
def _half_as_much_again(way: Candidate) -> Marked | None:
    return Marked(Times(Fraction(3, 2)), _WITH_ITS_WAY) if _leads_a_multiple(way) else None


rule("multiplier", "halved again")(lambda: Marked(Times(Fraction(3, 2)), _WITH_ITS_WAY))


@rule("multiplier", "halved")
def _halved() -> Times:
    return Times(Fraction(1, 2))


@rule("factor", "<multiplier> as-fast|the-speed", "<multiplier> of the-speed")
def _of_the_speed(multiplier: Candidate) -> object:
    return multiplier.value


@rule("factor", "at? <number> <the-speed|as-fast>", "at? <one-in> <the-speed>")
def _share_of_the_speed(share: Candidate, speed: Candidate) -> Marked | None:
    """The likes of "2/3 the speed" and "3/4 speed". Nobody means less than a token a second."""
    times = share.value if share.kind == "number" else 1 / share.value
    is_definite = speed.text.startswith(tuple(spellings("the"))) and " " in speed.text
    is_a_share = 0 < times < 1 or (is_definite and times % 1 and times < _LARGEST_SHARE)
    is_named = is_definite or speed.text.split()[0] in spellings("speed-label", "as")
    if not (is_a_share and is_named and speed.text.isascii()):
        return None
    return None if starts_at(speed.source, speed.next) else Marked(Times(times), _WITH_ITS_WAY)


@rule("factor", "speed-label is|change-it? <number>")
def _speed_as_a_share(share: Candidate) -> Marked | None:
    """The same in Chinese, where a fraction in words is never a number of tokens."""
    is_a_share = share.value < 1 and any(word in share.text for word in spellings("parts-of"))
    return Marked(Times(share.value), _WITH_ITS_WAY) if is_a_share else None


@rule("discount", "<share-paid>")
def _share_paid(words: Candidate) -> Marked:
    return Marked(Times(words.value / 100), _WITH_ITS_WAY)


@rule("discount", "<percentage> <price-moved>", "<halved> <price-moved>")
def _share_first(share: Candidate, way: Candidate) -> Marked | None:
    return _price_moved(way, share)


@rule("discount", "<price-moved> aspect|margin? <percentage|halved>")
def _price_moved(way: Candidate, share: Candidate) -> Marked | None:
    """A multiple of the price: "20% cheaper"."""
    moved = Fraction(1, 2) if share.kind == "halved" else share.value / 100
    times = 1 + moved if way.value == "up" else 1 - moved
    return Marked(Times(times), _WITH_ITS_WAY) if times > 0 else None


@rule("discount", "<multiple|times> <price-moved>")
def _times_the_price(multiple: Candidate, way: Candidate) -> Marked | None:
    if multiple.value <= 1:
        return None
    times = multiple.value if way.value == "up" else 1 / multiple.value
    return Marked(Times(times), _WITH_ITS_WAY)


@rule("discount", "<price-moved> aspect? <multiple>")
def _once_as_much_again(way: Candidate, multiple: Candidate) -> Marked | None:
    """Chinese for "up by as much again". People differ over any other multiple."""
    return (
        Marked(Times(Fraction(2)), _WITH_ITS_WAY)
        if (way.value, multiple.value) == ("up", 1)
        else None
    )


@rule("multiple", "<number> orders")
def _orders_of_magnitude(count: Candidate) -> Fraction | None:
    return Fraction(10 ** int(count.value)) if count.value in range(1, _MOST_ORDERS) else None


rule("multiple", "an-order")(lambda: Fraction(10))


same("lengthening", "<multiplier> longer")
