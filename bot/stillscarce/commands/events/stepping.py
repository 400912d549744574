"""Moving through a run, so that each card is posted once however many moderators press."""

from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events import cues
from stillscarce.commands.outcome import News, Outcome, Post
from stillscarce.reply import Audience, Reply
from stillscarce.store.records import Run
from stillscarce_core.refusal import Refusal


async def step(request: Request, run: Run, verb: str, version: str) -> Reply | Outcome:
    runs = request.store.sql.runs
    position = run.position + (-1 if verb == "back" else 1)
    if not 0 <= position <= len(run.cues):
        return await cues.preview(request, run)
    # A typed line carries no version. While a card is on its way, it is taken as the same move.
    is_posting = run.posting_since is not None and not run.was_interrupted
    is_stale = version != str(run.version) if version else is_posting and verb == "next"
    moved = None if is_stale else await runs.move(run, position, posts_card=verb == "next")
    if not moved:
        return await where_it_stands(request, run, "live-already-moved")
    if verb != "next":
        return await cues.preview(request, moved)
    try:
        card = await cues.for_room(request, run)
    except Refusal:
        # Only a reveal is refused here, when its vote was skipped or already revealed.
        await runs.take_back(moved, to=position)
        return await where_it_stands(request, run, "live-nothing-to-reveal")
    except Exception:
        await runs.take_back(moved, to=run.position)
        raise
    preview = await cues.preview(request, moved, "live-interrupted" if run.was_interrupted else "")
    post = Post(run.place, replace(card.reply, audience=Audience.ROOM))
    return Outcome(preview, post, replace(card.news or News(), moved=moved), card.counter)


async def where_it_stands(request: Request, run: Run, remark: str) -> Reply:
    return await cues.preview(request, await request.store.sql.runs.get(run.id) or run, remark)
