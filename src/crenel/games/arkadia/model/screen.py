# crenel: compile
"""What a player keeps behind the screen."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Screen:
    def __init__(self, cards: list[int], known: list[int], seals: vec[i64]) -> None:
        # Both lists are sorted. They are replaced and never changed, so copies share them.
        self.cards = cards
        self.known = known  # the cards that rivals saw taken, and have not seen played
        self.seals: Final = seals
        self.workers: i64 = 0
        self.neutrals: i64 = 0
        self.supply: i64 = 0  # own workers that no banner has brought in yet
        self.banners: i64 = 0
        self.banner_sales: i64 = 0
        self.closing_sale: i64 = 0

    def copy(self) -> "Screen":
        twin = Screen(self.cards, self.known, self.seals[:])
        twin.workers = self.workers
        twin.neutrals = self.neutrals
        twin.supply = self.supply
        twin.banners = self.banners
        twin.banner_sales = self.banner_sales
        twin.closing_sale = self.closing_sale
        return twin

    def gold(self) -> i64:
        return self.banner_sales + self.closing_sale

    def has_seals(self) -> bool:
        total: i64 = 0
        for count in self.seals:
            total += count
        return total > 0

    def receive(self, card: int, openly: bool) -> None:
        self.cards = _with(self.cards, card)
        if openly:
            self.known = _with(self.known, card)

    def play(self, card: int) -> None:
        self.cards = _without(self.cards, card)
        # Rivals cannot tell equal cards apart, so they must suppose it was the one they saw.
        if card in self.known:
            self.known = _without(self.known, card)

    def unknown_cards(self) -> list[int]:
        cards = self.cards.copy()
        for card in self.known:
            cards.remove(card)
        return cards


def _with(cards: list[int], card: int) -> list[int]:
    more = [*cards, card]
    more.sort()
    return more


def _without(cards: list[int], card: int) -> list[int]:
    fewer = cards.copy()
    fewer.remove(card)
    return fewer
