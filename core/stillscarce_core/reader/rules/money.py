"""Sums of money, in any currency and however they are spoken."""

from fractions import Fraction

from stillscarce_core.reader.candidates import (
    GUESS,
    SLIGHT,
    Assumed,
    Candidate,
    Money,
    costs,
    fault,
    rival,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.rules.rule import Marked, rule
from stillscarce_core.refusal import Code


@rule("currency", "<currency-code>")
def _code(code: Candidate) -> Marked | None:
    """A currency code. It costs a guess, since it may be a step's name too, as CAD is."""
    is_word = code.text in spellings("not-a-code") and not code.typed.isupper()
    return None if is_word else Marked(code.value, costs(GUESS))


@rule("money", "<currency> <number> <currency>?")
def _sign_first(sign: Candidate, number: Candidate, again: Candidate | None) -> Marked | None:
    if again and (again.value not in ("", sign.value) or again.after.isdigit()):
        return None
    # Between two numbers, a spaced currency goes with the first, unless that one leads the line.
    mark = not sign.touches(number) and rival(Assumed.ROLE, GUESS + SLIGHT)
    return Marked(Money(number.value, sign.value), mark)


@rule("money", "<number>? of? article <currency|cents>")
def _one_of(share: Candidate | None, coin: Candidate) -> Money | None:
    """A dollar or a cent, or half of one."""
    amount, is_cents = share.value if share else Fraction(1), coin.kind == "cents"
    is_one = not _is_a_letter(coin) if is_cents else coin.text in spellings("one-coin")
    return Money(amount / (100 if is_cents else 1), coin.value) if is_one and amount <= 1 else None


@rule("money", "<number> <currency>")
def _sign_last(number: Candidate, sign: Candidate) -> Marked | None:
    starts_next = sign.after.isdigit() and not (sign.text.isalpha() and not sign.text.isascii())
    is_lead = not number.start and not number.touches(sign) and sign.next_character.isdigit()
    mark = is_lead and rival(Assumed.ROLE, GUESS + 4 * SLIGHT)
    return None if starts_next else Marked(Money(number.value, sign.value), mark)


@rule("money", "<number> <cents|coin>")
def _small_change(number: Candidate, coin: Candidate) -> Money | None:
    is_a_price = number.touches(coin) and coin.followed_by & {"per", "article"}
    if _is_a_letter(coin) and not is_a_price:
        return None  # 1080p
    count = number.value
    return Money(count / 100, coin.value) if coin.kind == "cents" else Money(count / coin.value)


def _is_a_letter(coin: Candidate) -> bool:
    return len(coin.text) == 1 and coin.text.isascii()


@rule("money", "<number> <spoken-money> <number> coin? <currency>?")
def _and_tenths(
    whole: Candidate, coin: Candidate, tenths: Candidate, currency: Candidate | None
) -> Money | None:
    """Spoken Chinese money, whose last numeral counts the next coin down."""
    is_a_digit = len(tenths.text) == 1 and tenths.value < 10 and coin.touches(tenths)
    amount = (whole.value + tenths.value / 10) / coin.value
    return Money(amount, currency.value if currency else "") if is_a_digit else None


@rule("money", "<number> currency <number> <coin>", "<number> spoken-money <number> <unit>")
def _and_coins(whole: Candidate, count: Candidate, coin: Candidate) -> Money | None:
    """Chinese money with its small coin named. After a zero, the word for a minute is a cent."""
    is_a_cent = coin.text in spellings("cent-or-minute") and count.text[0] in spellings("plus")
    is_its_change = whole.value % 1 == 0 and count.value < 10 and count.before != " "
    if not is_its_change or not (is_a_cent or coin.kind == "coin"):
        return None
    return Money(whole.value + count.value / (100 if is_a_cent else coin.value))


@rule("money", "<number> <spoken-money> <half>")
def _and_a_half(whole: Candidate, coin: Candidate, half: Candidate) -> Money | None:
    is_its_own = coin.touches(half) and not half.followed_by & {"unit", "counter", "classifier"}
    return Money((whole.value + Fraction(1, 2)) / coin.value) if is_its_own else None


@rule("money", "<money> <number>")
def _and_cents(whole: Candidate, cents: Candidate) -> Money | None:
    """The likes of "a dollar fifty"."""
    is_spoken = whole.text.isascii() and (whole.text + cents.text).replace(" ", "").isalpha()
    if not (is_spoken and 10 <= cents.value < 100) or cents.followed_by & {"unit", "token", "rate"}:
        return None
    return Money(whole.value.amount + cents.value / 100, whole.value.currency)


@rule("money", "<money> and? <number> <cents>")
def _and_named_cents(whole: Candidate, count: Candidate, coin: Candidate) -> Money | None:
    money: Money = whole.value
    is_its_change = coin.value == money.currency and count.value < 100 and len(coin.text) > 1
    is_its_change &= money.amount.denominator == 1
    return Money(money.amount + count.value / 100, money.currency) if is_its_change else None


@rule("money", "<currency> <scaled>")
def _scaled(sign: Candidate, number: Candidate) -> Marked:
    """Money with a suffix, which is a fault: the M of $5M more likely means "per million"."""
    return Marked(Money(number.value, sign.value), fault(Code.BAD_NUMBER))
