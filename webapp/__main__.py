"""`python -m webapp` is the `signpost` command."""

from webapp.cli import main

if __name__ == "__main__":
    main(prog_name="signpost")
