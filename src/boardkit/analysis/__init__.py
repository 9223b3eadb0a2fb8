"""How long a game lasts and whom it favours: estimated by `simulate`, computed by `solve`, or tuned by `balance`.

`solve` and `html_report` need the `analysis` extra, and `dask_executor` the `cluster` extra.
"""

from boardkit.analysis.balancing.result import Balance, balance
from boardkit.analysis.comparison import Comparison, Difference, Sweep, compare
from boardkit.analysis.estimates import Estimate, Length
from boardkit.analysis.exact import Solution, solve
from boardkit.analysis.messages import AnalysisError
from boardkit.analysis.report import html_report
from boardkit.analysis.simulation import Simulation, simulate
from boardkit.analysis.study import Influence
from boardkit.analysis.workers import dask_executor

__all__ = [
    "AnalysisError",
    "Balance",
    "Comparison",
    "Difference",
    "Estimate",
    "Influence",
    "Length",
    "Simulation",
    "Solution",
    "Sweep",
    "balance",
    "compare",
    "dask_executor",
    "html_report",
    "simulate",
    "solve",
]
