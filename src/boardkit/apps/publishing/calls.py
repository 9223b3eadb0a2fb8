"""The entry point through which a page's JavaScript calls the Python in its web worker."""

from __future__ import annotations

import json
import traceback
from importlib import import_module

from boardkit.errors import BoardkitError
from boardkit.text.catalogs import PUBLISHING as MESSAGES


def answer(request: str) -> str:
    """Calls the function named in a JSON request, and returns its result or its error as JSON."""
    name, arguments, lang = json.loads(request)
    module, _, function = name.rpartition(".")
    try:
        return json.dumps({"value": getattr(import_module(module), function)(**arguments)}, default=dict)
    except BoardkitError as error:
        return json.dumps({"error": error.text(lang)})
    except Exception as error:  # A plugin can fail in any way.
        traceback.print_exc()
        return json.dumps({"error": MESSAGES("unexpected", cause=f"{type(error).__name__}: {error}").render(lang)})
