"""What the server does besides running pages: start-up, shut-down, and serving Plotly."""

import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.formparsers import MultiPartParser
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bpe.hosting.config import config
from bpe.ui import jobs, views
from bpe.ui.warm_up import warm_up


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    if not config().allow.downloads:
        os.environ["BPE_LAB_OFFLINE"] = "1"
    # Starlette would put any upload of over 1 MB in a temporary file.
    MultiPartParser.spool_max_size = 2**40
    threading.Thread(target=warm_up, daemon=True).start()
    try:
        yield
    finally:
        jobs.close_pool()


def routes() -> list[Route]:
    return [Route(views.plotly_route(), _plotly)]


def _plotly(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(views.plotly_gzipped(), headers=headers, media_type="text/javascript")
