"""The answer to "how many words is that?"."""

from stillscarce.commands.declaration import Query
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Reply, block, headed, plain
from stillscarce_core import Calculation, Scenario, canonical_line
from stillscarce_core.conversion import Conversion
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.scenario import Layout

_FIELDS = {"": "tokens", "word": "words", "hanzi": "hanzi", "page": "pages", "line": "lines"}
_RATIO_DIGITS = 3


def answer(understood: Understood[Conversion], query: Query) -> Reply:
    """The reply that gives an amount of text in tokens, words, characters, pages and lines."""
    conversion = understood.value
    result = {field: phrases.figure(conversion.amount_in(unit)) for unit, field in _FIELDS.items()}
    return Reply(query.cards(lambda words: _card(words, understood)), understood.line, result)


def _card(words: Words, understood: Understood[Conversion]) -> Card:
    conversion, budget, unit = understood.value, understood.value.budget, understood.value.unit
    amounts = {unit: phrases.measured(words, unit, conversion.amount_in(unit)) for unit in _FIELDS}
    given = budget.measure.unit if budget.measure else ""
    heading = words.text(
        "conversion-heading", what=phrases.budget_name(words, budget), amount=amounts[unit]
    )
    ratios = (
        words.text(
            "conversion-ratio",
            one=phrases.measured(words, measure, 1),
            tokens=phrases.measured(words, "", conversion.tokens_in(measure), _RATIO_DIGITS),
        )
        for measure in dict.fromkeys(filter(None, (given, unit)))
    )
    others = words.listed(amount for other, amount in amounts.items() if other not in (unit, given))
    blocks = (
        headed(heading, *ratios),
        block(words.text("conversion-others", amounts=others)),
        phrases.footer(words.text("conversion-footer"), understood.line),
    )
    line = canonical_line(Calculation(Layout.SPEED, Scenario(budget)))
    button = Button("time", words.plain("button-time-to-write"), line)
    return Card(words.language, blocks, ((button,),), preview=plain(heading))
