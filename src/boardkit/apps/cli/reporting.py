"""The one place where a failure becomes a message and an exit status."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from boardkit import BoardkitError, PluginWarning
from boardkit.apps.cli.flags import current_lang
from boardkit.text import printable
from boardkit.text.catalogs import CLI as MESSAGES

BAD_INPUT = 1
# Shells use this exit status for a program that was stopped by Ctrl-C.
INTERRUPTED = 130


def use_utf8_streams() -> None:
    """Switches the standard streams to UTF-8. They use another encoding in a Windows pipe, or in the C locale."""
    # Python sets a standard stream to None if it was already closed when the program started.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            # Python refuses to change the encoding of a stream that has already been read from.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding=encoding, errors="replace")


@contextmanager
def reported(ctx: click.Context) -> Iterator[None]:
    """Turns a command's expected errors into a message and an exit status, so that users never see a traceback."""
    try:
        with _print_plugin_warnings_briefly(ctx):
            yield
        sys.stdout.flush()
    except BrokenPipeError:
        _redirect_stdout_to_devnull()
        ctx.exit(0)
    except (KeyboardInterrupt, click.Abort):
        click.echo(err=True)
        ctx.exit(INTERRUPTED)
    except BoardkitError as error:
        click.echo(error.text(current_lang(ctx)), err=True)
        ctx.exit(BAD_INPUT)
    except OSError as error:
        cause = error.strerror or str(error)
        click.echo(printable(cause if error.filename is None else f"{error.filename}: {cause}"), err=True)
        ctx.exit(BAD_INPUT)


@contextmanager
def _print_plugin_warnings_briefly(ctx: click.Context) -> Iterator[None]:
    with warnings.catch_warnings():
        usual = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *where: object) -> None:
            if issubclass(category, PluginWarning):
                line = MESSAGES("warning", text=" ".join(str(message).split()))
                click.echo(printable(line.render(current_lang(ctx))), err=True)
            else:
                usual(message, category, *where)  # type: ignore[arg-type]

        warnings.showwarning = show  # type: ignore[assignment]
        warnings.simplefilter("default", PluginWarning)
        yield


def _redirect_stdout_to_devnull() -> None:
    # Python flushes stdout again at exit, which would print a second error about the closed pipe.
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
