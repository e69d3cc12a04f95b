"""The split rule: its chunks, and two training runs that differ in nothing else."""

from dataclasses import replace

import streamlit as st

from bpe.analysis.split_rules import RULES, try_pattern
from bpe.analysis.study import Recipe, study
from bpe.core.split import split
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.ui import jobs, keys, parts, widgets
from bpe.ui.sections.algorithms import plain_recipe
from bpe.ui.workbench import Workbench

TYPED = "typed"
PATTERN = keys.text("pattern")
FIRST = keys.choice("rule_a", [*RULES, TYPED], "gpt2")
SECOND = keys.choice("rule_b", [*RULES, TYPED], "none")
SAMPLE = "HOW'S camelCase at 1234567?!\n    नमस्ते दुनिया"

MERGES = 2000


def show(bench: Workbench) -> None:
    settings = replace(bench.recipe.settings, special_tokens=(), end_of_word=None)
    recipe = replace(plain_recipe(bench), settings=settings, merges=MERGES)
    left, right = st.columns(2, gap="medium")
    with left:
        text = parts.text_box("Text", keys.text("text", SAMPLE), rows=2)
        rules = dict(RULES)
        rows = [(title, text, split(text, pattern)) for title, pattern in RULES.values()]
        chunks = st.container()
    with right:
        if typed := _typed_rule(text, recipe):
            rules[TYPED] = ("Your pattern", PATTERN.get())
            rows.insert(0, ("Your pattern", text, typed[0]))
        with chunks:
            parts.chunks("chunks", rows)
        titles = {name: title for name, (title, _) in rules.items()}
        with st.container(horizontal=True):
            chosen = [
                widgets.select("Train with", FIRST, titles),
                widgets.select("and with", SECOND, titles),
            ]
        _two_runs(recipe, [(name, *rules[name]) for name in chosen])


def _typed_rule(text: str, recipe: Recipe) -> list[list[str]]:
    """The chunks of `text`, in a list that is empty unless there is a sound pattern."""
    if not config().allow.typed_patterns:
        return []
    label = r"Your own pattern, such as \w+|\s+|[^\w\s]"
    pattern = parts.text_box(label, PATTERN, rows=2)
    with st.container(key="absent"):
        try:
            texts = (text, *recipe.texts())
            return (
                [jobs.compute("Trying it", "pattern", try_pattern, pattern, texts)]
                if pattern
                else []
            )
        except BPEError as error:
            parts.notice("bad-pattern", f"This pattern is refused. {error}", "problem")
            return []


def _two_runs(recipe: Recipe, rules: list[tuple[str, str, str]]) -> None:
    runs = []
    for name, title, pattern in rules:
        settings = replace(recipe.settings, split="gpt2", custom_pattern=pattern)
        lane = "long" if name == TYPED else "quick"
        runs.append(
            (name, title, jobs.compute("Training", lane, study, replace(recipe, settings=settings)))
        )
    source = "held-out" if runs[0][2].held_out.characters else "training"
    figure = parts.new_figure("merges", f"{source} characters per token")
    for name, title, result in runs:
        curves = result.curves
        figure.add_scatter(
            y=curves.compression if source == "held-out" else curves.train_compression,
            name=title + (" (loses the spaces)" if name == "whitespace" else ""),
            hovertemplate="%{y:.3f}",
        )
    figure.update_layout(hovermode="x unified").update_yaxes(rangemode="tozero")
    reading = "A looser rule can compress more, by learning tokens that straddle words and numbers."
    parts.chart("two-rules", "Two runs that differ only in the rule", figure, reading, 280)
