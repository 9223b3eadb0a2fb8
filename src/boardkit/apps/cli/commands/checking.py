"""The commands that find a pack's faults."""

from __future__ import annotations

import json
from collections.abc import Sequence

import click

from boardkit.apps.cli import flags
from boardkit.apps.cli.flags import constants_set, echo, open_pack
from boardkit.apps.cli.reporting import BAD_INPUT
from boardkit.loading import describe_faults
from boardkit.loading.loader import check_and_summarise
from boardkit.testing import CHECKS, KitReport, Scenario, run_kit
from boardkit.testing.kit import GAMES, MAX_ROUNDS
from boardkit.testing.scenarios import named_files, own_files, read_scenarios
from boardkit.text import Phrase
from boardkit.text.catalogs import TESTING as MESSAGES
from boardkit.text.plain import command_line


@click.command("check")
@flags.pack_source_argument
@click.option("--json", "as_json", is_flag=True, help="Print the faults as JSON, for an editor.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@flags.lang_option
def check_command(source: str, as_json: bool, strict: bool, lang: str) -> None:
    """Find everything that is wrong in a pack.

    Each fault is given as file:line:column, or file:row:column in a sheet. The exit status is 1 if there is any.
    """
    faults, summaries = check_and_summarise(source, constants=constants_set())
    failed = any(strict or not fault.warning for fault in faults)
    if as_json:
        imports = {"imports": [summary.render(lang) for summary in summaries]} if summaries else {}
        click.echo(json.dumps({"ok": not failed, "faults": [one.to_dict(lang) for one in faults], **imports}, indent=2))
    else:
        click.echo(describe_faults(faults, lang, summaries))
    if failed:
        click.get_current_context().exit(BAD_INPUT)


@click.command("test")
@flags.pack_source_argument
@flags.count_option("--games", least=0, default=GAMES, help="How many games the kit plays; 0 runs the scenarios alone.")
@click.option("--seed", type=int, default=0, show_default=True, metavar="N", help="The seed of the first game.")
@flags.count_option("--max-rounds", default=MAX_ROUNDS, help="The rounds after which a game is taken never to end.")
@click.option(
    "--scenarios", "files", multiple=True, metavar="FILE", help="Run these, in place of the pack's. Can be repeated."
)
@flags.options_option
@flags.lang_option
def test_command(
    source: str, games: int, seed: int, max_rounds: int, files: tuple[str, ...], options: dict[str, str], lang: str
) -> None:
    """Run a pack's scenarios, and check seeded games of it.

    The games must end, conserve cards and money, keep their secrets, refuse illegal moves, and go on alike when
    copied, sampled or saved. The exit status is 1 if anything fails.
    """
    pack = open_pack(source)
    failed = _run_scenarios(read_scenarios(pack, named_files(files) if files else own_files(source)), lang)
    if games:
        report = run_kit(pack, games=games, seed=seed, options=options, max_rounds=max_rounds)
        _print_kit_report(report, lang)
        if report.failures:
            again = ["boardkit", "test", source, "--games", "1", f"--seed={report.failures[0].seed}"]
            again += [f"--option={name}={value}" for name, value in options.items()]
            again += [f"--set={name}={value}" for name, value in constants_set().items()]
            again += [f"--max-rounds={max_rounds}"] * (max_rounds != MAX_ROUNDS)
            echo(MESSAGES("report.again", command=command_line(again)))
        failed += len(report.failures)
    echo(MESSAGES("report.failed", count=failed) if failed else MESSAGES("report.passed"))
    if failed:
        click.get_current_context().exit(BAD_INPUT)


def _print_check_result(name: Phrase | str, problems: Sequence[str]) -> None:
    echo(Phrase("  {mark} {name}", mark="✗" if problems else "✓", name=name))
    for problem in problems:
        echo(f"      {problem}")


def _run_scenarios(scenarios: Sequence[Scenario], lang: str) -> int:
    echo(MESSAGES("report.scenarios", count=len(scenarios)) if scenarios else MESSAGES("report.no_scenarios"))
    failed = 0
    for scenario in scenarios:
        faults = scenario.run()
        _print_check_result(scenario.name, [fault.text(lang) for fault in faults])
        failed += bool(faults)
    return failed


def _print_kit_report(report: KitReport, lang: str) -> None:
    echo(MESSAGES("report.kit", games=report.games, moves=report.moves))
    for check in CHECKS:
        name = MESSAGES(f"check.{check}")
        if check in report.skipped:
            echo(Phrase("  - {name} ({why})", name=name, why=MESSAGES("report.skipped")))
        else:
            _print_check_result(name, [failure.text(lang) for failure in report.failures if failure.check == check])
