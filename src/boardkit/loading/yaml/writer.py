"""Writes data as YAML that the reader gives back unchanged."""

from __future__ import annotations

import re
import sys

import yaml

from boardkit.loading.scalars import could_be_typed


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = None
        if could_be_typed(data) or data != data.strip() or re.search("[\n\u2028\u2029]|,\\d", data):
            style = "|" if "\n" in data and not re.search("[\u2028\u2029]", data) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(data: object) -> str:
    """Writes YAML whose top level is in block style, so that an author can append lines to it."""
    is_flat = isinstance(data, dict) and not any(isinstance(value, dict | list) for value in data.values())
    style = False if is_flat else None
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=style, width=120)


def one_line(data: object) -> str:
    text = yaml.dump(
        [data], Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=True, width=sys.maxsize
    )
    return text.strip()[1:-1]
