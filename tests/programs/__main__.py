"""Prints the package that a seed gives."""

import sys

from . import generate

for name, text in generate(int(sys.argv[1]), new_forms="--new-forms" in sys.argv).items():
    print(f"# {name}\n{text}")
