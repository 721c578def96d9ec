"""A designed card in words, for the table, the rules page, the printer and the terminal."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from crenel.core.adapters.printing import Family
from crenel.games.ascension.components.cards import card_of
from crenel.games.ascension.components.expansions import is_ours
from crenel.games.ascension.components.language import read_steps
from crenel.games.ascension.components.schema import CardRow
from crenel.games.ascension.formats.types import Words
from crenel.games.ascension.model import cards, steps
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.steps import TARGETS, VERBS, WHENS, CardStep
from crenel.util.assets import messages

CATALOGUE = "ascension-cards"
UNITS = {
    steps.BUILD: "castle_card",
    steps.HIT: "hit",
    steps.SEIZE: "structure",
    steps.LOOK: "hand",
    steps.PLAY: "play",
    steps.SKIP: "turn",
    steps.BLOCK: "hit",
}
# The printed card whose picture a designed card borrows, by its first verb.
PICTURES = {
    steps.BUILD: "tower",
    steps.HIT: "barrel",
    steps.SEIZE: "giant",
    steps.STEAL: "thief",
    steps.RAID: "troll_raid",
    steps.LOOK: "watchtower",
    steps.DRAW: "granary",
    steps.DISCARD: "troll_raid",
    steps.RECOVER: "granary",
    steps.PLAY: "blessing",
    steps.SKIP: "wrath",
    steps.BLOCK: "barricade",
}


class Wording(NamedTuple):
    """`does` is made from the steps. `text` is the row's own if it has any, or else the same."""

    name: str
    text: str
    does: str
    note: str


def say(language: str, key: str, **values: object) -> str:
    return messages(language, CATALOGUE)[f"ascension.{key}"].format(**values)


def in_both(words: Callable[[str], str]) -> Words:
    return {"en": words("en"), "ja": words("ja")}


def wording(row: CardRow, language: str) -> Wording:
    """Of a row with `does`. The name is the designer's, unless the card is one of ours."""
    card = card_of(row)
    does = sentences(card, language)
    name = say(language, f"ours.{row.id}") if is_ours(row) else row.name
    return Wording(name, row.text.strip() or does, does, say(language, f"note.{_sort(card)}"))


def sentences(card: Card, language: str) -> str:
    word = partial(say, language)
    clauses = []
    if card.row == cards.CASTLE:
        clauses.append(word("laid.castle", count=card.strength))
    elif card.effect == cards.WIZARD:
        clauses.append(word("laid.defence", units=_units(language, "hit", card.strength)))
    clauses += [_clause(language, card, at) for at in range(len(card.steps))]
    if card.when != steps.PLAYED:
        several = card.when == steps.EACH_TURN and card.needs > 1
        lead = "with_needs" if several else _key(WHENS[card.when])
        clauses[0] = word(f"lead.{lead}", clause=clauses[0], needs=card.needs)
    first, *rest = clauses
    text = word("sentence.first", clause=_capitalised(first))
    for clause in rest[:-1]:
        text = word("sentence.next", before=text, clause=_capitalised(clause))
    if rest:
        text = word("sentence.last", before=text, clause=rest[-1])
    return word("sentence.together", needs=card.spent, text=text) if card.spent > 1 else text


def family_of(card: Card) -> Family:
    if card.row != cards.NO_ROW or card.effect == cards.ROOF:
        return "structure"
    return "action" if card.is_action else "defence"


def drawing_of(row: CardRow) -> str:
    """What its face shows unless it has a picture: its effect, or its first verb's emblem."""
    if row.effect:
        return row.effect
    verb = VERBS[read_steps(row.does)[0].verb]
    return "emblems/blast" if (verb, row.when) == ("hit", "destroyed") else f"emblems/{verb}"


def picture_of(card: Card) -> str:
    """An effect's id. Only Granaries and Watchtowers are drawn standing in a yard."""
    if card.effect < cards.ACTION:
        tall = card.row == cards.CASTLE and card.strength > 1
        return "blessing" if tall else cards.EFFECTS[card.effect]
    picture = PICTURES[card.steps[0].verb]
    return "watchtower" if card.row == cards.YARD and picture != "granary" else picture


def _clause(language: str, card: Card, at: int) -> str:
    step = card.steps[at]
    units = _units(language, UNITS.get(step.verb, "card"), step.count)
    key = f"step.{VERBS[step.verb]}"
    if step.target == steps.ANY_RIVALS:
        return say(language, f"{key}.any", units=units)
    if step.target != steps.ME:
        who = say(language, f"who.{_who(step, card.steps[:at])}")
        return say(language, f"{key}.rival", units=units, who=who)
    out_of_turn = card.when in (steps.ATTACKED, steps.DESTROYED)
    if step.verb in (steps.PLAY, steps.BLOCK) and out_of_turn:
        return say(language, f"{key}.out_of_turn", units=units)
    return say(language, f"{key}.me", units=units)


def _who(step: CardStep, earlier: list[CardStep]) -> str:
    """A rival who was named before is "that rival", as long as no other was named too."""
    named = {each.target for each in earlier} - {steps.ME}
    if step.target in (steps.A_RIVAL, steps.LEADER) and named == {step.target}:
        return "that_rival"
    again = step.target == steps.A_RIVAL and step.target in named
    return "chosen_rival" if again else _key(TARGETS[step.target])


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _units(language: str, unit: str, count: int) -> str:
    return say(language, f"unit.{unit}.{'one' if count == 1 else 'other'}", count=count)


def _sort(card: Card) -> str:
    if card.when != steps.PLAYED:
        return _key(WHENS[card.when])
    return "castle" if card.row == cards.CASTLE else family_of(card)


def _key(words: str) -> str:
    return words.replace(" ", "_")
