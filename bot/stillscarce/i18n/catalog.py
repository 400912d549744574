"""The Fluent messages of one language, with English for any that it lacks."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource

from stillscarce_core.patterns import pattern

log = logging.getLogger(__name__)

ENGLISH = "en"
_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?")
_HAN = "[\u3400-\u9fff]"
_HAS_HAN = pattern(_HAN)
_AFTER_HAN, _BEFORE_HAN = pattern(f"(?<={_HAN}) ?"), pattern(f" ?(?={_HAN})")
_GROUPED_FROM = 1000


class MessageError(LookupError):
    """A message is missing, or did not render cleanly."""


class Catalog:
    """One language's messages.

    A file is parsed only when one of its messages is first needed, so that `ask` starts quickly.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would end up in the lines that people copy.
        self._bundle = FluentBundle([language, ENGLISH], use_isolating=False)
        self._bundle.add_resource(FluentResource("a-count = { $n }"))
        self._unparsed = [
            file.read_bytes().decode("utf-8-sig", "replace")
            for file in _message_files(_folders().joinpath(language))
        ]
        self._faulty: set[str] = set()
        self._multiples: list[tuple[int, str]] = []
        if self.has("multiples-in-prose") and self.format("multiples-in-prose", {}) == "yes":
            self._multiples = self.multiples()

    def has(self, message_id: str) -> bool:
        """Whether this language has the message itself, without falling back on English."""
        if not self._bundle.has_message(message_id):
            opening = re.compile(rf"(?m)^{re.escape(message_id)} *=")
            for source in [t for t in self._unparsed if message_id in t and opening.search(t)]:
                self._bundle.add_resource(FluentResource(source))
                self._unparsed.remove(source)
        return self._bundle.has_message(message_id)

    def format(self, message_id: str, arguments: Mapping[str, str | int]) -> str:
        """Render a message, in English if it is missing or faulty here. A fault is logged once."""
        try:
            return self.format_own(message_id, arguments)
        except MessageError as error:
            if self.language == ENGLISH:
                raise
            if self.has(message_id) and message_id not in self._faulty:
                self._faulty.add(message_id)
                log.warning("Using English, because of %s", error)
        return catalog(ENGLISH).format(message_id, arguments)

    def format_own(self, message_id: str, arguments: Mapping[str, str | int]) -> str:
        """Render a message in this language only, or raise `MessageError`."""
        template = self._bundle.get_message(message_id).value if self.has(message_id) else None
        if template is None:
            raise MessageError(f"{self.language} has no message {message_id}")
        rendered, errors = self._bundle.format_pattern(template, dict(arguments))
        if errors:
            raise MessageError(f"{self.language}/{message_id}: {errors}")
        text = str(rendered)
        for value in arguments.values():
            text = self._mended(text, value)
        return text

    def multiples(self) -> list[tuple[int, str]]:
        """Powers of ten with their short names, the largest first."""
        listed = re.findall(r"(\d\d?)=(\S+)", self.format("multiples", {}))
        return sorted(((10 ** int(power), name) for power, name in listed), reverse=True)

    def whole(self, number: int) -> str:
        """A whole number as text, with a multiple such as 萬 if it is round and prose uses those.

        Every language groups digits with commas, which is the way that the reader reads.
        """
        for size, name in self._multiples:
            if number >= size:
                is_round = not number % size and number // size < self._multiples[-1][0]
                return f"{number // size:,}{name}" if is_round else f"{number:,}"
        return f"{number:,}"

    def _mended(self, text: str, value: str | int) -> str:
        """Rendered text, with one argument's digit grouping and spacing put right.

        Fluent prints a count in the locale's way. Chinese has spaces only beside Latin.
        """
        if isinstance(value, int) and value >= _GROUPED_FROM:
            template = self._bundle.get_message("a-count").value
            printed = re.escape(
                str(template and self._bundle.format_pattern(template, {"n": value})[0])
            )
            value = self.whole(value)
            text = re.sub(rf"(?<![\d.,]){printed}(?![.,]?\d)", value, text)
        return _spaced(text, value) if isinstance(value, str) and _HAS_HAN.search(value) else text


def _spaced(text: str, value: str) -> str:
    """The text, with a space between the value and Chinese only where its edge is Latin.

    The patterns are fixed, since compiling one with a range of Chinese takes milliseconds.
    """
    before, after = (" " * (e.isalnum() and not _HAS_HAN.match(e)) for e in (value[0], value[-1]))
    led = _AFTER_HAN.sub(lambda gap: before if text.startswith(value, gap.end()) else gap[0], text)
    return _BEFORE_HAN.sub(
        lambda gap: after if led.endswith(value, 0, gap.start()) else gap[0], led
    )


def _folders() -> Traversable:
    return files("stillscarce_locales")


def _message_files(folder: Traversable) -> list[Traversable]:
    return [file for file in folder.iterdir() if file.name.endswith(".ftl")]


@cache
def languages() -> tuple[str, ...]:
    """The tag of each folder of messages, in the order of their `language-rank`, then by tag."""
    folders = (f for f in _folders().iterdir() if f.is_dir() and _TAG.fullmatch(f.name))
    tags = [folder.name for folder in folders if _message_files(folder)]
    return tuple(sorted(tags, key=lambda tag: (own(tag, "language-rank") or "last", tag)))


def own(language: str, message_id: str) -> str:
    """A language's own message, or "": for those where English would be wrong, such as its name."""
    try:
        return catalog(language).format_own(message_id, {})
    except MessageError:
        return ""


@cache
def catalog(language: str) -> Catalog:
    """The one shared catalogue for a language."""
    return Catalog(language)
