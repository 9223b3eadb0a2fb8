"""What a pack's plugins bring to loading and checking."""

from types import SimpleNamespace

import pytest

import boardkit
from boardkit.errors import Fault, PackError
from boardkit.hookspecs import hookimpl
from boardkit.loading import check_pack, load_pack, load_resolved
from boardkit.rules.effect import Primitive
from boardkit.text import Phrase
from support.pack_files import write_pack

CHEER = {
    "type": "object",
    "properties": {
        "words": {"$ref": "pack.schema.json#/$defs/text"},
        "times": {"$ref": "#/$defs/even"},
        "after": {"$ref": "pack.schema.json#/$defs/effects"},
    },
    "additionalProperties": False,
    "x-main": "words",
    "$defs": {"even": {"type": "integer", "multipleOf": 2}},
}


class Cheering:
    @hookimpl
    def boardkit_effects(self):
        return [Primitive("cheer", lambda effect: lambda table, data: None, CHEER)]

    @hookimpl
    def boardkit_checks(self, pack):
        return [Fault(Phrase("Too long."), ("hourglass",), warning=True)] if pack.rules.hourglass > 99 else []


GIVEN = {"cheering": Cheering()}


def test_a_primitives_schema_types_its_arguments(tmp_path):
    text = "plugins: [cheering]\nturn: [cheer: no, cheer: {times: 04, after: win}]"
    turn = load_pack(write_pack(tmp_path, text), plugins=GIVEN).data["turn"]
    assert turn == [{"cheer": "no"}, {"cheer": {"times": 4, "after": ["win"]}}]


def test_any_keyword_of_json_schema_applies(tmp_path):
    [fault] = check_pack(write_pack(tmp_path, "plugins: [cheering]\nturn: [cheer: {times: 3}]"), GIVEN)
    assert "multiple of 2" in fault.text() and (fault.line, fault.column) == (2, 23)


def test_a_folder_must_declare_its_plugins_but_a_mapping_need_not(tmp_path):
    with pytest.raises(PackError, match="no effect “cheer”"):
        load_pack(write_pack(tmp_path, "turn: cheer"), plugins=GIVEN)
    data = load_pack({"turn": "cheer"}, plugins=GIVEN).data
    assert data["plugins"] == ["cheering"]
    assert load_resolved(data, GIVEN).data == data
    with pytest.raises(PackError, match="“cheering” is not installed"):
        load_resolved(data)


def test_a_variant_has_its_bases_plugins_and_their_checks(tmp_path):
    write_pack(tmp_path / "base", "plugins: [cheering]\nturn: cheer")
    write_pack(tmp_path, "extends: base\nplugins: []\nhourglass: 120")
    [fault] = check_pack(tmp_path, GIVEN)
    assert fault.warning and fault.text() == f"{tmp_path / 'pack.yaml'}:3:12: Too long."
    assert load_pack(tmp_path, plugins=GIVEN).data["plugins"] == ["cheering"]


def test_a_check_that_crashes_is_a_fault():
    plugin = SimpleNamespace(boardkit_checks=hookimpl(lambda pack: 1 / 0))
    [fault] = check_pack({"turn": "win"}, {"broken": plugin})
    assert "ZeroDivisionError" in fault.text()


def test_two_plugins_that_define_one_function_are_named():
    class Doubling:
        @boardkit.hookimpl
        def boardkit_functions(self):
            return {"double": lambda table, number: 2 * number}

    with pytest.warns(boardkit.PluginWarning, match="“one” and “other” both define the function “double”"):
        boardkit.load_pack(
            {"turn": {"if": "double(1)", "then": "win"}}, plugins={"one": Doubling(), "other": Doubling()}
        )
