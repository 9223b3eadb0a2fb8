"""Sphinx settings."""

import sys
from pathlib import Path

import boardkit

sys.path.insert(0, str(Path(__file__).with_name("_ext")))

project = "boardkit"
release = boardkit.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "with_studio"]
exclude_patterns = ["_build", "examples"]
html_theme = "furo"
html_show_copyright = False
myst_heading_anchors = 3
default_role = "literal"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}
