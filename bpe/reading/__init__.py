"""Files as people save them: any encoding, tables, and TOML."""
