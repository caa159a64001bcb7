"""Work on any concurrent.futures.Executor."""

import itertools
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import TypeVar

from ._errors import InputError
from ._options import thread_count

T = TypeVar("T")

# Enough to keep a large cluster busy, and few enough that their input fits in memory.
MAX_IN_FLIGHT = 512


def task_threads(executor: Executor | None, threads: int | None) -> int:
    """The threads for one task. An executor has its own idea of how many tasks to run at once."""
    if executor is None:
        return thread_count(threads)
    if not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}")
    if threads is not None:
        raise InputError("give threads or an executor, not both")
    return 1


def in_order(executor: Executor, tasks: Iterable[Callable[[], T]]) -> Generator[T, None, None]:
    """Yields the results of `tasks`. Closing it, or an exception, cancels those that have not begun.

    Unlike Executor.map, it takes tasks only as it needs them.
    """
    tasks = iter(tasks)
    futures: deque[Future[T]] = deque()
    try:
        while True:
            futures.extend(map(executor.submit, itertools.islice(tasks, MAX_IN_FLIGHT - len(futures))))
            if not futures:
                return
            yield futures[0].result()
            futures.popleft()
    finally:
        # From the back, so that a worker does not start one after another just ahead of this loop.
        for future in reversed(futures):
            future.cancel()
