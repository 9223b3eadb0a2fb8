"""Another name for `boardkit.apps.web`. The record of the public surface in tests/promises finds the routes by it."""

import sys

from boardkit.apps import web

sys.modules[__name__] = web
