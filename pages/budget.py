"""Budget: choose a vocabulary size, and defend it."""

from bpe.ui import keys, widgets
from bpe.ui.sections.budget import best_size, bill, gain, worksheet
from bpe.ui.toolbar import toolbar

SECTIONS = {
    "bill": ("The bill", bill.show),
    "gain": ("The gain", gain.show),
    "dilution": ("Dilution", gain.show_dilution),
    "answer": ("The answer, measured", best_size.show),
    "cost": ("Monthly cost", worksheet.show),
}
VIEW = keys.choice("view", SECTIONS)

bench = toolbar(
    "How large a vocabulary?", merges=VIEW.get() != "answer", model=VIEW.get() == "gain"
)
view = widgets.sections(VIEW, {name: title for name, (title, _) in SECTIONS.items()})
SECTIONS[view][1](bench)
