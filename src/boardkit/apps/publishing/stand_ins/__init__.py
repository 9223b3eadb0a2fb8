"""Pure Python that takes the place, inside a page, of compiled libraries."""
