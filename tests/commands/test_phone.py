"""Answers stay short on a narrow phone, and still say what they must."""

import pytest

from stillscarce.app.previews import preview
from stillscarce.commands import COMMANDS
from stillscarce.commands.declaration import PureCommand
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce.reply import Style
from stillscarce_core import parse
from stillscarce_core.workloads import WORKLOADS
from tests.phone import on_a_phone

LONGEST = [
    *((f"/speed {speed} {name}", 16) for name in WORKLOADS for speed in ("100000", "1M")),
    *((f"/check {time} {name}", 18) for name in WORKLOADS for time in ("60", "1h", "1d")),
    *((f"/streams {count} {name}", 18) for name in WORKLOADS for count in (100, 10000)),
    ("/speed", 16),
    ("/check", 18),
    ("/help", 22),
    ("/flow 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x", 24),
]


def card_for(line, language):
    return preview(line, Preferences(language)).cards[0]


@pytest.mark.parametrize("language", languages())
def test_answers_fit_their_lines_and_link_the_note(language):
    cards = {line: card_for(line, language) for line, _ in LONGEST}
    lengths = {line: len(on_a_phone(card)) for line, card in cards.items()}
    assert [(line, lengths[line]) for line, most in LONGEST if lengths[line] > most] == []
    for card in cards.values():
        assert any(span.style is Style.LINK for span in card.blocks[-1][-1].text)
        assert sum(map(len, card.buttons)) <= 6


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("line", "figures"),
    [
        ("/speed 100000 coding", ["8", "88.2%"]),
        *((line, ["0.8", "98.7%", "13,333", "134.33"]) for line in ("/check 60", "/check")),
    ],
)
def test_a_short_answer_keeps_its_figures_and_its_note(language, line, figures):
    text = "".join(on_a_phone(card_for(line, language)))
    assert [figure for figure in figures if figure not in text] == []
    assert words_for(language).plain("coding-scarce") in text


@pytest.mark.parametrize("language", languages())
def test_each_languages_examples_are_read_with_no_assumption(language):
    for command in COMMANDS:
        for arguments in command.examples(words_for(language)):
            if isinstance(command, PureCommand):
                reply = preview(f"/{command.name} {arguments}", Preferences(language))
                assert reply.error is None, arguments
                assert [one for one in reply.assumptions if one.other_line] == [], arguments


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("name", ["speed", "check", "streams"])
def test_a_translated_example_is_the_same_calculation(language, name):
    command = next(command for command in COMMANDS if command.name == name)
    english, own = (
        [parse(f"/{name} {line}") for line in command.examples(words_for(tag))]
        for tag in ("en", language)
    )
    assert own == english
