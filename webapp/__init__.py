"""The web app, its storage and the command line."""
