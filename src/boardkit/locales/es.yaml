# Spanish, written by a model. `python tests/untranslated.py` lists what is missing.
web.page.language_name: Español
