"""boardkit's own sentences. Each catalogue is the file of that name in `messages/`.

A catalogue's name starts the keys of its sentences in packs' translation sheets, so it must never change.
"""

from boardkit.text import Catalog

ADAPTERS = Catalog("adapters")
ANALYSIS = Catalog("analysis")
AUTHORING = Catalog("authoring")
BOTS = Catalog("bots")
CLI = Catalog("cli")
ENGINE = Catalog("engine")
HOST = Catalog("host")
LANGUAGE = Catalog("language")
LOADING = Catalog("loading")
PUBLISHING = Catalog("publishing")
RENDER = Catalog("render")
SAVES = Catalog("saves")
STUDIO = Catalog("studio")
TERMINAL = Catalog("terminal")
TESTING = Catalog("testing")
VOCABULARY = Catalog("vocabulary")
WEB = Catalog("web")
WORDING = Catalog("wording")
