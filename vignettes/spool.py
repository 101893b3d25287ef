"""A list kept in a nameless temporary file, so that long runs do not grow in memory."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Generic, TypeVar

Item = TypeVar("Item")
_IN_MEMORY = 2**20


class Spool(Generic[Item]):
    """Fill it, then go through it as often as needed, one pass at a time."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._count = file, 0

    def append(self, item: Item) -> None:
        pickle.dump(item, self._file, pickle.HIGHEST_PROTOCOL)
        self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))


@contextmanager
def spooled(items: Iterable[Item]) -> Iterator[Spool[Item]]:
    with SpooledTemporaryFile(_IN_MEMORY) as file:
        spool: Spool[Item] = Spool(file)
        for item in items:
            spool.append(item)
        yield spool
