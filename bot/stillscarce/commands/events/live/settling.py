"""What follows when the caller's room did not get a card, or may not have."""

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import linking
from stillscarce.commands.events.live.preview import as_it_stands
from stillscarce.commands.outcome import Fate, Outcome
from stillscarce.commands.shared.refusals import refuse
from stillscarce.commands.shared.requests import tell
from stillscarce_core.refusal import Code, Refusal

_REMARKS = {Fate.LOST: "not-posted", Fate.HIDDEN: "not-public", Fate.UNKNOWN: "not-confirmed"}


async def settle(request: Request, outcome: Outcome, fate: Fate) -> Outcome | None:
    """Undo a join or a lone card that failed, and give what to tell the moderator instead.

    None if the usual reply still holds.
    """
    posting, languages = outcome.posting, request.preferences.for_caller
    is_lost = fate in (Fate.LOST, Fate.HIDDEN)
    if outcome.joining_room and fate not in (Fate.SHOWN, Fate.UNKNOWN):
        await linking.turn_away(request.store, outcome.joining_room)
        return Outcome(refuse(Refusal(Code.NOT_LINKED, detail="cannot-post"), languages))
    is_taken_back = bool(posting and posting.is_sole and is_lost)
    for card in posting.cards if posting and is_taken_back else ():
        await request.store.sql.cards.undo(card)
    if outcome.previewed:
        # Any other trouble is in the preview itself.
        return await as_it_stands(
            request, outcome.previewed, _REMARKS[fate] if is_taken_back else ""
        )
    if posting and not posting.is_the_reply:
        return None
    if fate is Fate.WAITING:
        return Outcome(tell(request, "card-waiting"))
    detail = "not-here" if posting and is_lost and not is_taken_back else _REMARKS[fate]
    return Outcome(refuse(Refusal(Code.NOT_POSTED, detail=detail), languages))
