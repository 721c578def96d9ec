"""Ludwig as text."""

from collections.abc import Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from crenel.core.adapters.terminal import Choice, Menu, TerminalAdapter
from crenel.core.engine import Engine
from crenel.games.ludwig.adapters.castles import ShownTile, shown_tiles
from crenel.games.ludwig.adapters.terminal_castles import KEY, castle_plan, fill_of, tile_picture
from crenel.games.ludwig.components.schema import LudwigComponents, Measured
from crenel.games.ludwig.formats import types
from crenel.games.ludwig.geometry.outlines import SIDES
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.tiles import EFFECTS, NO_EFFECT, Tile
from crenel.util.floor_plan import side_by_side
from crenel.util.text import ACCENT, FAINT, columns, counted, fact, joined

BEST_PLACEMENTS = 8
REACH = {"connection": "joined", "adjacent": "adjacent", "castle": "in castle"}
MEASURES = {
    "external_doors": "external doors",
    "money": "Marks",
    "all_sizes": "a room of every size",
    "all_types": "a tile of every type",
}
WARNINGS = {
    1: "The game ends with this round, unless someone buys a tile.",
    2: "The game ends after the next round, unless someone buys a tile.",
}
QUESTIONS = {
    "return": "Put one of your Bonus cards back.",
    "turn": "Buy a tile, or take money from the bank.",
    "place": "Place the tile: x,y of the top left of its rectangle, and its turns.",
    "reward": "Which reward comes next?",
    "choose": "Choose the reward for your Downstairs rooms.",
    "corridor": "Take a Hallway or Stairs for free?",
    "keep": "Keep one of the Bonus cards that you drew.",
    "look": "Which stack will you look through?",
    "pick": "Put a room on the Room deck, or be done.",
}


class LudwigTerminal(TerminalAdapter[types.View, types.Move, types.Event]):
    title = "Castles of Mad King Ludwig"
    notation = (
        ("return size_100", "Put a Bonus card back, at the start"),
        ("price Throne Room 4000", "As Master Builder, fill the cheapest space not yet priced"),
        ("buy Kitchen, bank", "Buy a room, `Hallway`, `Hallway down` or `Stairs`; or take money"),
        ("place 3,-1,2", "Top left of the tile's rectangle at x 3, y -1, after 2 quarter turns"),
        ("reward Laundry Room", "Take this room's reward next"),
        ("choose food", "The reward for Downstairs rooms"),
        ("free Stairs, decline", "The Corridor reward"),
        ("keep round", "The Utility reward"),
        ("look 300, pick Sauna, done", "The Sleeping reward"),
    )

    def __init__(
        self,
        engine: Engine[Any],
        config: Config,
        components: LudwigComponents,
        seat: int | None,
        labels: Sequence[str],
    ) -> None:
        super().__init__(engine, seat, labels)
        self._config = config
        self._favors = {favor.id: favor for favor in components.favors}
        self._bonuses = {card.id: card for card in components.bonus_cards}

    def draw(self, view: types.View) -> RenderableType:
        facts = [f"round {view['round']}", counted(view["room_cards"], "Room card")]
        parts: list[RenderableType] = [self.heading(*facts, *["last round"] * view["last_round"])]
        if view["idle_left"] in WARNINGS and not view["last_round"]:
            parts.append(Text(WARNINGS[view["idle_left"]], ACCENT))
        phase, placing = view["phase"], view["placing"]
        if self.seat is None or phase == "over":
            parts += [self._castle(view, seat) for seat in range(self.engine.players)]
        elif phase in ("turn", "place", "corridor", "reward") or view["to_move"] != self.seat:
            parts.append(self._castle(view, self.seat))
        if placing and self.seat == view["to_move"]:
            tile = self._config.tile(placing["tile"], placing["down"])
            return Group(*parts, "", self._tiles([tile]), self._turns(tile))
        parts += ["", self._standings(view)]
        if phase != "over":
            parts += ["", self._market(view), self._supply(view)]
        if self.seat is not None:
            parts += ["", self._hand(view["seats"][self.seat]["hand"] or [])]
        if view["looking"] and view["looking"]["rooms"]:
            parts += ["", self._tiles([*map(self._config.tile, view["looking"]["rooms"])])]
        return Group(*parts)

    def draw_seat(self, view: types.View, seat: int) -> RenderableType:
        laid = shown_tiles(self._config, view["seats"][seat]["castle"])
        tiles = self._tiles([each.tile for each in laid])
        return Group(self._castle(view, seat), "", tiles, "", self._standings(view))

    def preview(self, view: types.View, data: types.Move) -> RenderableType | None:
        if self.seat is None:
            return None
        if data["kind"] == "price" or data["kind"] == "pick":
            tile = self._config.tile(data["room"])
        elif data["kind"] == "place" or data["kind"] == "buy" or data["kind"] == "free":
            tile = self._config.tile(data["tile"], data["down"])
        else:
            return None
        if data["kind"] != "place":
            return Group(self._tiles([tile]), self._turns(tile))
        x, y, pose = data["x"], data["y"], tile.poses[data["turns"]]
        doors: tuple[types.DoorState, ...] = tuple(
            "joined" if [x + door.x, y + door.y, SIDES[door.side]] in data["joins"] else "external"
            for door in pose.doors
        )
        laid = shown_tiles(self._config, view["seats"][self.seat]["castle"])
        return castle_plan(laid, ShownTile(tile, pose, x, y, doors))

    def _castle(self, view: types.View, seat: int) -> RenderableType:
        laid = shown_tiles(self._config, view["seats"][seat]["castle"])
        title = Text.assemble(self.badge(seat), "  ", (KEY, FAINT), no_wrap=True)
        return Group(title, castle_plan(laid))

    def _turns(self, tile: Tile) -> Text:
        return side_by_side(
            [Text(f"turns {pose.turns}", ACCENT), *tile_picture(tile, pose)]
            for pose in tile.poses
            if pose.turns == pose.same_turns[0]
        )

    def _standings(self, view: types.View) -> RenderableType:
        seats = view["seats"]
        table = columns("", *(">" for _ in seats))
        table.add_row("", *(self.badge(seat, view["to_move"]) for seat in range(len(seats))))
        table.add_row(Text("Score", FAINT), *(Text(str(each["score"]), "bold") for each in seats))
        table.add_row(Text("Marks", FAINT), *(f"{each['money']:,}" for each in seats))
        table.add_row(Text("Bonus cards", FAINT), *(str(each["bonus_cards"]) for each in seats))
        for favor in view["favors"]:
            standings = zip(favor["counts"], favor["points"], strict=True)
            name = Text(f"♛ {_measured(self._favors[favor['id']])}", FAINT)
            table.add_row(name, *(f"{count:,} ({points:+})" for count, points in standings))
        return table

    def _market(self, view: types.View) -> RenderableType:
        table = columns(">Price", "Room", "Type", ">Size", ">Doors", "Points")
        for space in view["market"]:
            if space["room"]:
                name, *printed = self._printed(self._config.tile(space["room"]))
                coins = f" +{space['coins']:,}" if space["coins"] else ""
                price = f"{space['price']:,}" if space["priced"] else "?"
                table.add_row(price, Text.assemble(name, (coins, ACCENT)), *printed)
        return table

    def _supply(self, view: types.View) -> Text:
        stacks = " ".join(f"{stack['size']}:{stack['left']}" for stack in view["stacks"])
        others = [f"{view['hallways']} Hallways", f"{view['stairs']} Stairs"]
        if on_deck := view["deck_tiles"]:
            names = (tile["room"] or f"a {tile['size']}" for tile in on_deck)
            others.append(f"on the deck {joined(names)}")
        if self.engine.players > 1:
            others.append(f"Master Builder: {self.whom(view['master_builder'])}")
        return Text("\n").join([fact("Stacks", stacks), fact("Others", " · ".join(others))])

    def _tiles(self, tiles: list[Tile]) -> RenderableType:
        table = columns("Tile", "Type", ">Size", ">Doors", "Points")
        for tile in tiles:
            table.add_row(*self._printed(tile))
        return table

    def _printed(self, tile: Tile) -> list[Text]:
        points = Text(str(tile.points))
        if tile.effect != NO_EFFECT:
            shown = ", ".join(name for at, name in enumerate(TYPES) if tile.effect_shows(at))
            points.append(f" {tile.effect_points:+} {REACH[EFFECTS[tile.effect]]} {shown}", FAINT)
        room_type = Text.assemble((TYPES[tile.type], fill_of(tile)))
        numbers = Text(str(tile.square_feet)), Text(str(len(tile.poses[0].doors)))
        return [Text(tile.name, "bold"), room_type, *numbers, points]

    def _hand(self, cards: list[types.CardView]) -> RenderableType:
        table = columns("Your Bonus cards", "Pays", ">Now")
        for card in cards:
            table.add_row(Text(card["id"], ACCENT), self._pays(card["id"]), str(card["points"]))
        return table

    def _pays(self, card_id: str) -> str:
        card = self._bonuses[card_id]
        if card.measure.startswith("all_"):
            return f"{card.points} for {_measured(card)}"
        every = "each of your" if card.per == 1 else f"every {card.per:,}"
        return f"{card.points} for {every} {_measured(card)}"

    def question(self, view: types.View) -> str:
        if view["phase"] == "price":
            return f"You are the Master Builder. Which room costs {view['to_price'][0]:,}?"
        return QUESTIONS[view["phase"]]

    def menu(self, choices: list[Choice[types.Move]]) -> Menu[types.Move]:
        ranked = sorted(choices, key=lambda choice: _rank(choice.data))
        if choices[0].data["kind"] != "place" or len(ranked) <= BEST_PLACEMENTS:
            return Menu(ranked)
        hint = "These score the most now. `try 1` draws the first."
        return Menu(ranked[:BEST_PLACEMENTS], [hint])

    def note(self, data: types.Move) -> str:
        match data["kind"]:
            case "return" | "keep":
                return f"{self._pays(data['card'])}; {data['points']} now"
            case "buy":
                return self._cost(data)
            case "bank":
                return f"take {data['money']:,} Marks"
            case "place":
                notes = [counted(data["points"], "point")]
                if data["completes"]:
                    notes.append(f"completes {joined(each['tile'] for each in data['completes'])}")
                if data["blocks"]:
                    notes.append(f"{counted(len(data['blocks']), 'tile')} can never be complete")
                return "; ".join(notes)
            case "reward":
                return data["type"]
            case "choose":
                return "would give nothing" if data["lapses"] else _paid(data)
            case "look":
                return f"{data['left']} left"
        return ""

    def tell(self, event: types.Event) -> str:
        match event["kind"]:
            case "round":
                builder = f" {self.who(event['seat'])} became the Master Builder."
                return f"Round {event['round']} began.{builder * (self.engine.players > 1)}"
            case "last_round":
                return "The Room deck ran out: this is the last round."
            case "coins" if event["rooms"]:
                return f"Each unsold room gained {event['money']:,} Marks."
            case "clear" if event["rooms"]:
                return f"{joined(event['rooms'])} left the game."
            case "lapse":
                return f"The {event['type']} reward for {event['tile']} could give nothing."
            case "end":
                return "The game is over."
            case "refill" | "miss" | "reshuffle" | "coins" | "clear":
                return ""
        deed = self._deed(event)
        return deed and f"{self.who(event['seat'])} {deed}."

    def _deed(self, event: types.Event) -> str:
        match event["kind"]:
            case "buy":
                return f"bought {event['tile']} for {self._cost(event)}"
            case "bank":
                return f"took {event['money']:,} Marks from the bank"
            case "place":
                where = f"{event['x']},{event['y']}"
                return f"placed {event['tile']} at {where} for {counted(event['points'], 'point')}"
            case "complete":
                return f"completed {event['tile']} ({event['type']})"
            case "reward":
                return f"earned {_paid(event) or 'the food reward'} for {event['tile']}"
            case "choose":
                return f"chose the {event['type']} reward for {event['tile']}"
            case "free":
                return f"took {event['tile']} for free"
            case "look":
                return f"looked through the {event['size']} stack"
            case "pick":
                room = event["room"] or f"a {event['size']} room"
                return f"put {room} {'on the Room deck' if event['to'] == 'deck' else 'in the box'}"
            case "return" | "keep" as kind:
                card = f"the Bonus card {event['card']}" if event["card"] else "a Bonus card"
                return f"{'kept' if kind == 'keep' else 'put back'} {card}"
        others = {"decline": "declined a free tile", "extra_turn": "began an extra turn"}
        return others.get(event["kind"], "")

    def _cost(self, data: types.Payment) -> str:
        payee = "the bank" if data["paid_to"] is None else self.whom(data["paid_to"])
        coins = f", with {data['coins']:,} on it" if data["coins"] else ""
        return f"{data['price']:,} to {payee}{coins}"


def _rank(data: types.Move) -> tuple[int, ...]:
    if data["kind"] != "place":
        return ()
    return -data["points"], -len(data["completes"]), len(data["blocks"])


def _paid(data: types.Payout) -> str:
    gains = [counted(data["points"], "point")] if data["points"] else []
    gains += [f"{data['money']:,} Marks"] if data["money"] else []
    return joined(gains, "0 points" if data["type"] in ("living", "activity") else "")


def _measured(goal: Measured) -> str:
    of = f"size {goal.of}" if goal.of.isdigit() else goal.of
    noun = "tiles" if goal.measure == "tiles" else "sq ft"
    return MEASURES.get(goal.measure, noun if of == "all" else f"{of} {noun}")
