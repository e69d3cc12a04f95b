"""Every tokenizer that a page can offer, by the name that links use for it."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from bpe.errors import BPEError, plural
from bpe.hosting.config import config
from bpe.tokenizers.hub import tokenizer_json
from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.openai import SPECS, encoding_for
from bpe.tokenizers.our_bpe import OurBPE
from bpe.ui import imported, keys, link, parts, shelf, widgets
from bpe.ui.member import Absent, Member, Uploaded
from bpe.ui.workbench import Workbench

OWN, FILE = "bpe", "file"
MOST = 50

_SHORT_NAMES = {
    "google-bert/bert-base-uncased": "BERT",
    "google-t5/t5-small": "T5",
    "FacebookAI/xlm-roberta-base": "XLM-R",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "SmolLM2",
}

published = shelf.Shelf(
    lambda name: HuggingFaceTokenizer(tokenizer_json(name)),
    most=100,
    size_of=lambda tokenizer: tokenizer.megabytes,
    room=config().limits.loaded_tokenizer_megabytes,
)


def choose_several(bench: Workbench, default: tuple[str, ...]) -> list[Member | Absent]:
    """Draw the chooser. A tokenizer that is still loading arrives with a later run."""
    key = keys.several("tokenizers", default, MOST)
    names = widgets.several(
        "Tokenizers",
        key,
        _titles(key.get()),
        accept_new_options=True,
        wrap=True,
        max_selections=MOST,
        placeholder="Choose, or type a model's name",
        help="Type an OpenAI model such as gpt-4o, or a Hugging Face name with its slash.",
    )
    pending: list[shelf.Loading[Any]] = []
    members = [_member(name, bench, pending) for name in names]
    shelf.rerun_when_loaded(pending)
    return members


def choose_one(default: str) -> str:
    key = keys.text("encoder", default)
    typed = [key.get(), *link.state().values.get("tokenizers", "").split(",")[:MOST]]
    titles = _titles(name for name in typed if "/" in name or encoding_for(name))
    titles = {default: _title(default)} | titles
    return widgets.select("Tokenizer", key, titles, label_visibility="collapsed", width=220)


def wait_for(name: str, bench: Workbench) -> Member | Absent:
    pending: list[shelf.Loading[Any]] = []
    _member(name, bench, pending)
    for loading in pending:
        loading.wait_until_done(f"Loading {_title(name)}")
    return _member(name, bench, [])


def require(name: str, bench: Workbench) -> Member:
    """The student's own stands in for one that cannot be had."""
    if isinstance(found := wait_for(name, bench), Member):
        return found
    parts.notice(f"absent-{name}", f"{found.title}: {found.problem} Your BPE is shown instead.")
    return require(OWN, bench)


def present(members: Iterable[Member | Absent]) -> list[Member]:
    """Those that can be used, with a line for each of the others."""
    everyone = list(members)
    absent = [f"{m.title}: {m.problem}" for m in everyone if isinstance(m, Absent)]
    with st.container(key="absent"):
        if absent:
            parts.notice("absent", "\n".join(absent))
    return [member for member in everyone if isinstance(member, Member)]


def add_file() -> None:
    """The upload box. A new file joins the chosen tokenizers."""
    upload = imported.upload_box()
    if upload and st.session_state.get("listed-file") is not upload:
        st.session_state["listed-file"] = upload
        chosen = [name for name in st.session_state["widget-tokenizers"] if name != FILE]
        link.Key("tokenizers", "", str).set_text(",".join([*chosen[: MOST - 1], FILE]))
        st.rerun()
    if upload:
        try:
            imported.ask_for_rule(Uploaded(upload[1]).why_split)
        except BPEError as error:
            parts.notice("bad-file", str(error), "problem")


def _titles(typed: Iterable[str]) -> dict[str, str]:
    names = [OWN, *SPECS, *config().hub_tokenizers, *([FILE] if imported.file() else []), *typed]
    return {name: _title(name) for name in names}


def _title(name: str) -> str:
    known = {OWN: "Your BPE", FILE: "Your file", **_SHORT_NAMES}
    return known.get(name) or parts.visible(name[:100])


def _member(name: str, bench: Workbench, pending: list[shelf.Loading[Any]]) -> Member | Absent:
    loading: shelf.Loading[Any]
    title = _title(name)
    if name == OWN:
        about = f"after {plural(bench.merges, 'merge')}"
        return Member(name, title, about, OurBPE(bench.tokenizer), repr(bench.recipe_so_far))
    if name == FILE:
        return _file_member(title)
    if encoding := encoding_for(name):
        loading = shelf.encodings.get(encoding)
    elif name in config().hub_tokenizers or _may_name_any():
        loading = published.get(name)
    else:
        return Absent(title, "This server offers only the tokenizers in its list.")
    if not loading.done.is_set():
        pending.append(loading)
        return Absent(title, "Loading…")
    if not loading.value:
        return Absent(title, loading.error)
    if isinstance(loading.value, HuggingFaceTokenizer):
        return Member(name, title, loading.value.kind, loading.value, name)
    about = SPECS[name].used_by if name in SPECS else str(encoding)
    return Member(name, title, about, loading.value, encoding)


def _file_member(title: str) -> Member | Absent:
    if not (upload := imported.file()):
        return Absent(title, "A file does not travel in a link. Upload it on the Compare page.")
    try:
        link.state().reads_upload = True
        identity = (hash(upload[1]), imported.FILE_SPLIT.get())
        return Member(FILE, title, parts.visible(upload[0]), Uploaded(upload[1]), identity)
    except BPEError as error:
        return Absent(title, str(error))


def _may_name_any() -> bool:
    if (allowed := config().allow.any_hub_tokenizer) is not None:
        return allowed
    headers = st.context.headers
    is_proxied = any(name in headers for name in ("X-Forwarded-For", "X-Real-Ip", "Forwarded"))
    hostname = urlsplit(f"//{headers.get('Host', '')}").hostname
    is_named_local = hostname in ("localhost", "127.0.0.1", "::1")
    return st.context.ip_address is None and is_named_local and not is_proxied
