"""Which language an answer is in: the line's, the person's, the chat's, then as written."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from stillscarce.i18n import negotiation
from stillscarce_core.refusal import Code, Refusal

Languages = tuple[str, ...]

MOST_LANGUAGES = 2


def encode_languages(languages: Languages) -> str:
    """A choice of languages as text, as it is stored and carried in a button: "en+zh-Hant"."""
    return "+".join(languages)


def decode_languages(encoded: str | None) -> Languages:
    """The languages in a stored choice."""
    return installed((encoded or "").split("+"))


def installed(tags: Iterable[str]) -> Languages:
    """Those of the languages that still have a folder, each once."""
    return tuple(dict.fromkeys(tag for tag in tags if tag in negotiation.languages()))


@dataclass(frozen=True, slots=True)
class Preferences:
    """Everything that decides an answer's language.

    `client` is the app's locale, `person` and `chat` are /lang settings, and `typed` is `lang:`.
    """

    client: str | None = None
    person: Languages = ()
    chat: Languages = ()
    typed: Languages = ()
    # The language that the message itself is in.
    written: Languages = ()

    @property
    def for_caller(self) -> Languages:
        """The languages for an answer to the caller."""
        return self.typed or self.person or self.chat or self.written or (self._client_language,)

    @property
    def for_room(self) -> Languages:
        """The languages for a card for everyone: the chat's outranks the person's."""
        return self.typed or self.chat or self.for_caller

    @property
    def single(self) -> str:
        """One language for something that only the caller sees."""
        languages = self.for_caller
        return self._client_language if self._client_language in languages else languages[0]

    def named(self, name: str) -> Languages:
        """The languages that the caller means by `name`, which may be two joined by a plus."""
        reader, found = self._own_script, list[str]()
        for part in name.replace("＋", "+").split("+"):
            choice = negotiation.from_name(part, reader)
            if choice is None:
                raise Refusal(Code.UNKNOWN_LANGUAGE, name or "lang:")
            found += negotiation.expand(choice, reader)
        languages = tuple(dict.fromkeys(found))
        if len(languages) > MOST_LANGUAGES:
            raise Refusal(Code.UNKNOWN_LANGUAGE, name)
        return languages

    def with_typed(self, names: tuple[str, ...]) -> "Preferences":
        """A copy with the languages that a line's `lang:` parts name. They must agree."""
        if not names:
            return self
        first, *others = (self.named(name) for name in names)
        if any(other != first for other in others):
            raise Refusal(Code.DUPLICATE, f"lang:{names[-1]}", detail="language")
        return replace(self, typed=first)

    def with_written(self, text: str) -> "Preferences":
        """A copy with the language that this text is written in, if it shows one."""
        language = negotiation.from_text(text, self._own_script)
        return replace(self, written=(language,) if language else ())

    @property
    def _own_script(self) -> str:
        known = (*self.person, self._client_language, *self.chat)
        return next((tag for tag in known if tag.startswith("zh")), negotiation.ENGLISH)

    @property
    def _client_language(self) -> str:
        return negotiation.from_locale(self.client) or negotiation.ENGLISH
