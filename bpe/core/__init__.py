"""BPE itself. Read it in order: split, alphabet, plain, tokenizer, training, measures."""
