"""The least that a bot on the same libraries can do: answer each command with its own text."""

import asyncio
import os

import discord
import yarl
from discord.gateway import DiscordWebSocket
from telegram.ext import Application, MessageHandler


async def on_discord():
    discord.http.Route.BASE = os.environ["STILLSCARCE_DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["STILLSCARCE_DISCORD_GATEWAY_URL"])
    client = discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
    )

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message(interaction.data["options"][0]["value"])

    await client.start(os.environ["DISCORD_TOKEN"])


async def on_telegram():
    async def echo(update, context):
        await update.message.reply_text(update.message.text)

    builder = Application.builder().token(os.environ["TELEGRAM_TOKEN"]).concurrent_updates(16)
    application = builder.base_url(f"{os.environ['STILLSCARCE_TELEGRAM_API_URL']}/bot").build()
    application.add_handler(MessageHandler(None, echo))
    async with application:
        await application.start()
        await application.updater.start_polling()
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(on_discord() if "DISCORD_TOKEN" in os.environ else on_telegram())
