"""The terminal's sentences: its questions, its notes on moves, and what it tells of events."""

from collections import Counter
from collections.abc import Iterable, Mapping

from crenel.core.adapters.terminal import AnyTerminal
from crenel.games.ascension.formats.types import Cards, Event, Hit, Move, StepMove, Task, View
from crenel.games.ascension.formats.wording import sentences
from crenel.games.ascension.model.cards import Card
from crenel.util.text import counted, joined

ENDINGS = {
    "roof": "The Roof is on, and the game is over.",
    "stalemate": "Nobody can get further, and the game is over.",
    "turn_limit": "The turn limit ends the game.",
}
# A step, worded to follow "to", and the thing that it counts.
INTENTS = {
    "hit": ("aim {units} at {whom}", "hit"),
    "seize": ("steal {units} from {whom}", "structure"),
    "steal": ("take {units} from {whom}", "card"),
    "raid": ("make {whom} discard {units} at random", "card"),
    "look": ("look at {whose} hand", "hand"),
    "draw": ("let {whom} draw {units}", "card"),
    "discard": ("make {whom} discard {units}", "card"),
    "recover": ("let {whom} recover {units}", "card"),
    "play": ("give {whom} {units}", "more play"),
    "skip": ("make {whom} miss {units}", "turn"),
}
HAND_DEEDS = {
    "rival_draw": ("drew", "let {} draw"),
    "forfeit": ("discarded", "made {} discard"),
    "recover": ("recovered", "let {} recover"),
}
WASTED = {"hit": "hit", "seize": "theft"}


class Narrator:
    def __init__(self, seats: AnyTerminal, cards: Mapping[str, Card]) -> None:
        self._seats = seats
        self._cards = cards

    def question(self, view: View) -> str:
        if attack := view["attack"]:
            return f"Aim your {self.name(attack['card'])}: {counted(attack['left'], 'hit')} left."
        if view["step"] == "discard":
            return f"Discard {counted(view['excess'], 'card')}."
        if tasks := view.get("tasks"):
            return self._asked_by(tasks[-1], view)
        if view["step"] == "look":
            return "Look at a rival's hand?"
        return "Play another card, or pass." if view.get("plays_made") else "Play a card, or pass."

    def _asked_by(self, task: Task, view: View) -> str:
        card, left = self.name(task["card"]), 1 if task["target"] == "any rivals" else task["left"]
        if view["step"] == "recover":
            return f"Take {counted(left, 'card')} from the discards."
        if view["step"] == "build":
            return f"Your {card} lets you build {counted(left, 'castle card')}. Build, or decline."
        intent = self._intent(task["verb"], left, task["victim"])
        if view["step"] == "choose":
            return f"Your {card} is to {intent}. Which?"
        if place := task["place"]:
            row = view["players"][place["seat"]][place["row"]]
            intent += f", starting with your {self.name(row[place['index']]['card'])}"
        return f"Seat {task['seat']}'s {card} is about to {intent}. React, or decline."

    def _intent(self, verb: str, count: int, seat: int | None) -> str:
        words, unit = INTENTS[verb]
        whom = "a rival" if seat is None else self._seats.whom(seat)
        whose = "a rival's" if seat is None else self._seats.whose(seat)
        return words.format(units=counted(count, unit), whom=whom, whose=whose)

    def _step_note(self, data: StepMove) -> str:
        if data["rival"] is None:
            return sentences(self._cards[data["card"]], "en")
        return f"to {self._intent(data['verb'], data['count'], data['rival'])}"

    def note(self, data: Move) -> str:
        match data["kind"]:
            case "build" if data["starts"]:
                return f"sets your {data['starts'].title()} working"
            case "build" if data["place"]["row"] == "castle":
                return f"height {data['height']}"
            case "roof":
                return "wins the game"
            case "barricade":
                return f"guards your {self.name(data['target'])}"
            case "steal" | "raid":
                verb = "takes" if data["kind"] == "steal" else "discards"
                return f"{verb} {data['count']} of {self._seats.whose(data['rival'])} cards"
            case "hit":
                return self._blow(data, "destroys", "wears down", "is blocked")
            case "seize":
                return f"takes {self._theirs(data['rival'], data['target'])} to your {data['to']}"
            case "action" | "choose":
                return self._step_note(data)
            case "react":
                return sentences(self._cards[data["card"]], "en")
        return ""

    def tell(self, event: Event) -> str:
        match event["kind"]:
            case "end":
                return ENDINGS[event["reason"]]
            case "reshuffle":
                return "The discards were shuffled into a new draw pile."
            case "fizzle" if event.get("verb", "hit") not in WASTED:
                return f"The {self.name(event['card'])} could not {event['verb']}."
            case "fizzle":
                return (
                    f"{counted(event['count'], WASTED[event.get('verb', 'hit')])} found no target."
                )
            case "trigger":
                how = "worked" if event["when"] == "each turn" else "went off as it fell"
                owner = self._seats.whose(event["seat"])
                return f"In {owner} village, the {self.name(event['card'])} {how}."
            case "limit":
                return f"The {self.name(event['card'])} could do no more: the turn is at its limit."
            case "hit":
                blow = self._blow(event, "destroyed", "hit", "was blocked")
                return f"The {self.name(event['card'])} {blow}."
            case "seize":
                stolen = self._theirs(event["rival"], event["target"])
                to = f"{self._seats.whose(event['seat'])} {event['to']}"
                return f"The {self.name(event['card'])} carried {stolen} to {to}."
        deed = self._deed(event)
        return deed and f"{self._seats.who(event['seat'])} {deed}."

    def _deed(self, event: Event) -> str:
        match event["kind"]:
            case "pass":
                return "passed"
            case "build":
                height = f", reaching height {event['height']}"
                built = f"built {self.name(event['card'])}"
                return built + height if event["place"]["row"] == "castle" else built
            case "roof" | "wizard":
                return f"played {self.name(event['card'])}"
            case "barricade":
                return f"put {self.name(event['card'])} on {self.name(event['target'])}"
            case "action":
                cards = self.names([event["card"]] * event["copies"])
                rival = event["rival"]
                return f"played {cards}" + (
                    "" if rival is None else f" on {self._seats.whom(rival)}"
                )
            case "steal":
                return f"took {self._seen(event)} from {self._seats.whom(event['rival'])}"
            case "raid":
                return f"made {self._seats.whom(event['rival'])} discard {self._seen(event)}"
            case "look":
                return f"saw {self._seen(event)} in {self._seats.whose(event['rival'])} hand"
            case "draw":
                return f"drew {self._seen(event)}"
            case "discard":
                return f"discarded {self.name(event['card'])}"
        return self._designed_deed(event)

    def _designed_deed(self, event: Event) -> str:
        match event["kind"]:
            case "react":
                return f"answered with {self.names([event['card']] * event['copies'])}"
            case "no_reaction":
                return "did not react"
            case "no_build":
                return "built nothing"
            case "skipped":
                return "missed a turn"
            case "block":
                return f"made ready to block {counted(event['count'], 'hit')}"
            case "play" | "skip":
                count, rival = event["count"], event["rival"]
                if event["kind"] == "skip":
                    turns = counted(count, "turn")
                    return (
                        f"will miss {turns}"
                        if rival is None
                        else f"made {self._seats.whom(rival)} miss {turns}"
                    )
                plays = counted(count, "more play")
                return (
                    f"gained {plays}"
                    if rival is None
                    else f"gave {self._seats.whom(rival)} {plays}"
                )
            case "rival_draw" | "forfeit" | "recover":
                own, theirs = HAND_DEEDS[event["kind"]]
                rival = event["rival"]
                deed = own if rival is None else theirs.format(self._seats.whom(rival))
                return f"{deed} {self._seen(event)}"
        return ""

    def _seen(self, event: Cards) -> str:
        return self.names(event["cards"]) if event["cards"] else counted(event["count"], "card")

    def _blow(self, hit: Hit, destroys: str, wears: str, blocked: str) -> str:
        if hit["absorbed_by"] == "block":
            return f"{blocked} by {self._seats.whom(hit['rival'])}"
        if hit["lost"] is None:
            return f"{wears} {self._seats.whose(hit['rival'])} {str(hit['absorbed_by']).title()}"
        destroyed = f"{destroys} {self._theirs(hit['rival'], hit['lost'])}"
        lowered = hit["absorbed_by"] is None and hit["place"]["row"] == "castle"
        return f"{destroyed} (height {hit['height']})" if lowered else destroyed

    def _theirs(self, rival: int, card: str) -> str:
        return f"{self._seats.whose(rival)} {self.name(card)}"

    def name(self, card: str) -> str:
        return self._cards[card].name

    def names(self, cards: Iterable[str]) -> str:
        counts = Counter(cards).items()
        return joined(self.name(card) + (f" ×{n}" if n > 1 else "") for card, n in counts)
