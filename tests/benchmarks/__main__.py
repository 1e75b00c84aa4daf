import platform
import sys
from importlib import import_module

PARTS = ["speed", "hosting", "serving", "validation", "editor", "scale", "pool", "bots", "follies", "search"]
PARTS += ["verdicts", "training", "sharing", "release"]

if __name__ == "__main__":
    wanted = sys.argv[1:] or PARTS
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    for part in wanted:
        print(f"\n## {part}\n")
        import_module(f"tests.benchmarks.{part}").main()
