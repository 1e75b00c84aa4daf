"""Makes virtual environments, for the tests that install the project."""

import subprocess
import sys
import sysconfig
from pathlib import Path


def new_environment(folder):
    """Gives the folder of its programs, which is `Scripts` on Windows and `bin` elsewhere."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
