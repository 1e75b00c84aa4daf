"""`junk-rules export`."""

import shlex
from argparse import Namespace
from pathlib import Path

from ..base.errors import UsageError
from ..base.text import counted
from ..exporting import pyodide
from ..exporting.folder import check_folder, write_site
from ..exporting.site import check, site_files
from ..web.offerings import Offering
from .common import game_named, reporting, say
from .long_runs import progress_bar


def run(args: Namespace) -> int:
    if not args.to:
        raise UsageError("--to takes the name of a folder.")
    check_folder(Path(args.to))
    offering = Offering(*game_named(args))
    with reporting() as reporter:
        pictures = check(offering, reporter)
    if args.pyodide is None:
        with progress_bar(f"Fetching Pyodide {pyodide.VERSION}") as move:
            runtime = pyodide.fetched(lambda part: move(part, ""))
    else:
        runtime = pyodide.at_hand(Path(args.pyodide))
    write_site(Path(args.to), site_files(offering, pictures, runtime))
    warnings = len(reporter.diagnostics)
    say(f"Wrote {args.to}: a page that plays {offering.title}." + f" {counted(warnings, 'warning')}." * bool(warnings))
    say("Put that folder on any web host. To try it here, run this and open http://localhost:8000")
    say(f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(args.to)}")
    return 1 if warnings and args.strict else 0
