"""Every tokenizer that the lab can show, behind one small protocol (see `protocol`)."""
