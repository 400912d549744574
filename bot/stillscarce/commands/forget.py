"""/forget: erase what is stored about the caller."""

from stillscarce.commands.declaration import Request, StatefulCommand
from stillscarce.commands.requests import refuse_extra, tell
from stillscarce.reply import Reply


async def act(request: Request) -> Reply:
    # In a DM the slash is optional, and "forget it" must erase nothing.
    refuse_extra(request.arguments)
    await request.store.forget(request.caller.person)
    return tell(request, "forget-done")


COMMAND = StatefulCommand(name="forget", act=act, examples=("",), takes_line=False)
