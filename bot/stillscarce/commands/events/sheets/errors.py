"""What is wrong with a sheet, line by line."""

from stillscarce.commands.declaration import cards
from stillscarce.commands.events.sheets.sheet import Sheet
from stillscarce.commands.shared import phrases
from stillscarce.commands.shared.refusals import cause
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Card, Reply, Span, Text, block, code
from stillscarce_core.refusal import Code, Refusal

_ERRORS_SHOWN, _NUMBERS_SHOWN = 6, 100


def errors_reply(sheet: Sheet, languages: Languages) -> Reply:
    """The reply that lists a sheet's faults: the first few in full, and others by line number."""
    errors = sorted(sheet.errors, key=lambda error: error[0])

    def compose(words: Words) -> Card:
        shown = (_error(words, *error) for error in errors[:_ERRORS_SHOWN])
        later = ", ".join(str(number) for number, _ in errors[_ERRORS_SHOWN:_NUMBERS_SHOWN])
        blocks = (
            block(words.text("sheet-errors", count=len(errors))),
            block(*shown, words.text("sheet-more-errors", lines=later) if later else None),
        )
        return Card(words.language, blocks)

    return Reply(cards(languages, compose), error=str(Code.BAD_SHEET), audience=Audience.CALLER)


def _error(words: Words, number: int, refusal: Refusal) -> Text:
    hint: Text = ()
    if refusal.likely:
        hint = (Span(" "), *words.text("likely-word", word=code(refusal.likely)))
    elif refusal.suggestions:
        hint = (Span(" → "), phrases.quoted(refusal.suggestions[0]))
    return (*words.text("sheet-line", number=number), Span(" "), *cause(words, refusal), *hint)
