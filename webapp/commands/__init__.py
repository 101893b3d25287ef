"""Subcommands of `signpost`, each imported only when it is run."""
