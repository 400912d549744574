"""The Fluent messages of one language."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource


class MessageError(LookupError):
    """A message is missing, or did not render cleanly."""


class Catalog:
    """Parses a file only when one of its messages is first needed, so that `ask` starts quickly."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would end up in the lines that people copy.
        self._bundle = FluentBundle([language], use_isolating=False)
        folder = files("stillscarce_locales").joinpath(language)
        self._unparsed = [
            "\n" + file.read_text("utf-8")
            for file in folder.iterdir()
            if file.name.endswith(".ftl")
        ]

    def has(self, message_id: str) -> bool:
        if not self._bundle.has_message(message_id):
            for source in [text for text in self._unparsed if f"\n{message_id} =" in text]:
                self._bundle.add_resource(FluentResource(source))
                self._unparsed.remove(source)
        return self._bundle.has_message(message_id)

    def format(self, message_id: str, arguments: Mapping[str, str | int]) -> str:
        pattern = self._bundle.get_message(message_id).value if self.has(message_id) else None
        if pattern is None:
            raise MessageError(f"{self.language} has no message {message_id}")
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise MessageError(f"{self.language}/{message_id}: {errors}")
        return str(text)


@cache
def catalog(language: str) -> Catalog:
    return Catalog(language)
