"""Installs the earlier release, from this repository's history, where it disturbs nothing."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

COMMIT = "8f80202"


def install(folder):
    """Returns the folder to put first on `sys.path`, and that of the release's examples."""
    source, site = Path(folder, "source"), Path(folder, "site")
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=Path(__file__).parents[2])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(source)
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], check=True)
    return site, source / "docs" / "examples"


def use(site):
    sys.path.insert(0, str(site))
    import boardkit

    assert Path(boardkit.__file__).is_relative_to(site), boardkit.__file__
