"""Budget: choose a vocabulary size, and defend it."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.budget import best_size, bill, dilution, gain, worksheet

PAGE = Page(
    "How large a vocabulary?",
    (
        Section("bill", "The bill", bill.show),
        Section("gain", "The gain", gain.show, has_model=True),
        Section("dilution", "Dilution", dilution.show),
        Section("answer", "Best size: a small test", best_size.show, has_merges=False),
        Section("cost", "Monthly cost", worksheet.show),
    ),
)
