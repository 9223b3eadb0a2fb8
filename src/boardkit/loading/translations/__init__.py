"""Reads the sheets that translators fill in, and merges them into a pack."""
