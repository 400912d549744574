"""The command line. Each subcommand imports what it needs, so that `ask` starts quickly."""

import argparse
import asyncio
import atexit
import gc
import io
import logging
import os
import sqlite3
import sys
from collections.abc import Sequence
from pathlib import Path

from stillscarce.settings import SettingsError
from stillscarce.settings.database import database_url
from stillscarce.settings.files import EnvFile, read_env_file, variables_with

# sysexits.h's EX_CONFIG. The systemd unit does not restart after it.
BAD_SETTINGS = 78
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.action == "ask" and options.line:
        gc.disable()  # One line makes no garbage worth the time, at the start or at exit.
        atexit.register(gc.freeze)
    try:
        file = read_env_file(options.env_file)
        if options.action in (None, "ask", "stage"):
            return asyncio.run(_converse(parser, options, file))
        if options.action == "backup":
            return _backup(options.file, file)
        return asyncio.run(_operate(options, file))
    except SettingsError as error:
        print(error, file=sys.stderr)
        return BAD_SETTINGS
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Keeps Python from complaining again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="stillscarce",
        description="What stays scarce when an AI writes a million tokens a second. "
        "With no subcommand, opens a chat in the terminal.",
    )
    language = "a language such as zh-Hant, two such as en+zh-Hans, or both"
    parser.add_argument("--lang", metavar="L", help=language)
    parser.add_argument(
        "--env-file", metavar="FILE", type=Path, help="read settings from FILE instead of ./.env"
    )
    actions = parser.add_subparsers(dest="action", metavar="COMMAND")
    ask = actions.add_parser("ask", help="answer LINE, or each line of standard input")
    ask.add_argument("--lang", metavar="L", default=argparse.SUPPRESS, help=language)
    ask.add_argument("--json", action="store_true", help="print one JSON object for each line")
    ask.add_argument(
        "--follow", action="store_true", help="each LINE follows up the last; a blank starts afresh"
    )
    ask.add_argument("--chart", metavar="FILE", type=Path, help="save the answer's chart as a PNG")
    ask.add_argument("line", metavar="LINE", nargs="*", help='a question, or "/check 60"')
    stage = actions.add_parser("stage", help="present an event from this terminal, in a browser")
    stage.add_argument("--lang", metavar="L", default=argparse.SUPPRESS, help=language)
    stage.add_argument(
        "sheet", metavar="SHEET", nargs="?", default="", help="a file or a saved name"
    )
    actions.add_parser("serve", help="run every platform that has a token")
    doctor = actions.add_parser("doctor", help="check the set-up, and print the invite links")
    doctor.add_argument(
        "--delete-webhook", action="store_true", help="first remove Telegram's webhook"
    )
    actions.add_parser("health", help="exit 0 if the running bot is healthy")
    backup = actions.add_parser("backup", help="copy the SQLite database, even while in use")
    backup.add_argument("file", metavar="FILE", type=Path)
    return parser


async def _converse(
    parser: argparse.ArgumentParser, options: argparse.Namespace, file: EnvFile
) -> int:
    """Run the terminal's chat, `ask` or `stage`."""
    from stillscarce.adapters.terminal.session import Session, local_caller
    from stillscarce.app.dispatch import App
    from stillscarce.i18n import negotiation
    from stillscarce.i18n.preferences import Preferences
    from stillscarce.service.local_stage import LocalStage
    from stillscarce.store import Store
    from stillscarce_core import Refusal

    try:
        languages = Preferences(local_caller().locale).named(options.lang) if options.lang else ()
    except Refusal:
        parser.error(f"--lang must be {', '.join(negotiation.languages())} or both")
    # The replies themselves say when the database is away.
    logging.getLogger("stillscarce.store").setLevel(logging.ERROR)
    store = Store(database_url(variables_with(file)))
    session = Session(App(store), languages, follows=options.action != "ask" or options.follow)
    stage = LocalStage(store, file)
    session.app.stage_root = stage.configured_root if options.action == "ask" else stage.serve
    try:
        if options.action == "ask":
            from stillscarce.adapters.terminal.ask import ask

            # A conversation needs several lines; otherwise the words of one need no quotes.
            typed = options.line if options.follow else [" ".join(options.line)]
            lines = typed if options.line else sys.stdin
            return await ask(session, lines, as_json=options.json, chart=options.chart)
        from stillscarce.adapters.terminal.chat import Chat

        chat = Chat(session)
        await (chat.present(options.sheet) if options.action == "stage" else chat.greet())
        await stage.resume(session.caller.place)
        await chat.run()
        return 0
    finally:
        await stage.stop()
        await store.close()


async def _operate(options: argparse.Namespace, file: EnvFile) -> int:
    """Run `serve`, `doctor` or `health`."""
    from stillscarce.service import doctor, logs
    from stillscarce.settings import mistakes, model

    # These come first, as one may be why a setting is refused.
    for warning in mistakes.warnings_about(file) if options.action != "health" else ():
        print(
            "warn",
            warning,
            file=sys.stdout if options.action == "doctor" else sys.stderr,
            flush=True,
        )
    loaded = model.load(file.values)
    logs.configure(loaded, quiet=options.action != "serve")
    if options.action == "doctor":
        return await doctor.doctor(loaded, delete_webhook=options.delete_webhook)
    if options.action == "health":
        report = await doctor.health(loaded)
        print(
            ", ".join(f"{name}: {state}" for name, state in report.items())
            if report
            else "Not running."
        )
        return int(not (report and report["ok"]))
    from stillscarce.service.serve import serve

    await serve(loaded)
    return 0


def _backup(target: Path, file: EnvFile) -> int:
    from stillscarce.store import sqlite_files

    source = sqlite_files.path_of(database_url(variables_with(file)))
    if source is None:
        raise SettingsError("`backup` copies SQLite only. For PostgreSQL, use pg_dump.")
    if not source.is_file():
        raise SettingsError(
            f"There is no database at {source} yet. Check STILLSCARCE_DATABASE_URL."
        )
    if target.exists() and target.samefile(source):
        raise SettingsError(f"{target} is the live database. Choose another file.")
    try:
        sqlite_files.back_up(source, target)
    except (OSError, sqlite3.Error) as error:
        print(f"The backup failed, and {target} was left as it was: {error}", file=sys.stderr)
        return 1
    print(f"Copied {source} to {target}")
    return 0
