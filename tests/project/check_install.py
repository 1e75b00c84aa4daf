"""Installs the project into an empty environment, and uses it from outside the checkout.

`make wheel` tries a wheel with no extra, and the last commit by its git URL with two.
test_extras.py tries each extra by itself.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from junk_rules.base.extras import EXTRAS
from tests.project.environments import new_environment
from tests.support.folders import ROOT
from tests.support.serving import seated, serving

WHERE = "import junk_rules, junk_rules.base.resources as r, sys; assert str(r.ROOT).startswith(sys.argv[1]), r.ROOT"
WITH_NO_EXTRA = [
    "validate junking --strict",
    "test kuhn",
    "new game mine",
    "test mine",
    "simulate mine --games 20 --report mine.html",
    "new template mine",
    "export mine --to page",
]
ON_A_CLUSTER = """
import junk_rules as jr, distributed
with distributed.Client(processes=False, n_workers=1, dashboard_address=None) as client:
    assert not jr.simulate(jr.load("kuhn"), 20, executor=client.get_executor()).failures
"""
# By extra: the arguments with which Python uses it. The server needs more than that, and has `check_serving`.
USES = {
    "dask": ["-c", ON_A_CLUSTER],
    "lsp": ["-m", "junk_rules", "lsp"],
    "openspiel": ["-c", "from junk_rules import openspiel; openspiel.game('kuhn').new_initial_state().apply_action(0)"],
    "pettingzoo": ["-c", "from junk_rules.pettingzoo import env; env('kuhn').reset(seed=1)"],
    "print": ["-m", "junk_rules", "print", "mine", "--to", "mine.pdf", "--template", "mine.typ", "--strict"],
    "train": ["-m", "junk_rules", "train", "kuhn", "--games", "50", "--jobs", "1"],
}


def run(*command, **options):
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, **options)


def check_serving(command, work):
    """It has every file of the pages, and plays a move, with nothing on the PATH: so with no Node.js."""
    with serving(work, "kuhn", program=[command, "serve"], cwd=work, env=os.environ | {"PATH": ""}) as server:
        pages = ROOT / "junk_rules/web"
        served = [path for path in pages.glob("static/**/*") if path.suffix in (".js", ".css", ".svg")]
        for path in ("", "table", *(each.relative_to(pages).as_posix() for each in served)):
            assert server.get(path).status == 200, path
        with seated(server, server.open_table("kuhn", ["Ann", "random"])[0]) as ann:
            ann.choose(ann.view["question"]["options"][0])


def check_what_is_lacking(python, work):
    """Whatever needs an extra must say which."""
    for extra in EXTRAS:
        arguments = USES.get(extra, ["-m", "junk_rules", "serve"])
        if extra == "dask":
            arguments = ["-m", "junk_rules", "simulate", "kuhn", "--scheduler", "127.0.0.1:1"]
        ran = subprocess.run([python, *arguments], cwd=work, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert ran.returncode and f"junk-rules[{extra}]" in ran.stderr, ran.stderr


def check_install(origin, extras, work):
    """`origin` is "wheel" or "git", and `work` an empty folder."""
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", work, ROOT, stderr=subprocess.DEVNULL)
    address = next(work.glob("*.whl")).as_uri() if origin == "wheel" else f"git+{ROOT.as_uri()}"
    programs = new_environment(work / "venv")
    python, command = programs / "python", programs / "junk-rules"
    install = python, "-m", "pip", "install", "-qq", "-c", ROOT / "requirements-dev.txt"
    run(*install, address)
    if extras:  # An older pip takes no extra with a URL that has no host, so they are added to what is now installed.
        run(*install, f"junk-rules[{','.join(extras)}]")
    run(python, "-c", WHERE, os.path.realpath(work), cwd=work)
    for words in WITH_NO_EXTRA:
        run(command, *words.split(), cwd=work)
    assert (work / "page/table/exporting/page/worker.js").is_file()
    assert "Permission is hereby granted" in (work / "page/table/licences.txt").read_text("utf-8")
    if not extras:
        check_what_is_lacking(python, work)
    for extra in extras:
        if extra == "web":
            check_serving(command, work)
        else:
            run(python, *USES[extra], cwd=work)


def main():
    for origin, extras in (("wheel", []), ("git", ["web", "print"])):
        with tempfile.TemporaryDirectory() as folder:
            check_install(origin, extras, Path(folder))
    print("A wheel and an install from git both run outside the checkout.")


if __name__ == "__main__":
    main()
