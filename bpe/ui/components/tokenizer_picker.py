"""Choosing tokenizers, and uploading one."""

from collections.abc import Iterable

import streamlit as st

from bpe.links import keys
from bpe.tokenizers.hub import is_hub_name
from bpe.tokenizers.openai import encoding_for
from bpe.ui.components import controls, displays
from bpe.ui.state import tokenizers
from bpe.ui.state.tokenizer_file import UploadedTokenizer
from bpe.ui.state.tokenizers import NamedTokenizer, Unavailable
from bpe.ui.state.visit import link
from bpe.views.toolbar import SPLIT_TITLES

MOST = 50
USUAL = (tokenizers.OURS, "r50k_base", "cl100k_base", "o200k_base")


def several(default: tuple[str, ...] = USUAL) -> tuple[str, ...]:
    return controls.several(
        "Tokenizers",
        keys.TOKENIZERS,
        tokenizers.titles(link().get(keys.TOKENIZERS, default)),
        default,
        MOST,
        takesNew=True,
        placeholder="Choose, or type a model's name",
        help="Type an OpenAI model such as gpt-4o, or a Hugging Face name or address.",
    )


def one(default: str) -> str:
    """Names that were typed into the list on another page are on offer too."""
    typed = [link().get(keys.ENCODER), *link().get(keys.TOKENIZERS)[:MOST]]
    named = [name for name in typed if "/" in name or is_hub_name(name) or encoding_for(name)]
    titles = {default: tokenizers.title(default)} | tokenizers.titles(named)
    return controls.select("Tokenizer", keys.ENCODER, titles)


def available(found: Iterable[NamedTokenizer | Unavailable]) -> list[NamedTokenizer]:
    """Those that can be used, with a line for each of the others, and for a file's caveats."""
    everyone = list(found)
    missing = [each for each in everyone if isinstance(each, Unavailable)]
    usable = [each for each in everyone if isinstance(each, NamedTokenizer)]
    lines = [f"{each.title}: {each.error}" for each in missing]
    displays.notice(
        "unavailable",
        "\n".join([*lines, *filter(None, map(file_caveats, usable))]),
        actions=[displays.RETRY] if any(each.can_retry for each in missing) else [],
    )
    return usable


def file_caveats(named: NamedTokenizer) -> str:
    """For a page that has no menu of split rules. Empty unless this is an upload with caveats."""
    if not isinstance(file := named.tokenizer, UploadedTokenizer):
        return ""
    rule = SPLIT_TITLES[link().get(keys.FILE_SPLIT)]
    split = file.why_split and f"{file.why_split} In use: {rule}. Choose another on Compare."
    said = " ".join(filter(None, [split, *file.notes]))
    return said and f"{named.title}: {said}"


def upload(label: str, joins_the_list: bool = False, **options: object) -> bool:
    """Whether there is a file. Removing it takes it out of every menu."""
    listed = {"value": tokenizers.FILE, "default": ",".join(USUAL), "joins": joins_the_list}
    help_text = (
        "A tokenizer.json, a vocab.json with its merges.txt, a tiktoken file, minbpe's .model, "
        "or a file saved here."
    )
    return bool(controls.file(label, keys.TOKENIZER_FILE, listed=listed, help=help_text, **options))


def ask_for_split_rule(why: str) -> None:
    with st.container(key="optional-split-rule"):
        if why:
            displays.notice("needs-split", f"{why} The ids depend on the rule chosen here.")
            controls.select("Split rule of the file", keys.FILE_SPLIT, SPLIT_TITLES)
