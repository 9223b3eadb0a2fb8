"""Reads and writes YAML, keeping the line and column of every value."""
