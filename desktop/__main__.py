"""`python -m desktop` is the `ganitha` command."""

import sys

from desktop.launch import main

if __name__ == "__main__":
    sys.exit(main())
