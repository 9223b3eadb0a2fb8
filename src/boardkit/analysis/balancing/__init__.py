"""`balance`: searches the settings that a pack lets be tuned, for a game that is fair and of the length asked for."""
