"""Runs jobs on both sides, and says where they first differ."""

import json
import re
import warnings
from itertools import zip_longest

from tests.release import recording
from tests.release.as_released import LATER_BUILT_INS
from tests.release.remembering import remembered

_MISSING = "(nothing)"


def assert_same(release, tree, jobs, crashes_allowed=0, excuse=None):
    """Where the release crashes, the tree has to match it only up to the crash.

    Few crashes are allowed, since a fault in the recorder itself would otherwise excuse every job.
    `excuse` is asked about each job that differs, and says whether that difference is a known one.
    """
    differing, crashes = [], []
    for job in jobs:
        expected = remembered(release, recording.summary, job)
        found = tree.call(recording.summary, job, expected.length if expected.crash else None)
        if found.crash or (found.digest != expected.digest and not (excuse and excuse(release, tree, job))):
            differing.append(job)
        if expected.crash:
            crashes.append(f"The release crashes on {job.title}:\n{expected.crash}")
    if differing:
        titles = "\n".join(f"  {job.title}" for job in differing[:10])
        first = explain(release, tree, differing[0])
        raise AssertionError(f"{first}\n\n{len(differing)} of {len(jobs)} jobs differ, starting with:\n{titles}")
    assert len(crashes) <= crashes_allowed, "\n".join(crashes)
    for crash in crashes:
        warnings.warn(crash, stacklevel=2)


def errors_are_told_differently(release, tree, job):
    """Whether the tree finds the release's faults, with the same messages at the same places, but for this.

    - The hint of an unknown phrase, a line that does not parse, or a bare word given for a card, comes from a search.
    - The list of what should come next has the language's later words, and none of the parser's names for signs.
    - An error with a fix starts where the fix does, has it as its hint, and stands for the other errors on its line.
    - The hint for an unknown name may be about a built-in that the release lacks.
    """
    old, new = (side.call(recording.faults, job.arguments["package"]) for side in (release, tree))
    old_hints = {(each.path, each.line, each.column): each.hint for each in old}
    new = [
        each._replace(hint=old_hints.get((each.path, each.line, each.column))) if _hints_at_a_later_name(each) else each
        for each in new
    ]
    has_error = any(found.severity == "error" for found in new)
    for fixed in [found for found in new if found.has_fix]:
        alike = (each for each in old if each[:3] == fixed[:3] and each.line >= fixed.line)
        if (same := next(alike, None)) is None:
            return False
        lines = {same.line, *range(fixed.line, fixed.end_line + 1)}
        new.remove(fixed)
        old.remove(same)
        old = [each for each in old if each in new or each.path != fixed.path or each.line not in lines]
    return has_error and new == old


def _hints_at_a_later_name(fault):
    words = re.findall(r"\w+", " ".join(re.findall(r"`([^`]*)`", fault.hint)))
    return fault.code.startswith("unknown-") and not LATER_BUILT_INS.isdisjoint(words)


def the_language_has_grown(release, tree, job):
    """Whether the job prints a schema that allows all that the release's did, or lists its built-ins among more."""
    if job.arguments.get("words", [""])[0] == "show":
        return _has_more_built_ins(*(side.call(recording.step_at, job, 0)[1]["out"] for side in (release, tree)))
    if job.arguments.get("words", [""])[0] != "schema":
        return False
    old, new = (json.loads("\n".join(side.call(recording.step_at, job, 0)[1]["out"])) for side in (release, tree))
    return _allows_as_much(old, new, new["definitions"])


def _has_more_built_ins(old, new):
    """The game's own part is the same. Among the built-ins, every word of the release's is still there, in order."""
    start = next(index for index, line in enumerate(old) if "move (cards) to (zone)" in line)
    words = iter(re.findall(r"\w+", " ".join(new[start:])))
    return old[:start] == new[:start] and all(word in words for word in re.findall(r"\w+", " ".join(old[start:])))


def _allows_as_much(old, new, definitions):
    """A schema may gain keys, types and choices, lose a bound, move a part to a definition and be reworded."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            return all(_allows_as_much(*pair, definitions) for pair in zip(old, new, strict=True))
        return old == new
    if "$ref" in new and "$ref" not in old:
        new = new | definitions[new["$ref"].rpartition("/")[2]]
    if old.get("required") != new.get("required"):
        return False
    return all(
        set(part) <= set(new[key])
        if key in ("type", "enum") and isinstance(part, list)
        else _allows_as_much(part, new.get(key, part if key == "maxProperties" else None), definitions)
        for key, part in old.items()
        if not (key == "description" and isinstance(part, str))
    )


def explain(release, tree, job):
    """Runs a job again to find the first step that differs, and once more to fetch that step."""
    pairs = zip_longest(*(side.call(recording.digest_of_each_step, job) for side in (release, tree)))
    index = next((index for index, (old, new) in enumerate(pairs) if old != new), None)
    if index is None:
        return f"{job.title}: it differed once but not when run again, so it depends on chance or on earlier jobs."
    (old_where, old), (new_where, new) = (side.call(recording.step_at, job, index) for side in (release, tree))
    if old_where != new_where:
        heading = f"{job.title}: the release comes to {old_where}, but the tree to {new_where}."
        return f"{heading}\n  release: {str(old)[-3000:]}\n  tree:    {str(new)[-3000:]}"
    path, old, new = _narrow(old, new)
    old, new = _excerpts(repr(old), repr(new))
    return f"{job.title}: there is a difference in {old_where} {path}\n  release: {old}\n  tree:    {new}"


def _narrow(old, new):
    """The path to the first small part that differs, such as `['options'][2][0]`, and that part on each side."""
    for key, old_part, new_part in _parts(old, new):
        if repr(old_part) != repr(new_part):
            path, old_part, new_part = _narrow(old_part, new_part)
            return f"[{key!r}]{path}", old_part, new_part
    return "", old, new


def _parts(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return [(key, old.get(key, _MISSING), new.get(key, _MISSING)) for key in old | new]
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return [(index, *pair) for index, pair in enumerate(zip_longest(old, new, fillvalue=_MISSING))]
    return []


def _excerpts(old, new):
    """Long texts are cut down to the stretch in which they part."""
    parting = next(index for index, (one, other) in enumerate(zip_longest(old, new)) if one != other)
    start = max(0, parting - 200)
    return ["..." * bool(start) + text[start : start + 600] for text in (old, new)]
