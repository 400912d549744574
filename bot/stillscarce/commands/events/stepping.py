"""Moving through a run, so that each card is posted once however many moderators press."""

from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events import cues
from stillscarce.reply import Post, Reply
from stillscarce.store.records import Run
from stillscarce_core.refusal import Refusal


async def step(request: Request, run: Run, verb: str, version: str) -> Reply:
    runs = request.store.sql.runs
    position = run.position + (-1 if verb == "back" else 1)
    if not 0 <= position <= len(run.cues):
        return await cues.preview(request, run)
    # A typed line carries no version. While a card is on its way, it is taken as the same move.
    is_posting = run.posting_since is not None and not run.was_interrupted
    is_stale = version != str(run.version) if version else is_posting and verb == "next"
    moved = None if is_stale else await runs.move(run, position, posts_card=verb == "next")
    if not moved:
        return await _where_it_stands(request, run, "live-already-moved")
    if verb != "next":
        return await cues.preview(request, moved)
    try:
        card = await cues.for_room(request, run)
    except Refusal:
        # Only a reveal is refused here, when its vote was skipped or already revealed.
        await runs.take_back(moved, to=position)
        return await _where_it_stands(request, run, "live-nothing-to-reveal")
    except Exception:
        await runs.take_back(moved, to=run.position)
        raise
    preview = await cues.preview(request, moved, "live-interrupted" if run.was_interrupted else "")
    return replace(preview, post=Post(run.place, _accounted_for(request, card, moved)))


def _accounted_for(request: Request, card: Reply, moved: Run) -> Reply:
    """The card, set to confirm the move if it arrives and to take it back if it does not."""
    runs = request.store.sql.runs

    async def confirm(message_id: str) -> None:
        if card.on_sent:
            await card.on_sent(message_id)
        await runs.confirm(moved)

    async def take_back() -> Reply:
        if card.on_lost:
            await card.on_lost()
        await runs.take_back(moved, to=moved.position - 1)
        return await _where_it_stands(request, moved, "refusal-not-posted")

    return replace(card, on_sent=confirm, on_lost=take_back)


async def _where_it_stands(request: Request, run: Run, remark: str) -> Reply:
    return await cues.preview(request, await request.store.sql.runs.get(run.id) or run, remark)
