import re
from graphlib import TopologicalSorter
from importlib.resources import files


def test_no_script_imports_itself_through_others():
    """A published page makes each module from those that it imports, and would never start."""
    scripts = [file for file in files("boardkit.apps.web").joinpath("static").iterdir() if file.name.endswith(".js")]
    imports = {file.name: re.findall(r'from "\./([^"]+)"', file.read_text(encoding="utf-8")) for file in scripts}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("dom.js") < order.index("main.js")
