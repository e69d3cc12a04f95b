"""The Lab: drag the merge slider, and the tokens, numbers and charts follow."""

from bpe.hosting.config import config
from bpe.tokenizers.openai import SPECS
from bpe.ui import keys, lab, modes, shelf, slider, views
from bpe.ui.toolbar import toolbar
from bpe.ui.workbench import chosen_model
from bpe.views import payloads

bench = toolbar("Watch a tokenizer learn", merges=False, model=True)
typed = keys.TEXT.get()
text = typed or bench.study.sample
pending = shelf.encodings.pending(SPECS)

views.show(
    "lab",
    "lab",
    (keys.TEXT, keys.MIN_COUNT, keys.LIMIT),
    start=slider.start(bench),
    run=lab.run_data(bench),
    stop=slider.way_on(bench),
    typed={"text": typed, "limit": config().limits.typed_characters},
    sample=lab.sample_data(bench, text),
    window=payloads.WINDOW_BYTES,
    per=keys.PER.get(),
    model=lab.model_data(chosen_model()),
    baselines=lab.baselines(text),
    credit=lab.credit(bench),
    only=modes.lab_parts(),
)
shelf.rerun_when_loaded(pending)
