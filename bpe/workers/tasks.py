"""Small jobs for the pool, each with the `progress` argument that it passes.

This module imports no Streamlit, so that a worker starts quickly and stays small.
"""

from collections.abc import Callable
from typing import TypeVar

from bpe.analysis.study import Progress
from bpe.corpora.corpus import Corpus
from bpe.errors import BPEError
from bpe.formats import files
from bpe.tokenizers.our_bpe import OurBPE
from bpe.tokenizers.protocol import AnyTokenizer

T = TypeVar("T")


def obstacles(saved: bytes, progress: Progress) -> list[str]:
    """For each format, why it cannot hold the tokenizer `saved`; empty where it can."""
    tokenizer, found = files.from_bytes(saved), []
    for form in files.FORMATS:
        try:
            files.export(tokenizer, form)
            found.append("")
        except BPEError as error:
            found.append(str(error))
    return found


def measure(
    function: Callable[[AnyTokenizer, str], T], saved: bytes, text: Corpus, progress: Progress
) -> T:
    return function(OurBPE(files.from_bytes(saved)), text.text)
