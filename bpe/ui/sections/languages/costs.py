"""What the same content costs in each language."""

from collections import Counter

import streamlit as st

from bpe.corpora.corpus import Corpus
from bpe.corpora.parallel import Translation
from bpe.links import keys
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.sections.languages.prices import Price, gaps, how_counted, prices
from bpe.ui.sections.languages.sources import MOST, choose_languages, load_languages, open_source
from bpe.ui.state import tokenizers
from bpe.ui.state.tokenizers import NamedTokenizer
from bpe.ui.state.visit import link
from bpe.views.controls import choice
from bpe.views.labels import literal, visible
from bpe.views.results import Columns, Strip

COLUMNS: Columns = {
    "language": "text",
    "tokenizer": "text",
    "tokens": "whole",
    "price, ×": "decimal",
    "fits in a context window": "percent",
    "attention cost, ×": "decimal",
    "unknowns": "whole",
    "round trip": "text",
}
_BASELINE_TOKENS: Columns = {"first language's tokens for that text": "whole"}
_MOST_DRAWN = 2000  # characters of one segment


def show() -> None:
    source = open_source()
    left, right = st.columns([3, 2])
    with left:
        chosen = choose_languages(source, keys.LANGUAGES, source.usual, MOST)
    with right:
        names = tokenizer_picker.several(("r50k_base", "cl100k_base", "o200k_base"))
    present = tokenizer_picker.available(map(tokenizers.find, names)) or [tokenizers.ours()]
    languages = load_languages(source, chosen)
    partial = gaps(languages, source.segment)
    alone = [] if languages[1:] else ["One language alone has nothing to be compared with."]
    displays.notice("gaps", "\n".join(partial + alone))
    priced = {each.title: prices(each, languages) for each in present}
    _chart(languages, priced, " ".join(how_counted(present, languages, source.segment)))

    with st.container(horizontal=True, vertical_alignment="bottom", key="subbar-segment"):
        st.subheader(f"One {source.segment}, in tokens", anchor=False)
        controls.number(source.segment.capitalize(), keys.ARTICLE, width=150)
        number = link().at_most(keys.ARTICLE, len(languages[0].segments))
        shown = _choose_one(present, names)
    displays.strips("segment", [_strip(shown, each, number - 1) for each in languages])

    st.subheader("What that means", anchor=False)
    _table(languages, priced, shown.title, has_gaps=bool(partial))
    st.caption(f"Text: {source.credit}")


def _choose_one(present: list[NamedTokenizer], names: tuple[str, ...]) -> NamedTokenizer:
    by_name = {each.name: each for each in reversed(present)}
    titles = {name: each.title for name, each in by_name.items()}
    controls.show(choice("select", "Under", keys.ENCODER, present[-1].name, titles), 200)
    # One that is still loading stays in the link; one that was taken off the list does not.
    if (name := link().get(keys.ENCODER)) and name not in (*names, *by_name):
        link().correct(keys.ENCODER, None)
    return by_name.get(name, present[-1])


def _strip(shown: NamedTokenizer, language: Translation, index: int) -> Strip:
    text, remark = language.segments[index], ""
    if not text:
        remark = "missing, or not whole"
    elif len(text) > _MOST_DRAWN:
        window = f"the first {_MOST_DRAWN:,} of {len(text):,} characters"
        remark = f"{shown.tally(Corpus(text))} in all; this is from {window}"
    return Strip(visible(language.title), shown.tokenizer.tokenize(text[:_MOST_DRAWN]), remark)


def _table(
    languages: list[Translation], priced: dict[str, list[Price]], shown: str, has_gaps: bool
) -> None:
    columns = COLUMNS | _BASELINE_TOKENS if has_gaps else COLUMNS
    rows = [
        _row(language, title, price)[: len(columns)]
        for title, each in priced.items()
        for language, price in zip(languages, each, strict=True)
    ]
    displays.table("language-costs", columns, [row for row in rows if row[1] == shown], MOST + 1)
    st.caption(
        "For the whole text, against the language that costs 1. Twice the tokens means twice the "
        "price, half as much content in a context window, and four times the attention scores."
    )
    downloads.csv("language-costs", columns, rows)


def _row(language: Translation, tokenizer: str, price: Price) -> list[object]:
    cost, counted = price.cost, price.tally
    return [
        *(visible(language.title), tokenizer, counted.tokens),
        *(cost, cost and 1 / cost, cost and cost**2),
        counted.unknowns,
        f"loses {counted.lost}" if counted.lost else "kept",
        price.baseline.tokens,
    ]


def _chart(languages: list[Translation], priced: dict[str, list[Price]], counting: str) -> None:
    last_title, last = list(priced.items())[-1]
    order = sorted(range(len(languages)), key=lambda index: last[index].cost or 0)
    figure = displays.new_figure("language", f"tokens, × those of {literal(languages[0].title)}")
    for title, each in priced.items():
        figure.add_bar(
            y=[each[index].cost for index in order],
            name=literal(title),
            customdata=[literal(str(each[index].tally)) for index in order],
            marker={"pattern": {"shape": ["" if each[index].is_fair else "/" for index in order]}},
            texttemplate="%{y:.1f}",
            textposition="outside",
            cliponaxis=False,
            hovertemplate="%{y:.2f}×: %{customdata}",
        )
    labels = _short_names([language.title for language in languages])
    names = [literal(labels[index]) for index in order]
    figure.update_xaxes(tickvals=list(range(len(order))), ticktext=names, showgrid=False)
    figure.update_layout(showlegend=True)
    reading = f"The same content in each language, sorted by {last_title}. Lower is cheaper."
    if not all(price.is_fair for each in priced.values() for price in each):
        reading += " A hatched bar rests on unknown tokens or lost text, so it is no fair price."
    displays.chart("costs", "Who pays", figure, f"{reading} {counting}", 370)


def _short_names(titles: list[str]) -> list[str]:
    """Each title up to its comma or bracket, unless another would then read the same."""
    short = [title.split(",")[0].split(" (")[0] for title in titles]
    uses = Counter(short)
    return [name if uses[name] == 1 else title for name, title in zip(short, titles, strict=True)]
