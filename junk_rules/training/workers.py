"""Has a round's tasks played: on an executor, in worker processes, or else in this process.

Whichever fails gives way to the next. A task depends on its seed alone, so nothing is lost by that but time.
"""

import gc
from concurrent.futures import Executor, wait
from contextlib import suppress
from multiprocessing import connection
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from threadpoolctl import threadpool_limits

from ..playtest.running import warn
from ..playtest.workers.interruptions import Interruptions
from ..playtest.workers.processes import become_worker, end_this_worker, kill, launch
from .self_play import Course, Lesson, Task, play_task

_WAIT = 0.2  # seconds. On Windows, Ctrl-C is not heard during a wait.


class Workers:
    def __init__(self, course: Course, executor: Executor | None, count: int, interruptions: Interruptions) -> None:
        self._course, self._executor, self.count, self._interruptions = course, executor, count, interruptions
        self._processes: list[tuple[BaseProcess, Connection]] = []
        self._uses_processes = count > 1

    def play(self, tasks: list[Task]) -> list[Lesson]:
        if self._executor:
            try:
                return self._on_the_executor(self._executor, tasks)
            except Exception as error:
                warn(f"The executor failed: {error!r}. Training goes on on this machine.")
                self._executor = None
        if self._uses_processes:
            try:
                return self._in_processes(tasks)
            except Exception as error:
                self._interruptions.check()  # A signal to every process kills the workers too, and that is no news.
                warn(f"A worker process failed: {error!r}. Training goes on in this process.")
                self._uses_processes = False
                self.close()
        return [self._interruptions.allow_during(play_task, self._course, task) for task in tasks]

    def _on_the_executor(self, executor: Executor, tasks: list[Task]) -> list[Lesson]:
        futures = [executor.submit(_play_on_one_thread, self._course, task) for task in tasks]
        try:
            while not all(future.done() for future in futures):
                self._interruptions.allow_during(wait, futures, _WAIT)
            return [future.result() for future in futures]
        finally:
            for future in futures:
                future.cancel()

    def _in_processes(self, tasks: list[Task]) -> list[Lesson]:
        if not self._processes:
            for _ in range(self.count):
                self._processes.append(launch(_work, None))
            for _, link in self._processes:
                self._receive(link)  # It is ready.
                link.send(self._course)
        for (_, link), task in zip(self._processes, tasks, strict=False):
            link.send(task)
        return [self._receive(link) for _, link in self._processes[: len(tasks)]]

    def _receive(self, link: Connection) -> Any:
        """It raises EOFError if the worker has died."""
        while not self._interruptions.allow_during(connection.wait, [link], _WAIT):
            pass
        return link.recv()

    def close(self) -> None:
        while self._processes:
            process, link = self._processes.pop()
            kill(process)
            process.join()
            link.close()


def _play_on_one_thread(course: Course, task: Task) -> Lesson:
    with threadpool_limits(1):
        return play_task(course, task)


def _work(link: Connection, _: None) -> None:
    become_worker()
    threadpool_limits(1)
    gc.set_threshold(50_000)  # A game's choices are all kept until its end, and each collection would walk them.
    with suppress(EOFError, OSError):  # The parent has gone.
        link.send(None)
        course = link.recv()
        while True:
            link.send(play_task(course, link.recv()))
    end_this_worker()
