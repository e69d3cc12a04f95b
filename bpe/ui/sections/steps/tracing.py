"""A text on its way to ids, and ids on their way back."""

from collections.abc import Callable
from dataclasses import asdict

import streamlit as st

from bpe.analysis import tracing
from bpe.core.tokenizer import Tokenizer
from bpe.errors import BPEError
from bpe.tokenizers.openai import SPECS, Encoding
from bpe.ui import imported, keys, parts, shelf, views, widgets
from bpe.ui.workbench import Workbench
from bpe.views import payloads

ENCODER = keys.choice("encoder", ["bpe", *SPECS, "file"])

TRACED_CHARACTERS = 120
DECODED_IDS = 2000


def show(bench: Workbench) -> None:
    titles = {"bpe": "Your BPE"} | {name: name for name in SPECS}
    titles |= {"file": "Your imported file"} if imported.file() else {}
    left, right = st.columns([3, 1])
    with right:
        chosen = widgets.select("Tokenizer", ENCODER, titles)
    with left:
        default = bench.recipe.corpus.held_out or "The naïve llama 🦙 tokenizes"
        text = parts.text_box("Text to encode", keys.text("text", default), rows=1)
    encoder: Tokenizer | Encoding = bench.tokenizer
    if chosen in SPECS:
        encoder = shelf.encodings.get(chosen).wait(f"Loading {chosen}")
    elif chosen == "file":
        encoder, _ = imported.as_bpe()
    ids = _encoding(encoder, text)
    st.subheader("Decode ids", anchor=False)
    typed = parts.text_box("Ids, in any form", keys.text("ids", " ".join(map(str, ids))), rows=1)
    _decoding(encoder, tracing.parse_ids(typed))


def _encoding(encoder: Tokenizer | Encoding, text: str) -> list[int]:
    traced, piece = text[:TRACED_CHARACTERS], _pieces(encoder)
    if isinstance(encoder, Encoding):
        chunks = tracing.trace_openai(encoder, traced)
    else:
        chunks = tracing.trace_ours(encoder, traced)
    ids = [token for chunk in chunks for token in chunk.ids]
    met = {t for chunk in chunks for t in [*chunk.symbols, *(join.token for join in chunk.joins)]}
    views.show(
        "trace",
        "trace",
        text=traced,
        isCut=traced != text,
        chunks=[asdict(chunk) for chunk in chunks],
        labels={token: payloads.label(piece(token) or b"") for token in met},
        ids=ids,
        decoded=encoder.decode(ids),
        vocabSize=encoder.vocab_size,
        rankName="rank" if isinstance(encoder, Encoding) else "merge",
    )
    return ids


def _decoding(encoder: Tokenizer | Encoding, ids: list[int]) -> None:
    if len(ids) > DECODED_IDS:
        raise BPEError(f"That is {len(ids):,} ids, and the page decodes up to {DECODED_IDS:,}.")
    pieces = list(map(_pieces(encoder), ids))
    known = [token for token, piece in zip(ids, pieces, strict=True) if piece is not None]
    decoded = parts.visible(encoder.decode(known)[: payloads.WINDOW_BYTES], keep="\n\t")
    parts.notice("decoded", f"Decoded: {decoded}" if ids else "Type some ids, such as [72, 105].")
    remarks = tracing.remarks(ids, pieces, encoder.vocab_size)
    rows = [
        [
            token,
            piece and [[payloads.label(piece), token]],
            piece and piece[:16].hex(" ").upper(),
            remark,
        ]
        for token, piece, remark in zip(ids, pieces, remarks, strict=True)
    ]
    columns: parts.Columns = {
        "id": "id",
        "token": "tokens",
        "bytes": "code",
        "note": "text",
    }
    parts.table("decoded-ids", columns, rows, page_size=10)


def _pieces(encoder: Tokenizer | Encoding) -> Callable[[int], bytes | None]:
    if isinstance(encoder, Encoding):
        return encoder.token_bytes
    vocab = encoder.vocab
    return lambda token: (vocab[token] or None) if token < len(vocab) else None
