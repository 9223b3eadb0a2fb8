"""A pack and its games, as programs use them: the engine, joined to its words, its saves and its bots."""
