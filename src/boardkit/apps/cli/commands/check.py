"""`boardkit check`."""

from __future__ import annotations

import json

import click

from boardkit.apps.cli.options import constants_set, lang_option, pack_source_argument
from boardkit.apps.cli.reporting import BAD_INPUT
from boardkit.loading import check_pack, describe_faults


@click.command()
@pack_source_argument
@click.option("--json", "as_json", is_flag=True, help="Print the faults as JSON, for an editor.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@lang_option
def command(source: str, as_json: bool, strict: bool, lang: str) -> None:
    """Find everything that is wrong in a pack.

    Each fault is given as file:line:column, or file:row:column in a sheet. The exit status is 1 if there is any.
    """
    faults = check_pack(source, constants=constants_set())
    failed = any(strict or not fault.warning for fault in faults)
    if as_json:
        click.echo(json.dumps({"ok": not failed, "faults": [fault.to_dict(lang) for fault in faults]}, indent=2))
    else:
        click.echo(describe_faults(faults, lang))
    if failed:
        click.get_current_context().exit(BAD_INPUT)
