"""`python -m trix_desktop` is the `trix` command."""

from trix_desktop.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
