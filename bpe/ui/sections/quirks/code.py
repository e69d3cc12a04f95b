"""Indentation, and the same data in several formats."""

import inspect

from bpe.analysis import quirks
from bpe.analysis.data_formats import data_formats
from bpe.core import plain
from bpe.links import keys
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays, layout, tokenizer_picker
from bpe.ui.components.findings import say
from bpe.ui.sections.quirks.suspect import choose, suspect
from bpe.ui.state import tokenizers
from bpe.views.findings import code as findings
from bpe.views.findings.finding import Finding
from bpe.views.findings.losses import with_losses
from bpe.views.results import Columns, Strip

DATA = """[{"city": "Lagos", "country": "Nigeria", "coastal": true, "rank": 1},
 {"city": "Quito", "country": "Ecuador", "coastal": false, "rank": 2},
 {"city": "Osaka", "country": "Japan", "coastal": true, "rank": 3}]"""

GPT2, CODEX, GPT4 = "r50k_base", "p50k_base", "cl100k_base"


def indentation() -> None:
    with layout.typing():
        label = "Python code: this lab's own, or paste yours"
        code = controls.text_box(label, keys.CODE, inspect.getsource(plain), rows=7)
    choose()
    names = dict.fromkeys([GPT2, CODEX, GPT4, suspect().name])
    present = tokenizer_picker.available(tokenizers.find(name, wait=True) for name in names)
    cuts = {each.name: each.tokenizer.tokenize(code) for each in present}
    counts = [len(cuts[name].tokens) for name in (GPT2, CODEX) if name in cuts]
    say("runs", findings.runs_of_spaces(*counts) if len(counts) == 2 else Finding(""))
    lines = code.split("\n")
    if deepest := quirks.deepest_lines(lines):
        excerpt = "\n".join(lines[deepest.start : deepest.stop])
        shown = [Strip(each.title, each.tokenizer.tokenize(excerpt)) for each in present]
        displays.strips("indented", shown)
        displays.caption(findings.deepest_lines(deepest))
    else:
        say("not-indented", findings.NOT_INDENTED)
    displays.prose(
        "GPT-2's tokenizer spends a token on almost every space that indents a line. That of "
        "Codex, a model for code, is the same but for extra tokens that hold several spaces."
    )
    _indentation_table(cuts)


def _indentation_table(cuts: dict[str, Tokenized]) -> None:
    columns: Columns = {"tokenizer": "text", "tokens in all the code": "whole"}
    columns |= {"spent on white space": "percent"}
    rows = [
        [tokenizers.title(name), len(cut.tokens), quirks.blank_share(cut)]
        for name, cut in cuts.items()
    ]
    displays.table("indentation", *with_losses(columns, rows, map(Tally.of, cuts.values())))


def formats() -> None:
    with layout.typing():
        typed = controls.text_box("Your data, as JSON", keys.DATA, DATA, rows=7)
    choose()
    tokenizer = suspect().tokenizer
    cuts = {name: tokenizer.tokenize(text) for name, text in data_formats(typed).items()}
    cuts = dict(sorted(cuts.items(), key=lambda named: len(named[1].tokens)))
    say("cheapest", findings.format_costs({name: len(cut.tokens) for name, cut in cuts.items()}))
    _format_table(cuts)
    displays.strips("formats", [Strip(name, cut) for name, cut in cuts.items()])
    no_csv = " CSV fits only a list of flat records that all have the same fields."
    displays.caption(
        "Minified JSON has no optional spaces. Each format is written anew from your values, so "
        f"1.50 comes out as 1.5.{'' if 'CSV' in cuts else no_csv}"
    )


def _format_table(cuts: dict[str, Tokenized]) -> None:
    tallies = {name: Tally.of(cut) for name, cut in cuts.items()}
    fewest = min(each.tokens for each in tallies.values())
    columns: Columns = {"format": "text", "tokens": "whole", "× the fewest": "decimal"}
    rows = [
        [name, each.tokens, each.tokens / fewest if fewest else None]
        for name, each in tallies.items()
    ]
    displays.table("format-costs", *with_losses(columns, rows, tallies.values()))
