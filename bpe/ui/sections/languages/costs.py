"""What the same content costs in each language."""

import streamlit as st

from bpe.corpora.corpus import Corpus
from bpe.corpora.parallel import Translation
from bpe.tokenizers.tally import Tally
from bpe.ui import keys, parts, roster, widgets
from bpe.ui.sections.languages.sources import MOST, Source, choose_languages
from bpe.ui.workbench import Workbench

SEGMENT = keys.whole("article", 3, 1, 10**6)

COLUMNS: parts.Columns = {
    "language": "text",
    "tokenizer": "text",
    "tokens": "whole",
    "price, ×": "decimal",
    "fits in a context window": "percent",
    "attention cost, ×": "decimal",
    "unknowns": "whole",
    "round trip": "text",
}


def show(bench: Workbench, source: Source) -> None:
    left, right = st.columns([3, 2])
    with left:
        languages = choose_languages(source, "languages", source.usual, MOST)
    with right:
        chosen = roster.choose_several(bench, ("r50k_base", "cl100k_base", "o200k_base"))
    if not (members := roster.present(chosen)):
        members = [roster.require(roster.OWN, bench)]
    texts = [Corpus(language.text) for language in languages]
    tallies = {member.title: [member.tally(text) for text in texts] for member in members}
    _chart(languages, tallies)

    with st.container(horizontal=True, vertical_alignment="bottom", key="subbar-segment"):
        st.subheader(f"One {source.segment.lower()}, in tokens", anchor=False)
        number = widgets.number(source.segment, SEGMENT, 1, len(languages[0].segments), width=150)
        titles = {member.name: member.title for member in reversed(members)}
        name = widgets.select("Under", keys.text("encoder"), titles, width=200)
    shown = next(member for member in members if member.name == name)
    segments = [(each.title, each.segments[number - 1][:2000]) for each in languages]
    parts.strips("segment", [(parts.visible(t), shown.tokenizer.tokenize(s)) for t, s in segments])

    st.subheader("What that means", anchor=False)
    rows = [
        _row(language, title, counted, each[0])
        for title, each in tallies.items()
        for language, counted in zip(languages, each, strict=True)
    ]
    parts.table("language-costs", COLUMNS, [row for row in rows if row[1] == shown.title], MOST + 1)
    st.caption(
        "All relative to the first row. A price follows the tokens; a context window holds that "
        f"much less of the content; attention scores grow with the square. Text: {source.credit}"
    )
    parts.csv_button("language-costs", COLUMNS, rows)


def _row(language: Translation, tokenizer: str, counted: Tally, baseline: Tally) -> list[object]:
    cost = counted.tokens / baseline.tokens if counted.tokens and baseline.tokens else None
    lost = f"loses {counted.lost}" if counted.lost else "kept"
    shown = [cost, cost and 1 / cost, cost and cost**2]
    return [
        parts.visible(language.title),
        tokenizer,
        counted.tokens,
        *shown,
        counted.unknowns,
        lost,
    ]


def _chart(languages: list[Translation], tallies: dict[str, list[Tally]]) -> None:
    last = list(tallies.values())[-1]
    order = sorted(range(len(languages)), key=lambda index: last[index].tokens)
    baseline = parts.literal(languages[0].title)
    figure = parts.new_figure("language", f"tokens, × those of {baseline}")
    for title, each in tallies.items():
        figure.add_bar(
            y=[each[index].tokens / (each[0].tokens or 1) for index in order],
            name=parts.literal(title),
            customdata=[parts.literal(str(each[index])) for index in order],
            marker={"pattern": {"shape": ["/" if each[index].caveat else "" for index in order]}},
            texttemplate="%{y:.1f}",
            textposition="outside",
            cliponaxis=False,
            hovertemplate="%{y:.2f}×: %{customdata}",
        )
    names = [parts.literal(languages[index].title.split(",")[0].split(" (")[0]) for index in order]
    figure.update_xaxes(tickvals=list(range(len(order))), ticktext=names, showgrid=False)
    figure.update_layout(showlegend=True)
    reading = "The same content in each language, sorted by the last tokenizer. Lower is cheaper."
    if any(counted.caveat for each in tallies.values() for counted in each):
        reading += " A hatched bar has unknown tokens or lost text, so it is no fair price."
    parts.chart("costs", "Who pays", figure, reading, 370)
