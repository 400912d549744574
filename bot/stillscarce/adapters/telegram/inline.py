"""Inline mode: `@bot check 60` puts an answer into any chat."""

import logging

from telegram import (
    InlineQuery,
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from stillscarce.adapters.pages import Page, paginate
from stillscarce.adapters.telegram import bodies, callers, markup
from stillscarce.adapters.telegram.api import Api, is_too_old
from stillscarce.adapters.telegram.screen import NO_PREVIEW, Screen
from stillscarce.app import previews
from stillscarce.app.dispatch import App
from stillscarce.app.payloads import digest, encode_link
from stillscarce.i18n.words import words_for
from stillscarce.reply import Reply, clipped

log = logging.getLogger(__name__)

_CACHE_SECONDS = 10
_LONGEST_HINT = 64


async def answer_inline(query: InlineQuery, app: App, api: Api, screen: Screen) -> None:
    """Offer the answers to an inline query, as text and as any chart that Telegram already has."""
    preferences = await app.preferences(callers.caller(api, query.from_user))
    replies, refused = previews.anywhere(query.query, preferences)
    hint = (
        refused.cards[0].preview if refused else words_for(preferences.single).plain("inline-help")
    )
    hint = clipped(hint, _LONGEST_HINT)
    results = [result for reply in replies for result in _results(reply, api, screen)]
    button = InlineQueryResultsButton(hint, start_parameter=encode_link("/help"))
    texts = [result for result in results if isinstance(result, InlineQueryResultArticle)]
    # One picture that Telegram has forgotten fails the whole answer.
    for offered in (results, texts)[: 1 + (len(texts) < len(results))]:
        try:
            # Personal, or Telegram would show one person's language to the next.
            await query.answer(offered, cache_time=_CACHE_SECONDS, is_personal=True, button=button)
        except TelegramError as error:
            if is_too_old(error):  # The person has typed on.
                return
            log.warning("Telegram did not take an inline answer: %s", error.message)
            if isinstance(error, BadRequest):
                continue
        return


def _results(reply: Reply, api: Api, screen: Screen) -> list[InlineQueryResult]:
    """A reply as the results that an inline query offers.

    Inline messages cannot upload, so they link to the bot in place of carrying sliders.
    """
    pages: list[Page] = paginate(reply, bodies.fits_text, bodies.fits_text)
    results: list[InlineQueryResult] = []
    for page, card in zip(pages, reply.cards, strict=False):
        url = api.link(encode_link(reply.line) or encode_link(reply.line.split()[0]) or "")
        keys = bodies.link_keyboard(words_for(card.language).plain("button-explore"), url)
        text, result_id = markup.render(page.blocks), digest(f"{reply.line} {page.languages}", 32)
        file_id = screen.file_ids.get(page.chart) if page.chart else None
        content = InputTextMessageContent(text, ParseMode.HTML, link_preview_options=NO_PREVIEW)
        results.append(
            InlineQueryResultArticle(result_id, card.preview, content, keys, description=reply.line)
        )
        if file_id and bodies.fits_caption(page.blocks):
            results.append(
                InlineQueryResultCachedPhoto(
                    f"{result_id}p",
                    file_id,
                    card.preview,
                    reply.line,
                    text,
                    keys,
                    parse_mode=ParseMode.HTML,
                )
            )
    return results
