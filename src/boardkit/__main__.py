"""`python -m boardkit`."""

from boardkit.apps.cli import main

if __name__ == "__main__":
    main(prog_name="boardkit")
