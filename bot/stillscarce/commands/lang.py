"""/lang: a person's language, or a chat's."""

from dataclasses import replace
from functools import partial

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Argument, Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.shared.requests import notice
from stillscarce.i18n import negotiation
from stillscarce.i18n.preferences import Languages, Preferences, decode_languages, encode_languages
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Reply, in_rows
from stillscarce_core.reader.line import without_closing

AUTOMATIC = "auto"
_AUTOMATIC_NAMES = {AUTOMATIC, "reset", "default", "自動", "自动"}
_CHOICES = (*negotiation.languages(), negotiation.BOTH, *negotiation.pairs(), AUTOMATIC)
# Discord allows five rows of buttons.
_MOST_ROWS = 3


async def _choose(request: Request, *, for_chat: bool) -> Reply:
    """Set the person's or the chat's language if one is named, and show the settings."""
    name, preferences = without_closing(request.arguments), request.preferences
    if name:
        chosen = () if name.lower() in _AUTOMATIC_NAMES else preferences.named(name)
        caller = request.caller
        owner = caller.place.space if for_chat else caller.person
        await request.store.sql.languages.set(owner, encode_languages(chosen) or None)
        # In a DM the person is the chat.
        preferences = replace(
            preferences,
            person=chosen if owner == caller.person else preferences.person,
            chat=chosen if owner == caller.place.space else preferences.chat,
            typed=(),
        )
    return _settings(preferences, "/lang chat" if for_chat else "/lang")


def _settings(preferences: Preferences, line: str) -> Reply:
    current = preferences.person if line == "/lang" else preferences.chat

    def buttons(words: Words) -> ButtonRows:
        single = in_rows([_button(words, one, line, current) for one in negotiation.languages()], 4)
        pairs = in_rows([_button(words, pair, line, current) for pair in negotiation.pairs()], 2)
        return *(*single, *pairs)[:_MOST_ROWS], (_button(words, AUTOMATIC, line, current),)

    return notice(
        preferences.for_caller if line == "/lang" else preferences.for_room,
        lambda words: words.text(
            "lang-settings",
            person=_name(words, preferences.person),
            chat=_name(words, preferences.chat),
        ),
        buttons,
        line=line,
    )


def _button(words: Words, choice: str, line: str, current: Languages) -> Button:
    chosen = decode_languages(choice)
    key = choice.replace("+", "-")
    return Button(key, _name(words, chosen), f"{line} {choice}", selected=current == chosen)


def _name(words: Words, languages: Languages) -> str:
    return " + ".join(map(negotiation.name_of, languages)) or words.plain("language-automatic")


COMMAND = StatefulCommand(
    name="lang",
    aliases=("language",),
    keywords=(*_CHOICES, "chat"),
    subcommands=(
        Subcommand(
            name="me",
            act=partial(_choose, for_chat=False),
            rights=Rights.ANYONE,
            effect=Effect.REPEATABLE,
            argument=Argument.OPTIONAL,
            keywords=_CHOICES,
        ),
        Subcommand(
            name="chat",
            aliases=("群組", "伺服器", "服务器", "server", "group"),
            act=partial(_choose, for_chat=True),
            rights=Rights.MODERATOR_TO_SET,
            effect=Effect.REPEATABLE,
            argument=Argument.OPTIONAL,
            keywords=_CHOICES,
        ),
    ),
)
