"""What the unit and the compose file rely on."""

import asyncio
import itertools
import re
import shlex
import signal
from urllib.parse import urlsplit

from tests.samples import ROOT
from tests.stand_ins.base import MODERATOR, until
from tests.stand_ins.rigs import Process, command, free_port, webhook_on


async def test_the_unit_reads_its_file_as_doctor_does(tmp_path, telegram_api):
    unit = (ROOT / "deploy/stillscarce.service").read_text()
    assert "EnvironmentFile" not in unit
    # systemd hands a credential over unread, under its name.
    name = re.search(r"(?m)^LoadCredential=(\w+):/etc/stillscarce.env$", unit)[1]
    lines = (f"export {key}={value}  # why\n" for key, value in telegram_api.settings.items())
    (tmp_path / name).write_text("".join(lines))
    start = re.search(r"(?m)^ExecStart=\S+ (.*)", unit)[1]
    *options, action = shlex.split(start.replace("${CREDENTIALS_DIRECTORY}", str(tmp_path)))
    assert (await command(*options, "doctor"))[0] == 0
    bot = await Process((), ("-m", "stillscarce", *options, action)).start()
    try:
        assert (await bot.health())["telegram"] == "connected"
    finally:
        await bot.kill()


def test_compose_publishes_each_port_that_the_bot_listens_on_for_others():
    compose = (ROOT / "deploy/compose.yaml").read_text()
    listening = dict(re.findall(r"STILLSCARCE_(\w+)_ADDRESS: .*0\.0\.0\.0:(\d+)", compose))
    assert listening.keys() == {"TELEGRAM_WEBHOOK", "STAGE"}
    assert re.findall(r'- "127\.0\.0\.1:\d+:(\d+)"', compose) == list(listening.values())


async def test_health_notices_a_webhook_that_telegram_cannot_reach(serve, telegram_api):
    port = free_port()
    bot = await serve(telegram_api, **webhook_on(port))
    telegram_api.replicas = itertools.repeat(f"http://127.0.0.1:{free_port()}/hook")
    await telegram_api.type("/check 60")
    await bot.until_health(ok=False, telegram="unreachable")
    await until(lambda: "cannot deliver to the webhook" in bot.log)
    telegram_api.replicas = itertools.repeat(f"http://127.0.0.1:{port}/hook")
    await bot.until_health(ok=True)


async def test_sigterm_ends_though_postgresql_has_stopped_answering(
    serve, telegram_api, postgres_url
):
    is_answering, is_stuck, database = asyncio.Event(), asyncio.Event(), urlsplit(postgres_url)
    relays = []

    async def pass_on(reader, writer):
        while data := await reader.read(65_536):
            if not is_answering.is_set():
                is_stuck.set()
                await asyncio.Event().wait()
            writer.write(data)

    async def relay(reader, writer):
        relays.append(asyncio.current_task())
        answers, server = await asyncio.open_connection(database.hostname, database.port)
        await asyncio.gather(pass_on(reader, server), pass_on(answers, writer))

    is_answering.set()
    async with await asyncio.start_server(relay, "127.0.0.1", port := free_port()):
        url = postgres_url.replace(f":{database.port}/", f":{port}/")
        bot = await serve(telegram_api, STILLSCARCE_DATABASE_URL=url)
        await telegram_api.say("/guess 60", MODERATOR)
        is_answering.clear()
        await is_stuck.wait()
        bot.process.send_signal(signal.SIGTERM)
        assert await bot.exit_status() == 0
        for task in relays:
            task.cancel()
