"""`bpe-lab train`: print the merges and the measures, and save the result."""

import argparse
from pathlib import Path

from bpe.analysis.study import Recipe, Study, study
from bpe.cli import common
from bpe.core.printable import quoted
from bpe.corpora.corpus import Corpus
from bpe.corpora.held_out import DEFAULT_SHARE
from bpe.formats import files, spreadsheet


def add_to(commands: common.Commands) -> None:
    parser = commands.add_parser("train", help="learn merges from text files")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--merges", type=int, default=500, metavar="N", help="500")
    parser.add_argument(
        "--held-out", type=float, default=DEFAULT_SHARE, metavar="SHARE", help="%(default)s"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="F",
        help="a name ending in .json, tokenizer.json, .tiktoken, .txt, .model, curves.csv or .csv",
    )
    common.add_settings_flags(parser)
    common.add_reading_flags(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    if out := options.out:
        common.refuse_to_overwrite(out, options.files)
        if out.suffix.lower() != ".csv":
            files.format_named(out.name)  # a bad name should not cost a whole training
    settings, text = common.settings_from(options), common.read_corpus(options.files, options)
    result = study(Recipe(Corpus(text), settings, options.merges, options.held_out))
    if result.stop != "done":
        common.say(result.stop_reason)
    if out:
        _save(result, out)
        common.say(f"Saved {out}.")
    _print(result)
    return 0


def _save(result: Study, out: Path) -> None:
    if out.name.lower().endswith("curves.csv"):
        files.save(result.curves, out)
    elif out.suffix.lower() == ".csv":
        files.write_whole(out, spreadsheet.merges_csv(result.tokenizer, result.counts))
    else:
        files.save(result.tokenizer, out)
        if left_out := files.format_named(out.name).leaves_out:
            common.say(f"This format leaves out {left_out}.")


def _print(result: Study) -> None:
    tokenizer, curves = result.tokenizer, result.curves
    for index, (pair, new) in enumerate(tokenizer.merged_ids.items()):
        left, right, token = (quoted(tokenizer.vocab[part]) for part in (*pair, new))
        print(
            f"{index + 1:>5}  {left} + {right} -> {token}  id {new}  count {result.counts[index]}"
        )
    print(f"vocabulary: {tokenizer.vocab_size:,}")
    print(f"training tokens: {curves.train_tokens[0]:,} -> {curves.train_tokens[-1]:,}")
    for name, value, form in [
        ("training characters per token", curves.train_compression[-1], ".3f"),
        ("held-out characters per token", curves.compression[-1], ".3f"),
        ("held-out fallback", curves.fallback[-1], ".2%"),
        ("held-out word-level OOV", curves.word_oov[-1], ".2%"),
        ("held-out unseen characters", curves.unseen_characters, ".2%"),
    ]:
        print(f"{name}: {'none' if value is None else format(value, form)}")
