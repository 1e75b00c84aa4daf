"""`python -m tests.slips`: goes on until so many slips have got past `validate`'s errors and broken a scenario."""

import argparse
from collections import Counter
from itertools import count

from tests.slips.judging import judge
from tests.slips.making import SORTS, slip


def measure(first_seed, wanted):
    """Gives the slips that were refused, those that broke a scenario, and how many did no harm."""
    refused, breaking, harmless, tried = [], [], 0, set()
    for made in map(slip, count(first_seed)):
        if len(breaking) == wanted:
            return refused, breaking, harmless
        if made not in tried:
            tried.add(made)
            if judged := judge(made):
                (refused if judged.is_refused else breaking).append(judged)
            else:
                harmless += 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--slips", type=int, default=100)
    args = parser.parse_args()
    refused, breaking, harmless = measure(args.seed, args.slips)
    for judged in (each for each in refused + breaking if not each.rank):
        print(f"Missed: {judged.slip}\n{judged.output}\n")
    print(f"{harmless} slips broke no scenario.")
    for title, group in (("were refused with an error", refused), ("broke a scenario", breaking)):
        named, early, first = (sum(0 < each.rank <= most for each in group) for most in (10**6, 3, 1))
        print(
            f"{len(group)} {title}. The line was named for {named}, among the first 3 for {early}, first for {first}."
        )
    sorts, hits = (Counter(each.slip.sort for each in breaking if each.rank or not only) for only in (False, True))
    print(", ".join(f"{sort} {hits[sort]} of {sorts[sort]}" for sort in SORTS))


if __name__ == "__main__":
    main()
