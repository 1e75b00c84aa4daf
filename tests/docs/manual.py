"""Follows a page of the manual as a reader would."""

import re
import shutil

from junk_rules.cli.arguments import parser

NAMES_A_FILE = re.compile(r"(?:#|<!--) (\S+\.\w+)(?: -->)?\n")


def follow(path, cli, write, capsys):
    """A block whose first line is a comment with a name is a file. A console block must print what it shows."""
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", path.read_text("utf-8"), re.M | re.S):
        if named := NAMES_A_FILE.match(code):
            write({named[1]: code})
        elif language == "python":
            exec(code, {"__name__": "__main__"})
            capsys.readouterr()
        elif language == "console":
            for program, words, shown in re.findall(r"^\$ (junk-rules|cp -r) (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
                if program == "cp -r":
                    shutil.copytree(*words.split())
                else:
                    out = cli(words).out
                    assert out == shown, f"junk-rules {words} printed:\n{out}"
        elif language == "sh":
            for command in re.findall(r"^junk-rules ([^#\n]*)", code, re.M):
                assert parser().parse_args(re.findall(r'"[^"]*"|\S+', command))
