"""The figures that the library shows, each from the engine's own functions. docs/library.md defines them."""
