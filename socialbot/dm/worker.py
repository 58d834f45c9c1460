"""Run a module's code with a time limit."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeAlias, TypeVar

T = TypeVar("T")
_Inbox: TypeAlias = SimpleQueue[Callable[[], None]]

_idle: SimpleQueue[_Inbox] = SimpleQueue()


def start(work: Callable[[], T]) -> Future[T]:
    """Run `work` on a daemon thread.

    A thread cannot be stopped, so one that overruns is left behind. `ThreadPoolExecutor` would
    wait for it at exit, and would let it hold up later work.
    """
    future: Future[T] = Future()
    try:
        inbox = _idle.get_nowait()
    except Empty:
        inbox = SimpleQueue()
        Thread(target=_serve, args=(inbox,), name="socialbot-worker", daemon=True).start()

    def job() -> None:
        try:
            result = work()
        except BaseException as error:
            _idle.put(inbox)
            future.set_exception(error)
        else:
            _idle.put(inbox)
            future.set_result(result)

    inbox.put(job)
    return future


def _serve(inbox: _Inbox) -> None:
    while True:
        inbox.get()()
