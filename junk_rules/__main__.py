import sys

try:
    from .cli import main
except KeyboardInterrupt:  # From here on, `main` catches it.
    sys.exit(130)

if __name__ == "__main__":
    sys.exit(main())
