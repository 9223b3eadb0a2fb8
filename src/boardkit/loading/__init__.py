"""Reads packs: YAML and sheets, laid over their bases, validated and compiled."""

from boardkit.loading.chain import find_pack
from boardkit.loading.exporting import export_json, export_sheets
from boardkit.loading.loader import check_pack, describe_faults, load_pack, load_resolved

__all__ = ["check_pack", "describe_faults", "export_json", "export_sheets", "find_pack", "load_pack", "load_resolved"]
