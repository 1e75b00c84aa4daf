"""Every bound on files and on running rules. A later release may raise one, and never lowers it.

The limits on the shape of rules (nesting, list lengths, literals) stand in schemas/rules.schema.json.
"""

FORMAT = 1
SAVE_FORMAT = 2

FILE_BYTES = 8_000_000
PACKAGE_BYTES = 32_000_000
PACKAGE_FILES = 2_000
WORKBOOK_BYTES = 50_000_000
SHEET_CELLS = 2_000_000
SAVE_BYTES = 1_000_000_000
YAML_NODES = 1_000_000
YAML_TEXT = 16_000_000
YAML_DEPTH = 40
CARDS = 100_000
PLACES = 1_000_000
DECK_CARDS = 1_000  # that one player brings to one zone
DIAGNOSTICS = 500
PRINTED_CARDS = 10_000  # in one PDF

STEPS = 1_000_000
WORK = 5_000_000_000  # in units of about a nanosecond (see engine/budget.py)
MEMORY = 600_000_000  # bytes
FRAMES = 10_000
NUMBER = 10**15
NEW_CARDS = 20_000  # that are brought or created in one game
OPTIONS = 10_000
SETS = 200_000  # from one `subsets` or `such that`
DECISIONS = 100_000
SAMPLE_STEPS = 30_000  # in counting the ways to deal a sample (see seats/matching.py)
SAMPLE_TRIES = 200  # for a seat that is not asked (see seats/rerunning.py)
