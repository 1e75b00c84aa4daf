"""`junk-rules export`."""

import shlex
from argparse import Namespace
from pathlib import Path

from ...exporting import pyodide
from ...exporting.folder import check_target, is_a_zip, write_site
from ...exporting.site import check, site_files
from ...web.offerings import Offering
from ..common import game_named, say
from ..long_runs import progress_bar
from ..publishing import new_reporter, tell_outcome, tell_warnings


def run(args: Namespace) -> int:
    check_target(args.to)
    offering, reporter = Offering(*game_named(args)), new_reporter()
    pictures = check(offering, reporter)
    warnings = tell_warnings(reporter, args)
    if args.pyodide is None:
        with progress_bar(f"Fetching Pyodide {pyodide.VERSION}") as move:
            runtime = pyodide.fetched(lambda part: move(part, ""))
    else:
        runtime = pyodide.at_hand(Path(args.pyodide))
    write_site(Path(args.to), site_files(offering, pictures, runtime))
    status = tell_outcome(f"Wrote {args.to}: a page that plays {offering.title}.", warnings, args)
    if not is_a_zip(Path(args.to)):
        say("Put that folder on any web host. To try it here, run this and open http://localhost:8000")
        say(f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(args.to)}")
    return status
