from hypothesis import strategies as st

from bpe.core.settings import CHOICES, Settings

# Few symbols, so that ties, overlaps and repeats are common.
FRAGMENTS = ["a", "a", "b", "ab", "aaa", " ", " ", "\n", "é", "🦙", "1", "'s", "</w>", "<s>", ","]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)
any_texts = texts | st.text(max_size=30)


@st.composite
def settings(draw, lossless=False):
    chosen = {name: draw(st.sampled_from(values)) for name, values in CHOICES.items()}
    if lossless:
        chosen |= {"split": chosen["split"].replace("whitespace", "none"), "unseen": "bytes"}
    if chosen["split"] != "whitespace":
        chosen["end_of_word"] = None
    specials = draw(st.sampled_from([(), ("<s>",), ("<s>", "<s>a")]))
    return Settings(**chosen, min_count=draw(st.integers(1, 3)), special_tokens=specials)
