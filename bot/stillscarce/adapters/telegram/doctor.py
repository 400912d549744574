"""What `stillscarce doctor` checks on Telegram."""

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from stillscarce.adapters.pacing import Clock
from stillscarce.adapters.platform import DoctorRun, Finding, State
from stillscarce.adapters.telegram.api import Api
from stillscarce.settings import TOKEN_SOURCES
from stillscarce.settings.model import Settings

# Telegram ends the older of two polls, so ours must last until the other poller asks again.
_PROBE_SECONDS = 3
_SECOND_POLLER = Finding(
    "Another process is polling Telegram with this token (409).",
    "Stop it: only one may poll. If you cannot find it, /revoke the token in @BotFather.",
)


async def check(run: DoctorRun) -> list[Finding]:
    """Check the token, and the usual mistakes in setting up the Telegram bot."""
    settings = run.settings
    api = Api(settings, Clock())
    bot = api.bot
    try:
        await bot.initialize()
        if run.delete_webhook:
            await bot.delete_webhook()
        return [
            Finding(f"Telegram accepts the token of @{bot.username}."),
            await _updates(bot, settings, run.running),
            *_abilities(bot),
            Finding(f"Open it: https://t.me/{bot.username}"),
            Finding(f"Add it to a group: https://t.me/{bot.username}?startgroup=help"),
        ]
    except InvalidToken:
        return [Finding("Telegram rejected the token.", TOKEN_SOURCES["TELEGRAM_TOKEN"])]
    except TelegramError as error:
        mend = "Check the network, and STILLSCARCE_TELEGRAM_API_URL if you set it."
        return [Finding(f"Telegram cannot be reached ({type(error).__name__}).", mend)]
    finally:
        await api.close()


async def _updates(bot: Bot, settings: Settings, running: str | None) -> Finding:
    webhook, wanted = await bot.get_webhook_info(), settings.telegram_webhook_url
    if (
        wanted
        and webhook.url == wanted
        and webhook.last_error_message
        and webhook.pending_update_count
    ):
        mend = "Check that the URL reaches STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS through your proxy."
        return Finding(
            f"Telegram cannot deliver to the webhook: {webhook.last_error_message}", mend
        )
    if wanted:
        return Finding(
            "The webhook is set." if webhook.url == wanted else "`serve` will set the webhook."
        )
    if webhook.url:
        mend = "Run `stillscarce doctor --delete-webhook`, or set STILLSCARCE_TELEGRAM_WEBHOOK_URL."
        return Finding("A webhook is set, so polling gets no updates.", mend)
    if running:
        return _SECOND_POLLER if running == State.CONFLICT else Finding("`serve` is polling here.")
    try:
        # With no offset, this confirms nothing, so no update is lost.
        await bot.get_updates(limit=1, timeout=_PROBE_SECONDS)
    except Conflict:
        return _SECOND_POLLER
    return Finding("No webhook or other poller is in the way.")


def _abilities(bot: Bot) -> list[Finding]:
    abilities = (
        (bot.supports_inline_queries, "Inline mode is off.", "Send /setinline to @BotFather."),
        (bot.can_join_groups, "The bot cannot join groups.", "Send /setjoingroups to @BotFather."),
    )
    findings = [Finding(text, mend, is_fatal=False) for is_on, text, mend in abilities if not is_on]
    privacy = "Privacy mode is on: in a group, an @mention arrives only if the bot is an admin."
    return findings + [Finding(privacy)] * (not bot.can_read_all_group_messages)
