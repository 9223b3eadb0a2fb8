"""The vocabulary of formulas: their types, names, operators and functions, with what each reads and does."""
