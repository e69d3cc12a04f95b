"""The tokenizer that the experiments on this page are run on."""

from bpe.links import keys
from bpe.links.link import Link
from bpe.ui.components import displays, layout, tokenizer_picker
from bpe.ui.sections.stand_in import shows_ours
from bpe.ui.state import tokenizers
from bpe.ui.state.tokenizers import NamedTokenizer
from bpe.ui.state.visit import link

USUAL = "r50k_base"


def trains(link: Link) -> bool:
    return shows_ours([link.get(keys.ENCODER) or USUAL])


def choose() -> None:
    with layout.aside():
        tokenizer_picker.one(USUAL)


def suspect() -> NamedTokenizer:
    """The student's own stands in for one that cannot be had."""
    found = tokenizers.find(link().get(keys.ENCODER) or USUAL, wait=True)
    if isinstance(found, NamedTokenizer):
        displays.notice("stand-in", tokenizer_picker.file_caveats(found))
        displays.subtitle_pictures(f"Cut by {found.title}")
        return found
    message = f"{found.title}: {found.error} Your BPE is shown instead."
    displays.notice("stand-in", message, actions=[displays.RETRY] if found.can_retry else [])
    return tokenizers.ours()
