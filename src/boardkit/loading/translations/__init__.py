"""A pack's texts in further languages: the sheet that a translator fills in, and how it is worked into the pack."""
