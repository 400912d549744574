"""What holds for a caller on every chat platform."""

from collections.abc import Awaitable, Callable

from stillscarce.caller import Caller, Effect, Place
from stillscarce_core.refusal import Code, Refusal


def chat_caller(
    person: str,
    place: Place,
    locale: str | None,
    moderates: Callable[[str], Awaitable[bool]],
    *,
    is_late: bool,
) -> Caller:
    """The `Caller` for a person in a chat. Their DM is the space whose id is their own.

    A bare `Caller` suits a script: it erases without asking, and is never late. A line that
    `is_late`, by `delivery.LATE_SECONDS`, cannot move an event.
    """

    async def admit(effect: Effect) -> None:
        if is_late and effect is Effect.TIMELY:
            raise Refusal(Code.NOT_RUN, detail="late")

    is_in_dm = place.space == person
    return Caller(
        person, place, locale, moderates, is_followed=is_in_dm, has_menu=True, admit=admit
    )
