"""What every kind of question for the room has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from stillscarce.chart_spec import Label
from stillscarce.i18n.words import Words
from stillscarce.reply import Block, Span, Text

LETTERS = "ABCDEFGHIJ"

Counts = Sequence[int]


class Question(ABC):
    """Something that a room votes on, with the words for asking it and for revealing it."""

    # The right choice, if it has one.
    right: int | None = None
    # Whether its choices are words, which a button may cut short.
    lists_choices = False
    # Whose figures it has, as `phrases.thought_experiment` takes it; "" if it has none.
    kind = ""
    # What it is about, if that is a calculation.
    calculation: object = None

    @abstractmethod
    def prompt(self, words: Words) -> tuple[Block, ...]:
        """What is asked, with nothing about the answer. Its first line is the heading."""

    def subject(self, words: Words) -> Text:
        """What is asked, in one line."""
        return self.prompt(words)[0][0].text

    @abstractmethod
    def labels(self, words: Words) -> list[Span]:
        """What each choice is called while the vote is open."""

    @abstractmethod
    def verdict(self, words: Words, tally: Counts) -> Text:
        """The reveal's heading."""

    @abstractmethod
    def headline(self, words: Words, tally: Counts) -> tuple[tuple[Label, ...], str]:
        """The headline and the subtitle of the reveal's chart."""

    @abstractmethod
    def stressed(self, tally: Counts) -> set[int]:
        """The choices that the reveal points to."""

    def revealed_labels(self, words: Words) -> list[Span]:
        """What each choice is called in the reveal."""
        return self.labels(words)

    def cells(self, words: Words) -> list[str]:
        """The choices as a spreadsheet takes them."""
        return [label.text for label in self.labels(words)]

    def explanation(self, words: Words) -> tuple[Block, ...]:
        """What follows the tally. Its first line is the finding."""
        return ()

    def lesson(self, words: Words) -> tuple[Block, ...]:
        """The explanation, without any arithmetic."""
        return self.explanation(words)

    def result(self) -> Mapping[str, object]:
        """The answer's figures, for JSON."""
        return {}
