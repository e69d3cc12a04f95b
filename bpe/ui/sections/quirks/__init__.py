"""The experiments on the Quirks page. Each takes the workbench and the chosen tokenizer."""
