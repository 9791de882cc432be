"""The one place where the demo reaches into SimCord, for what its public API cannot do.

page.css and page.js, which are served from here, rely on the ids and classes of SimCord's page.
tests/operating/test_demo.py fails if any of this changes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, ClassVar
from unittest.mock import patch

import msgspec
from aiohttp import web
from simcord import interactions
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.cli.demo.landmarks import Landmarks
from bot.text.language import speaking
from bot.text.words import CONTINUE


@contextmanager
def discord_in_language(language: str) -> Iterator[None]:
    """Make every interaction carry this language. SimCord has no setting for it."""
    english_payload, locale = interactions.base_payload, language.replace("_", "-")

    def localized(*arguments: Any, **keywords: Any) -> tuple[object, dict[str, Any]]:
        record, payload = english_payload(*arguments, **keywords)
        for field in payload.keys() & {"locale", "guild_locale"}:
            payload[field] = locale
        return record, payload

    with patch.object(interactions, "base_payload", localized):
        yield


@contextmanager
def page_for_players(landmarks: Callable[[], Landmarks], language: str) -> Iterator[None]:
    """Within the block, SimCord's preview hides its tools and scrolls to the landmarks."""
    with speaking(language):
        label = CONTINUE()
    additions = {
        "/preview.css": _read_asset("page.css"),
        "/app.js": _read_asset("page.js").replace(
            "CONTINUE_LABEL", msgspec.json.encode(label).decode()
        ),
    }

    class Server(PreviewServer):
        # Each key becomes a route. The file only takes the request through SimCord's own checks.
        _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {
            "/landmarks.json": "backend-diagnostics.json"
        }

        async def _static(self, request: web.Request) -> web.Response:
            response: web.Response = await super()._static(request)
            if request.path == "/landmarks.json":
                response.body = msgspec.json.encode(landmarks())
            elif request.path in additions:
                response.text = f"{response.text}\n{additions[request.path]}"
            return response

    with (
        patch("simcord.preview.PreviewServer", Server),
        # Discord shows a mention in an embed by name, where SimCord would show its id.
        patch.dict(_FIELD_POLICIES["embed_description"], mentions=True),
        patch.dict(_FIELD_POLICIES["embed_field_value"], mentions=True),
    ):
        yield


def _read_asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
