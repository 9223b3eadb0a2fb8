"""The schemas describe everything, and the reference pages leave nothing out."""

import json
import re
import runpy
from importlib.resources import files

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from boardkit import hookspecs, plugin
from boardkit.apps.cli import main
from boardkit.authoring import reference
from boardkit.loading import check_pack
from boardkit.loading.plugins import Toolkit, installed_plugins
from boardkit.rules.formulas import names
from boardkit.rules.formulas.functions import FUNCTIONS
from boardkit.testing import CHECKS
from support.tutorials import DOCS

updated = runpy.run_path(str(DOCS / "update_reference.py"))["updated"]
PRIMITIVES = Toolkit(installed_plugins()).primitives


def schema(name):
    return json.loads(files("boardkit.schemas").joinpath(f"{name}.schema.json").read_text(encoding="utf-8"))


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def fields_of(part, path=""):
    """Every named field and definition, at any depth."""
    for keyword in ("properties", "$defs"):
        for name, field in part.get(keyword, {}).items():
            yield f"{path}/{name}", field
            yield from fields_of(field, f"{path}/{name}")
    for keyword in ("items", "additionalProperties"):
        if isinstance(part.get(keyword), dict):
            yield from fields_of(part[keyword], path)


@pytest.mark.parametrize(
    ("name", "shown_in"), [("pack", "format"), ("effects", "primitives"), ("scenarios", "testing")]
)
def test_every_field_has_a_description_that_the_manual_shows(name, shown_in):
    Draft202012Validator.check_schema(schema(name))
    fields, text = dict(fields_of(schema(name))), page(shown_in)
    assert len(fields) > 20
    assert [path for path, field in fields.items() if not field.get("description")] == []
    missing = {path for path, field in fields.items() if field["description"].replace("|", "\\|") not in text}
    assert missing <= {"/then", "/else"}


@pytest.mark.parametrize("name", PRIMITIVES)
def test_every_primitive_is_described(name):
    described = PRIMITIVES[name].schema
    assert all(field.get("description") for _, field in [("", described), *fields_of(described)])
    assert f"# {name}\n\n{described['description']}" in page("primitives")


@pytest.mark.parametrize("name", ["format", "primitives", "formulas", "testing"])
def test_the_reference_is_up_to_date(name):
    assert page(name) == updated(page(name)), "run docs/update_reference.py"


def test_the_examples_make_one_sound_pack():
    needs_a_file = {
        "extends",
        "translations",
        "variant_translations",
        "plugins",
        "logo",
        "cover",
        "font",
        "bold_font",
        "pictures",
    }
    assert all(one.example for one in reference.sections())
    data = yaml.safe_load("\n".join(one.example for one in reference.sections() if one.name not in needs_a_file))
    built_in = [one for one in reference.primitives() if one.name in schema("effects")["properties"]]
    data["turn"] += [yaml.safe_load(one.example) for one in built_in]
    data["turn"] += [{"if": one.example, "then": "win"} for one in reference.functions()]
    # Strung together they are well formed, but no game: one pays the owner of a square that has none.
    assert [
        text for fault in check_pack(data) if "lack" not in (text := fault.text()) and "trial game" not in text
    ] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (None, "move_piece"),
        ("move_piece", "unless: mine(target)"),
        ("nearest()", "nearest(inn)"),
        ("copies", "copies: 2"),
        ("board.overshoot", "overshoot: wrap"),
        ("mvoe", "Did you mean “move”"),
    ],
)
def test_explain(name, shown):
    result = CliRunner().invoke(main, ["explain", "--lang", "en", *[name] * bool(name)])
    assert (result.exit_code, shown in result.output) == (name == "mvoe", True)


def test_every_name_and_function_of_formulas_is_explained():
    text = page("formulas")
    assert [name for name in (*names.GAME_NAMES, *names.PLAYER_NAMES, *names.LITERALS) if f"`{name}`" not in text] == []
    assert [name for name, function in FUNCTIONS.items() if not function.__doc__ or f"| `{name}(" not in text] == []
    assert "| `cards(holder, deck?)` |" in text


def test_the_whole_plugin_interface_is_explained():
    methods = [name for owner in (plugin.Effect, plugin.Table) for name, one in vars(owner).items() if callable(one)]
    hooks = [name for name in vars(hookspecs) if name.startswith("boardkit_")]
    # `advance` is how the engine runs a table, not something that a primitive calls.
    public = {*plugin.__all__, *hooks, *(name for name in methods if name[0] != "_")} - {"advance"}
    assert [name for name in public if not re.search(rf"`@?{name}\b", page("plugins"))] == []


def test_every_check_of_the_kit_is_explained():
    assert [check for check in CHECKS if f"| `{check}` |" not in page("testing")] == []
