"""BPE itself. It needs only the standard library and `regex`. Read it in this order:

1. split      text to chunks
2. alphabet   a chunk to base symbols
3. plain      training and encoding, each as a short loop
4. tokenizer  text to ids and back, with a fast form of `plain.encode`
5. training   text to a run, with `fast_trainer`, a fast form of `plain.learn`
6. measures   what the merges are worth
"""
