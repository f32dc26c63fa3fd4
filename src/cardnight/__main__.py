"""`python -m cardnight` is the `cardnight` command."""

from cardnight.cli import main

if __name__ == "__main__":
    main()
