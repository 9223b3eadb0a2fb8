from importlib.util import find_spec

# OpenSpiel has no build for some systems, where the `rl` extra leaves it out.
collect_ignore = [] if find_spec("pyspiel") else ["adapters/test_openspiel.py"]
