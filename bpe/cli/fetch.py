"""`bpe-lab fetch`: get, ahead of a lecture, all that needs a network."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bpe.cli import common
from bpe.corpora.catalogue import offered_corpora
from bpe.corpora.parallel import ntrex_files
from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.hosting.downloads import FETCH_ADVICE, Download, cache_dir, find_in
from bpe.tokenizers.hub import keep_tokenizer
from bpe.tokenizers.openai import SPECS, vocabulary_file

PATIENCE_SECONDS = 900.0  # for each file; no class is waiting, and the line may be slow


def add_to(commands: common.Commands) -> None:
    parser = commands.add_parser("fetch", help="get all that needs a network")
    parser.add_argument(
        "--from",
        dest="folder",
        type=Path,
        help="use no network: find the files by hash in this folder, plain or gzipped",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    wanted = [vocabulary_file(name) for name in SPECS]
    wanted += [entry.download for entry in offered_corpora().values() if entry.download]
    ntrex = [file for _, file in ntrex_files().values()]
    if options.folder:
        return _copy(options.folder, wanted, ntrex)
    steps: dict[str, Callable[[], object]] = {file.name: partial(_keep, file) for file in wanted}
    steps |= {
        name: partial(keep_tokenizer, name, PATIENCE_SECONDS) for name in config().hub_tokenizers
    }
    steps[f"NTREX, {len(ntrex)} languages"] = partial(_keep, *ntrex)
    missing = 0
    for name, get in steps.items():
        try:
            get()
            print(f"ready    {name}", flush=True)
        except BPEError as error:
            missing += 1
            print(f"missing  {name}", flush=True)
            common.say(f"         {error if error.advice == FETCH_ADVICE else error.with_advice}")
    common.say(f"The files are kept in {cache_dir()}.")
    return 1 if missing else 0


def _copy(folder: Path, wanted: list[Download], ntrex: list[Download]) -> int:
    if not folder.is_dir():
        raise BPEError(f"{folder} is not a folder.")
    found = set()
    for file, data in find_in(folder, wanted + ntrex):
        file.keep(data)
        found.add(file.name)
    for file in wanted:
        print(f"{'ready' if file.name in found or file.find() else 'missing':<8} {file.name}")
    if languages := sum(file.name in found for file in ntrex):
        print(f"ready    NTREX, {languages} of {len(ntrex)} languages")
    common.say(f"Found {len(found)} of the lab's files in {folder}; kept in {cache_dir()}.")
    return 0 if found else 1


def _keep(*files: Download) -> None:
    for file in files:
        file.keep(file.get(PATIENCE_SECONDS))
