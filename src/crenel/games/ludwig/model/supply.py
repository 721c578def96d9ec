# crenel: compile
"""The stacks of tiles and the Room deck, and what each seat has seen of them."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.games.ludwig.model.config import Config

# A seat's sighting of a room is the number of its last look that showed the room, or one of these.
UNSEEN: Final = 0
PICKED: Final = -1


@final
class Supply:
    """The top of every pile is its end. Tiles that are nowhere here or in play are in the box."""

    def __init__(
        self,
        stacks: vec[vec[i64]],
        left: vec[i64],
        cards: vec[i64],
        discards: vec[i64],
        deck_rooms: vec[i64],
        deck_seats: vec[i64],
        sightings: vec[vec[i64]],
    ) -> None:
        # Copies share each stack and each seat's sightings, so those are replaced, never changed.
        self.stacks = stacks
        self.left = left  # how much of each stack remains; then the Hallways and the Stairs
        self.cards = cards
        self.discards = discards  # how many cards of each size
        self.deck_rooms = deck_rooms  # the tiles that lie on the Room deck
        self.deck_seats = deck_seats  # and who put each there
        self.sightings = sightings

    def copy(self) -> "Supply":
        return Supply(
            self.stacks[:],
            self.left[:],
            self.cards[:],
            self.discards[:],
            self.deck_rooms[:],
            self.deck_seats[:],
            self.sightings[:],
        )

    def stack(self, size: i64) -> vec[i64]:
        return self.stacks[size][: self.left[size]]

    def has_rooms(self) -> bool:
        return any(self.left[size] > 0 for size in range(len(self.stacks)))

    def draw_card(self) -> i64:
        self.cards, size = pop(self.cards)
        self.discards[size] += 1
        return size

    def take_top(self, size: i64) -> i64:
        self.left[size] -= 1
        return self.stacks[size][self.left[size]]

    def take_from_deck(self) -> i64:
        self.deck_seats, _ = pop(self.deck_seats)
        self.deck_rooms, room = pop(self.deck_rooms)
        return room

    def look(self, seat: i64, size: i64) -> None:
        look: i64 = UNSEEN
        for sighting in self.sightings[seat]:
            look = max(look, sighting)
        for room in self.stack(size):
            self.note(seat, room, look + 1)

    def note(self, seat: i64, room: i64, sighting: i64) -> None:
        sightings = self.sightings[seat][:]
        sightings[room] = sighting
        self.sightings[seat] = sightings

    def pick(self, seat: i64, size: i64, room: i64, onto_deck: bool) -> None:
        self.stacks[size] = vec[i64]([other for other in self.stack(size) if other != room])
        self.left[size] -= 1
        self.note(seat, room, PICKED)
        if onto_deck:
            self.deck_rooms = append(self.deck_rooms, room)
            self.deck_seats = append(self.deck_seats, seat)

    def shuffle(self, size: i64, chance: Chance) -> None:
        stack = self.stack(size)
        chance.shuffle(stack)
        self.stacks[size] = stack


def no_sightings(config: Config) -> vec[vec[i64]]:
    return vec[vec[i64]]([vec[i64]([UNSEEN] * len(config.rooms))] * config.players)


def shuffled_cards(counts: vec[i64], chance: Chance) -> vec[i64]:
    """A deck with so many cards of each size."""
    cards = vec[i64]()
    for size in range(len(counts)):
        for _ in range(counts[size]):
            cards = append(cards, size)
    chance.shuffle(cards)
    return cards
