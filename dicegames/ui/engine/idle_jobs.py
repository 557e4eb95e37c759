"""Small jobs that wait for a moment in which nothing needs drawing, so no frame waits for them."""

from collections.abc import Iterable

from dicegames.ui.render.control import Action


class IdleJobs:
    def __init__(self) -> None:
        self._lists: dict[str, list[Action]] = {}

    def __bool__(self) -> bool:
        return bool(self._lists)

    def add(self, name: str, job: Action) -> None:
        """Do a job after the others under its name."""
        self._lists.setdefault(name, []).append(job)

    def replace(self, name: str, jobs: Iterable[Action]) -> None:
        """Set the jobs under a name, dropping any that still wait under it."""
        self._lists.pop(name, None)
        for job in jobs:
            self.add(name, job)

    def do_one(self) -> None:
        # The lists take turns, so a long one holds up no other.
        name = next(iter(self._lists))
        job, *rest = self._lists.pop(name)
        if rest:
            self._lists[name] = rest
        job()
