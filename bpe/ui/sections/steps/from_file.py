"""Encode and decode under an uploaded file, where its library shows no steps to trace."""

import streamlit as st

from bpe.ui.components import displays, layout, tokenizer_picker
from bpe.ui.sections.steps.decoding import ask_for_ids
from bpe.ui.state import browser, tokenizer_file, tokenizers
from bpe.views import compare
from bpe.views.labels import visible


def shown_by_library(is_chosen: bool, text: str) -> bool:
    """Says what there is to say of the file. False if the text is still to be traced."""
    with st.container(key="optional-file"):
        if not is_chosen:
            return False
        found = tokenizer_file.imported()
        with layout.aside():
            tokenizer_picker.ask_for_split_rule(found.why_split)
        why = found.why_library and f"{found.why_library} So its steps cannot be shown here."
        displays.notice("file-notes", "\n".join(filter(None, [why, *found.notes])))
    if found.bpe is None:
        _encode_and_decode(text)
    return found.bpe is None


def _encode_and_decode(text: str) -> None:
    uploaded = tokenizer_file.UploadedTokenizer()
    cut = uploaded.tokenize(text, special=True)
    card = compare.card(
        tokenizers.FILE, tokenizers.title(tokenizers.FILE), tokenizer_file.name(), cut
    )
    browser.draw("compare", "encoded", {"rows": [card]})
    ids = ask_for_ids(cut.ids)
    decoded = visible(uploaded.decode(ids), keep="\n\t")
    displays.notice(
        "decoded", f"Decoded: {decoded}" if ids else "Type some ids, such as [72, 105]."
    )
