"""The buttons that several answers share."""

from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Mode


def first_page(*, shows_working: bool) -> Mode:
    """The mode of a button that leads to an answer's first page of buttons."""
    return Mode.WORKING if shows_working else Mode.REPLACE


def second_page(*, shows_working: bool) -> Mode:
    """The mode of a button that leads to an answer's second page of buttons."""
    return Mode.MORE_WORKING if shows_working else Mode.MORE


def working_toggle(words: Words, line: str, *, is_shown: bool) -> Button:
    """The button that shows the working, or hides it."""
    label = words.plain("button-hide-working" if is_shown else "button-show-working")
    return Button("how", label, line, first_page(shows_working=not is_shown))


def more(words: Words, line: str, *, shows_working: bool) -> Button:
    """The button that opens the second page of buttons."""
    return Button(
        "more", words.plain("button-more"), line, second_page(shows_working=shows_working)
    )


def back(words: Words, line: str, *, shows_working: bool) -> Button:
    """The button that returns to the first page of buttons."""
    return Button("back", words.plain("button-back"), line, first_page(shows_working=shows_working))


def story(words: Words, workload: str | None) -> tuple[Button, ...]:
    """The button for the note's story of the workload, if it is one of the note's."""
    if not workload:
        return ()
    return (Button("story", words.plain("button-story"), f"/explain {workload}", Mode.NEW),)
