"""A row of the components as the rules read it. Printed effects become steps like any others."""

from crenel.games.ascension.components.language import read_steps, standing_step
from crenel.games.ascension.components.schema import CardRow
from crenel.games.ascension.model import cards, steps
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.steps import CardStep

# `{}` is the card's strength.
PRINTED_ACTIONS = {
    "thief": "steal {} a rival",
    "troll_raid": "raid {} a rival",
    "wrath": "hit {} a rival",
    "barrel": "hit {} any rivals",
    "giant": "seize {} a rival",
}
# What a designed card is once played: by the step that lays it, or else by its trigger.
LAID_AS = {steps.BUILD: cards.TOWER, steps.BLOCK: cards.WIZARD}
KINDS = {"played": cards.ACTION, "attacked": cards.REACTION}


def card_of(row: CardRow, number: int = 0, copies: int = 0) -> Card:
    written: list[CardStep] = []
    strength, when = row.strength, steps.PLAYED
    if row.does:
        written = read_steps(row.does)
        when = steps.WHENS.index(row.when)
        effect, strength = KINDS.get(row.when, cards.YARD_CARD), 1
        if laid := standing_step(written, row.when):
            written.remove(laid)
            effect, strength = LAID_AS[laid.verb], laid.count
    else:
        effect = cards.EFFECTS.index(row.effect)
        if row.effect in PRINTED_ACTIONS:
            written = read_steps(PRINTED_ACTIONS[row.effect].format(strength))
    designed = bool(row.does)
    return Card(
        number, row.id, row.name, effect, copies, strength, row.needs, written, when, designed
    )
