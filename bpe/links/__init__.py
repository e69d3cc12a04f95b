"""The state of the lab is its address. These modules say what each key of it means."""
