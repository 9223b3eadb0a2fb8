"""The reference of the pack format, made from the schemas and the functions' docstrings."""
