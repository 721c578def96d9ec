# crenel: compile
"""How long a search may go on."""

import time
from typing import Final, final

NO_LIMIT: Final = -1.0


@final
class Budget:
    """So many simulations or so many seconds, whichever runs out first."""

    def __init__(self, simulations: int, seconds: float = NO_LIMIT) -> None:
        self.simulations = simulations
        self.seconds = seconds
        self.begun = time.monotonic()
        self.used = 0

    def spent(self) -> float:
        """The share that is gone: 1 or more once the search must stop."""
        return max(self.used / self.simulations, self.time_spent())

    def time_spent(self) -> float:
        if self.seconds == NO_LIMIT:
            return 0.0
        return (time.monotonic() - self.begun + 1e-9) / max(self.seconds, 1e-9)

    def to_come(self, cost: float) -> int:
        """How many more simulations fit, if each takes `cost` times as long as those so far."""
        room = float(self.simulations - self.used)
        spent = self.time_spent()
        if spent > 0.0:
            room = min(room, float(self.used) * (1.0 - spent) / spent / cost)
        return int(room)
