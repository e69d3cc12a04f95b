"""What the same content costs in each language."""

import streamlit as st

from bpe.corpora.corpus import Corpus
from bpe.corpora.parallel import Translation
from bpe.links import keys
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays, downloads, tokenizer_picker
from bpe.ui.sections.languages.sources import MOST, choose_languages, open_source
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


def show() -> None:
    source = open_source()
    left, right = st.columns([3, 2])
    with left:
        chosen = choose_languages(source, keys.LANGUAGES, source.usual, MOST)
    with right:
        names = tokenizer_picker.several(("r50k_base", "cl100k_base", "o200k_base"))
    present = tokenizer_picker.available(map(tokenizers.find, names)) or [tokenizers.ours()]
    languages = [source.load(language) for language in chosen]
    texts = [Corpus(language.text) for language in languages]
    tallies = {each.title: [each.tally(text) for text in texts] for each in present}
    _chart(languages, tallies)

    with st.container(horizontal=True, vertical_alignment="bottom", key="subbar-segment"):
        st.subheader(f"One {source.segment.lower()}, in tokens", anchor=False)
        controls.number(source.segment, keys.ARTICLE, width=150)
        number = link().at_most(keys.ARTICLE, len(languages[0].segments))
        shown = _choose_one(present, names)
    cuts = [shown.tokenizer.tokenize(each.segments[number - 1][:2000]) for each in languages]
    labels = [visible(each.title) for each in languages]
    displays.strips("segment", map(Strip, labels, cuts))

    st.subheader("What that means", anchor=False)
    rows = [
        _row(language, title, counted, each[0])
        for title, each in tallies.items()
        for language, counted in zip(languages, each, strict=True)
    ]
    displays.table(
        "language-costs", COLUMNS, [row for row in rows if row[1] == shown.title], MOST + 1
    )
    st.caption(
        "All relative to the first row. A price follows the tokens; a context window holds that "
        f"much less of the content; attention scores grow with the square. Text: {source.credit}"
    )
    downloads.csv("language-costs", COLUMNS, rows)


def _choose_one(present: list[NamedTokenizer], names: tuple[str, ...]) -> NamedTokenizer:
    by_name = {each.name: each for each in reversed(present)}
    titles = {name: each.title for name, each in by_name.items()}
    controls.show(choice("select", "Under", keys.ENCODER, present[-1].name, titles), 200)
    # One that is still loading stays in the link; one that was taken off the list does not.
    if (name := link().get(keys.ENCODER)) and name not in (*names, *by_name):
        link().correct(keys.ENCODER, None)
    return by_name.get(name, present[-1])


def _row(language: Translation, tokenizer: str, counted: Tally, baseline: Tally) -> list[object]:
    cost = counted.tokens / baseline.tokens if counted.tokens and baseline.tokens else None
    lost = f"loses {counted.lost}" if counted.lost else "kept"
    shown = [cost, cost and 1 / cost, cost and cost**2]
    return [
        visible(language.title),
        tokenizer,
        counted.tokens,
        *shown,
        counted.unknowns,
        lost,
    ]


def _chart(languages: list[Translation], tallies: dict[str, list[Tally]]) -> None:
    last = list(tallies.values())[-1]
    order = sorted(range(len(languages)), key=lambda index: last[index].tokens)
    baseline = literal(languages[0].title)
    figure = displays.new_figure("language", f"tokens, × those of {baseline}")
    for title, each in tallies.items():
        figure.add_bar(
            y=[each[index].tokens / (each[0].tokens or 1) for index in order],
            name=literal(title),
            customdata=[literal(str(each[index])) for index in order],
            marker={"pattern": {"shape": ["/" if each[index].caveat else "" for index in order]}},
            texttemplate="%{y:.1f}",
            textposition="outside",
            cliponaxis=False,
            hovertemplate="%{y:.2f}×: %{customdata}",
        )
    names = [literal(languages[index].title.split(",")[0].split(" (")[0]) for index in order]
    figure.update_xaxes(tickvals=list(range(len(order))), ticktext=names, showgrid=False)
    figure.update_layout(showlegend=True)
    reading = "The same content in each language, sorted by the last tokenizer. Lower is cheaper."
    if any(counted.caveat for each in tallies.values() for counted in each):
        reading += " A hatched bar has unknown tokens or lost text, so it is no fair price."
    displays.chart("costs", "Who pays", figure, reading, 370)
