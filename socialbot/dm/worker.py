"""Run a module's code with a time limit."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeAlias, TypeVar

T = TypeVar("T")
_Inbox: TypeAlias = SimpleQueue[Callable[[], object]]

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

    inbox.put(partial(_settle, future, work))
    return future


def start_to_finish(work: Callable[[], T]) -> Future[T]:
    """Like `start`, but Python waits for it at exit: native code that is cut short can abort."""
    future: Future[T] = Future()
    Thread(target=_settle, args=(future, work), name="socialbot-loader").start()
    return future


def run_each(
    jobs: Sequence[Callable[[], T]], seconds: Callable[[], float], until: Callable[[T], bool]
) -> list[Future[T] | None]:
    """Each job's finished future, in order, or None for one that was still running after `seconds`.

    The jobs share a thread, since on a busy machine waking one costs more than a cheap job does.
    No more are run after one whose result meets `until`.
    """
    outcomes: list[Future[T] | None] = []
    while pending := deque(jobs[len(outcomes) :]):
        finished: list[Future[T]] = []
        if wait([start(partial(_drain, pending, finished, until))], seconds()).done:
            return [*outcomes, *finished]
        pending.clear()
        if finished and _meets(finished[-1], until):
            return [*outcomes, *finished]
        outcomes = [*outcomes, *finished, None][: len(jobs)]
    return outcomes


def _drain(
    pending: deque[Callable[[], T]], finished: list[Future[T]], until: Callable[[T], bool]
) -> None:
    while pending and not (finished and _meets(finished[-1], until)):
        finished.append(_settle(Future(), pending.popleft()))


def _meets(outcome: Future[T], until: Callable[[T], bool]) -> bool:
    return outcome.exception() is None and until(outcome.result())


def _settle(future: Future[T], work: Callable[[], T]) -> Future[T]:
    try:
        future.set_result(work())
    except BaseException as error:
        future.set_exception(error)
    return future


def _serve(inbox: _Inbox) -> None:
    while True:
        inbox.get()()
        _idle.put(inbox)
