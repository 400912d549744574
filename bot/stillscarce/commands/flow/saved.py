"""/flow save, list and delete: a member's own flows, which /example opens in any chat."""

from dataclasses import replace

from stillscarce.commands.declaration import Request, Rights, StatefulCommand
from stillscarce.commands.events.saved.example import SHELF
from stillscarce.commands.shared import phrases
from stillscarce.commands.shared.requests import notice, refuse_extra
from stillscarce.i18n.words import Words
from stillscarce.reply import Reply, Text
from stillscarce_core.refusal import Code, Refusal

OWN = replace(SHELF, command="/flow", is_personal=True)


async def _save(request: Request) -> Reply:
    name, caller = OWN.new_name(request.arguments), request.caller
    if not request.last_flow:
        raise Refusal(Code.NOT_FOUND, name, ("/flow",), "last-flow")
    if caller.place.space != caller.person and name in await SHELF.names(request):
        raise Refusal(Code.BAD_NAME, name, detail="taken")
    return await OWN.save(request, name, request.last_flow)


async def _list(request: Request) -> Reply:
    refuse_extra(request.arguments, "/flow list")
    names = await OWN.names(request)

    def say(words: Words) -> Text:
        return (*words.text("flow-own", count=len(names)), *phrases.listed(names))

    return replace(notice(request.preferences.for_caller, say), result={"names": names})


COMMAND = StatefulCommand(name="flow", subcommands=OWN.subcommands(_save, _list, Rights.ANYONE))
