"""Tests for any pack: the conformance kit, and scenarios written in YAML."""

from boardkit.testing.driver import CHECKS, Failure, KitReport
from boardkit.testing.kit import assert_conforms, run_kit
from boardkit.testing.scenarios import Scenario, load_scenarios

__all__ = ["CHECKS", "Failure", "KitReport", "Scenario", "assert_conforms", "load_scenarios", "run_kit"]
