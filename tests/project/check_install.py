"""Installs a wheel, and the last commit by its git URL, and runs each from outside the checkout."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.project.environments import new_environment
from tests.support.folders import ROOT
from tests.support.serving import seated, serving

WHERE = "import junk_rules, junk_rules.base.resources as r, sys; assert str(r.ROOT).startswith(sys.argv[1]), r.ROOT"
COMMANDS = [
    "validate junking --strict",
    "test kuhn",
    "new game mine",
    "test mine",
    "simulate mine --games 20 --report mine.html",
    "new template mine",
    "print mine --to mine.pdf --template mine.typ --strict",
    "export mine --to page",
]


def run(*command, **options):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def check_serving(command, work):
    """It has every file of the pages, and plays a move, with nothing on the PATH: so with no Node.js."""
    with serving(work, "kuhn", program=[command, "serve"], cwd=work, env=os.environ | {"PATH": ""}) as server:
        pages = ROOT / "junk_rules/web"
        served = [path for path in pages.glob("static/**/*") if path.suffix in (".js", ".css", ".svg")]
        for path in ("", "table", *(each.relative_to(pages).as_posix() for each in served)):
            assert server.get(path).status == 200, path
        with seated(server, server.open_table("kuhn", ["Ann", "random"])[0]) as ann:
            ann.choose(ann.view["question"]["options"][0])


def main():
    pins = ["-c", ROOT / "requirements-dev.txt"]
    with tempfile.TemporaryDirectory() as folder:
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT, stderr=subprocess.DEVNULL)
        programs = new_environment(Path(folder, "venv"))
        python = programs / "python"
        for number, origin in enumerate([*map(Path.as_uri, Path(folder).glob("*.whl")), f"git+{ROOT.as_uri()}"]):
            work = Path(folder, str(number))
            work.mkdir()
            run(python, "-m", "pip", "uninstall", "-qqy", "junk-rules")
            run(python, "-m", "pip", "install", "-qq", *pins, origin)
            # An older pip takes no extra with a URL that has no host. This adds it to what is now installed.
            run(python, "-m", "pip", "install", "-qq", *pins, "junk-rules[web,print]")
            run(python, "-c", WHERE, os.path.realpath(folder), cwd=work)
            for command in COMMANDS:
                run(programs / "junk-rules", *command.split(), cwd=work)
            assert (work / "page/table/exporting/page/worker.js").is_file()
            assert "Permission is hereby granted" in (work / "page/table/licences.txt").read_text("utf-8")
            check_serving(programs / "junk-rules", work)
    print("A wheel and an install from git both run outside the checkout.")


if __name__ == "__main__":
    main()
