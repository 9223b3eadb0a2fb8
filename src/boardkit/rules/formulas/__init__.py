"""The formula language: its parser, names, functions, type inference and code generation."""
