import multiprocessing
import pickle
import socket
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
from distributed import LocalCluster

from boardkit.analysis import AnalysisError, dask_executor, simulate
from boardkit.analysis.run_spec import RunSpec
from boardkit.analysis.tally import play_games
from boardkit.analysis.workers import _OpaqueExecutor
from support.classics import EXAMPLES, toss_pack, with_bot
from support.games import bundled
from support.tables import wait_for
from support.terminal import run


def test_a_seed_gives_the_same_figures_whatever_plays_the_games():
    def figures(**how):
        return simulate(bundled("wine_cellar"), ["greedy", "random"], 8, seed=2, rotate=True, **how).to_dict()

    alone = figures(workers=1)
    assert figures(workers=3) == alone
    with ThreadPoolExecutor(3) as threads:
        assert figures(executor=threads) == alone
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        assert figures(executor=fresh) == alone
        assert fresh.submit(abs, -1).result() == 1


def test_no_worker_outlives_a_run():
    before = set(multiprocessing.active_children())
    simulate(toss_pack(), 2, 50, workers=2)
    assert set(multiprocessing.active_children()) <= before


def test_memory_does_not_grow_with_the_games():
    players = simulate(toss_pack(), 2, 1).players
    plan = RunSpec(toss_pack(), players, {}, 1, False, 3)
    few, many = (len(pickle.dumps(play_games(plan, range(games)))) for games in (4_000, 12_000))
    assert many < few * 1.1


def test_only_a_few_batches_wait_at_once():
    class Counting(ThreadPoolExecutor):
        sent = 0

        def submit(self, *arguments):
            self.sent += 1
            return super().submit(*arguments)

    ahead = []

    def note(done):
        ahead.append(executor.sent - len(ahead))
        if len(ahead) == 10:
            raise KeyboardInterrupt

    with Counting(1) as executor:
        simulate(toss_pack(), 2, 10**12, executor=executor, workers=1, progress=note)
    assert max(ahead) <= 3


def test_a_pack_that_cannot_be_pickled_is_played_here():
    lock = threading.Lock()
    pack = with_bot(lambda situation: lock and "toss")
    assert simulate(pack, ["mine"], 20).wins[0].value == 1
    with ThreadPoolExecutor(2) as threads:
        assert simulate(pack, ["mine"], 20, executor=threads).games == 20
    with pytest.raises(AnalysisError, match="cannot be sent to other processes"):
        simulate(pack, ["mine"], 20, workers=2)


def test_a_run_goes_on_after_a_local_worker_is_killed():
    others, killed, rows = set(multiprocessing.active_children()), [], []

    def kill_one_worker(done):
        if not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    result = simulate(toss_pack(), 2, 3_000, seed=1, workers=2, progress=kill_one_worker, rows=rows.append)
    assert result.to_dict() == simulate(toss_pack(), 2, 3_000, seed=1, workers=1).to_dict()
    assert [row["game"] for row in rows[::2]] == list(range(3_000))


def test_a_killed_scheduler_gives_a_message_and_no_traceback(tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    address, dask, rows = f"tcp://127.0.0.1:{port}", [sys.executable, "-m", "dask"], tmp_path / "rows"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    scheduler = subprocess.Popen([*dask, "scheduler", "--port", str(port), *local], **quiet)
    worker = subprocess.Popen([*dask, "worker", address, "--no-nanny", "--nthreads", "1", *local], **quiet)
    started = [scheduler, worker]
    rows.mkdir()
    command = ["simulate", "goose", "-n", "9999999", "--cluster", address, "--rows", rows / "rows.csv"]
    try:
        wait_for(lambda: any(one.status == "ESTABLISHED" for one in psutil.Process(worker.pid).net_connections()))
        client = subprocess.Popen([sys.executable, "-m", "boardkit", *command], stderr=subprocess.PIPE, text=True)
        started.append(client)
        wait_for(lambda: any(file.stat().st_size for file in rows.iterdir()))
        scheduler.kill()
        errors = client.communicate(timeout=60)[1]
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert address in errors and "Traceback" not in errors and len(errors.splitlines()) == 1, errors


def loopback_cluster(workers, folder):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(folder),
    )


@pytest.mark.filterwarnings("ignore:Port .* is already in use")
def test_dask_gives_the_same_figures_though_a_worker_is_killed(tmp_path):
    # Loaded from a mapping, so the workers can have it from nowhere but the run.
    pack, games = toss_pack(dice={"die": {"faces": 40}}), 3_000
    killed_at = []
    with loopback_cluster(2, tmp_path) as cluster:
        victim = psutil.Process(next(iter(cluster.workers.values())).pid)

        def kill_once(done):
            if done > 50 and not killed_at:
                victim.kill()
                killed_at.append(done)

        with dask_executor(cluster.scheduler_address, timeout=60) as (executor, threads):
            result = simulate(pack, 3, games, seed=4, executor=executor, workers=threads, progress=kill_once)
        command = [
            "simulate",
            EXAMPLES / "goose",
            "--games",
            30,
            "--seed",
            1,
            "--json",
            "--measure",
            "far=position / 7",
        ]
        on_dask = run(*command, "--cluster", cluster.scheduler_address)
        sweep = ["simulate", "pig", "--games", 20, "--seed", 1, "--json", "--sweep", "target=10,20", "--rows"]
        swept = run(*sweep, tmp_path / "dask.csv", "--cluster", cluster.scheduler_address)
    assert (swept.exit_code, swept.stdout) == (0, run(*sweep, tmp_path / "alone.csv", "--workers", 1).stdout)
    assert (tmp_path / "dask.csv").read_bytes() == (tmp_path / "alone.csv").read_bytes()
    assert threads == 2
    assert killed_at[0] < games
    assert result.to_dict() == simulate(pack, 3, games, seed=4, workers=1).to_dict()
    assert (on_dask.exit_code, on_dask.stdout) == (0, run(*command, "--workers", 1).stdout)


def test_a_cluster_with_no_workers_and_one_that_has_stopped(tmp_path):
    with loopback_cluster(0, tmp_path) as cluster:
        address = cluster.scheduler_address
        with pytest.raises(AnalysisError, match="has no workers"), dask_executor(address, timeout=2):
            pass
    with socket.socket() as ours:
        # Bound and not listening, so that nothing else can answer there.
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(AnalysisError, match="No Dask scheduler"), dask_executor(address, timeout=0.3):
            pass


def test_a_task_for_dask_can_be_unpickled_without_boardkit():
    class Scheduler(ThreadPoolExecutor):
        def submit(self, function, *arguments):
            assert (function, list(map(type, arguments))) == (pickle.loads, [bytes])
            return super().submit(function, *arguments)

    with Scheduler(1) as scheduler:
        assert simulate(toss_pack(), 2, 5, executor=_OpaqueExecutor(scheduler)).games == 5
