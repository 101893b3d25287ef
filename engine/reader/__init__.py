"""Turns free text into findings. docs/reader.md explains how."""

from engine.reader.checks import check_language
from engine.reader.pipeline import MAX_TEXT, read
from engine.reader.reading import Mention, Reading, Unread
from engine.reader.search import search

__all__ = ["MAX_TEXT", "Mention", "Reading", "Unread", "check_language", "read", "search"]
