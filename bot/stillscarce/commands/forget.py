"""/forget: erase what is stored about the caller."""

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Request, Rights, StatefulCommand, Subcommand
from stillscarce.commands.shared.requests import notice, refuse_extra, tell
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Reply


async def _ask_first(request: Request) -> Reply:
    """Erase at once, unless a stray tap could lose saved work: then ask first."""
    # In a DM the slash is optional, and "forget it" must erase nothing.
    refuse_extra(request.arguments)
    caller = request.caller
    kept = await request.store.sql.count_work(caller.person) if caller.has_menu else 0
    if not kept:
        return await _erase(request)

    def buttons(words: Words) -> ButtonRows:
        erase = Button("yes", words.plain("button-erase"), "/forget confirm")
        return ((erase, Button("no", words.plain("button-keep-all"), "/forget cancel")),)

    return notice(
        request.preferences.for_caller, lambda words: words.text("forget-sure", count=kept), buttons
    )


async def _erase(request: Request) -> Reply:
    refuse_extra(request.arguments)
    await request.store.forget(request.caller.person)
    return tell(request, "forget-done")


async def _cancel(request: Request) -> Reply:
    return tell(request, "forget-cancelled")


COMMAND = StatefulCommand(
    name="forget",
    subcommands=(
        Subcommand(name="", act=_ask_first, rights=Rights.ANYONE, effect=Effect.ONCE),
        Subcommand(
            name="confirm", act=_erase, rights=Rights.ANYONE, effect=Effect.ONCE, is_listed=False
        ),
        Subcommand(
            name="cancel", act=_cancel, rights=Rights.ANYONE, effect=Effect.NONE, is_listed=False
        ),
    ),
)
