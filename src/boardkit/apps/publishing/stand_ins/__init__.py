"""Pure-Python replacements for the compiled libraries that cannot run inside a page."""
