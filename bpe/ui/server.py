"""What the server does besides running pages: start-up, shut-down, Plotly and link previews."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bpe.hosting.config import config
from bpe.links.link import check_settings
from bpe.ui import link_preview
from bpe.ui.state import assets, internals
from bpe.ui.warm_up import warm_up
from bpe.workers.lanes import close_pool

_SWEEP_SECONDS = 5


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    # Streamlit's secrets reach the environment only now, so no import may read the settings.
    check_settings()
    if not config().allow.downloads:
        os.environ["BPE_LAB_OFFLINE"] = "1"
    threading.Thread(target=warm_up, daemon=True).start()
    sweeping = asyncio.create_task(_sweep())
    try:
        yield
    finally:
        sweeping.cancel()
        close_pool()


def routes() -> list[Route]:
    return [
        Route(assets.plotly_route(), _plotly),
        Route(link_preview.picture_route(), link_preview.picture),
    ]


def middleware() -> list[Middleware]:
    return [
        Middleware(internals.without_error_dialogs),
        Middleware(internals.with_own_head, link_preview.head),
    ]


async def _sweep() -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        internals.drop_expired_sessions()


def _plotly(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(assets.plotly_gzipped(), headers=headers, media_type="text/javascript")
