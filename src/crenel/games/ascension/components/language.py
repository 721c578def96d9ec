"""Reads a card's `does`: steps joined by `;`, each `verb [count] [target]`."""

import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence

from crenel.games.ascension.model import steps
from crenel.games.ascension.model.steps import TARGETS, VERBS, WHENS, CardStep, Verb, When, Whom
from crenel.util.quoting import quote

DOES_LIMIT = 200

_RIVALS: tuple[Whom, ...] = TARGETS[1:]
# The targets that each verb takes. The first is meant when a step names none.
TARGETS_OF: dict[Verb, tuple[Whom, ...]] = {
    **dict.fromkeys(VERBS, TARGETS),
    "build": ("me",),
    "hit": (*_RIVALS, "me"),
    "seize": _RIVALS,
    "steal": _RIVALS,
    "raid": (*_RIVALS, "me"),
    "look": _RIVALS,
    "block": ("me",),
}
WITH_ATTACKER: tuple[When, ...] = ("attacked", "destroyed")

# What a designer may write instead. These are suggested, and never taken as meant.
NEAR_VERBS = {
    **dict.fromkeys(("attack", "damage", "destroy", "break"), "hit"),
    **dict.fromkeys(("take", "rob"), "steal"),
    **dict.fromkeys(("see", "peek", "spy", "reveal"), "look"),
    **dict.fromkeys(("defend", "absorb", "prevent"), "block"),
}
NEAR_TARGETS = {
    **dict.fromkeys(("self", "myself", "you"), "me"),
    **dict.fromkeys(("opponent", "an opponent", "one rival", "enemy"), "a rival"),
    **dict.fromkeys(("all", "everyone", "all rivals", "every rival"), "each rival"),
    "each opponent": "each rival",
}
NEAR_WHENS = {"reaction": "attacked", "always": "each turn", "every turn": "each turn"}
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class WrongWord(ValueError):
    """`step` counts from 1. `nearest` is what could stand in the word's place."""

    def __init__(self, cause: str, word: str, nearest: str | None, step: int | None = None) -> None:
        place = "" if step is None else f"step {step}: "
        hint = "" if nearest is None else f"; did you mean {nearest!r}?"
        super().__init__(place + cause + hint)
        self.cause, self.word, self.nearest, self.step = cause, word, nearest, step


def tidied(does: str) -> str:
    """One spelling, whatever the case, spacing and line breaks of the cell."""
    text = unicodedata.normalize("NFKC", does).lower().replace("_", " ")
    return "; ".join(filter(None, (" ".join(part.split()) for part in re.split(r"[;\n\r]", text))))


def mended(does: str, wrong: WrongWord) -> str | None:
    """With the nearest valid word in the wrong one's place."""
    if wrong.step is None or (nearest := wrong.nearest) is None:
        return None
    parts = tidied(does).split("; ")
    step = parts[wrong.step - 1]
    if nearest.startswith(";"):  # it takes the place of whatever joined the two steps
        joint = rf"(?<=.)(?:\W|\band\b|\bthen\b)*(?<![a-z]){wrong.word}(?![a-z])"
        parts[wrong.step - 1] = re.sub(joint, nearest, step, count=1)
    else:
        before, _, after = f" {step} ".partition(f" {wrong.word} ")
        parts[wrong.step - 1] = f"{before} {nearest} {after}"
    return tidied("; ".join(parts))


def read_when(text: str) -> str:
    when = " ".join(re.split(r"[\s_-]+", unicodedata.normalize("NFKC", text).lower().strip()))
    if when not in WHENS:
        raise WrongWord(f"unknown trigger {quote(when)}", when, _nearest(when, WHENS, NEAR_WHENS))
    return when


def read_steps(does: str) -> list[CardStep]:
    """Of tidied text. Raises WrongWord."""
    parts = does.split("; ")
    if len(parts) > steps.STEP_LIMIT:
        cause = f"a card has at most {steps.STEP_LIMIT} steps"
        raise WrongWord(cause, parts[steps.STEP_LIMIT], None, steps.STEP_LIMIT + 1)
    found = []
    for number, part in enumerate(parts, 1):
        try:
            found.append(_step(part))
        except WrongWord as fault:
            raise WrongWord(fault.cause, fault.word, fault.nearest, number) from None
    return found


def standing_step(written: list[CardStep], when: str) -> CardStep | None:
    """The step that lays the card itself in the village: on the castle, or in the Wizard's place.

    Raises WrongWord if the steps do not fit the trigger.
    """
    lays = {"played": (steps.BUILD, steps.BLOCK), "attacked": (steps.BUILD,)}.get(when, ())
    standing = None
    for number, step in enumerate(written, 1):
        if step.target == steps.ATTACKER and when not in WITH_ATTACKER:
            cause = "only a card whose when is 'attacked' or 'destroyed' has an 'attacker'"
            raise WrongWord(cause, "attacker", "a rival", number)
        if step.verb in lays:
            if standing is not None:
                verb, first = VERBS[step.verb], VERBS[standing.verb]
                cause = f"{verb!r} lays the card in the village, which {first!r} has done already"
                raise WrongWord(cause, verb, None, number)
            standing = step
    return standing


def _step(text: str) -> CardStep:
    word, *rest = text.split(" ")
    verb = next((each for each in VERBS if each == word), None)
    if verb is None:
        if word.isdecimal() and rest and rest[0] in VERBS:
            swapped = f"{word} {rest[0]}", f"{rest[0]} {word}"
            raise WrongWord("the count goes after the verb", *swapped)
        joined = re.fullmatch(r"([a-z]+)([0-9]+)", word)
        spaced = " ".join(joined.groups()) if joined and joined[1] in VERBS else None
        nearest = spaced or _nearest(word, VERBS, NEAR_VERBS)
        raise WrongWord(f"unknown verb {quote(word)}", word, nearest)
    count = 1
    if rest and (rest[0] in NUMBER_WORDS or re.fullmatch(r"[-+x]?[0-9.]+x?", rest[0])):
        count = _count(rest.pop(0))
    target = _target(verb, " ".join(rest))
    if verb == "look" and count > 1 and target != "any rivals":
        cause = "'look' shows a whole hand, so its count is 1 unless the target is 'any rivals'"
        raise WrongWord(cause, str(count), "1")
    return CardStep(VERBS.index(verb), count, TARGETS.index(target))


def _count(word: str) -> int:
    digits = re.search(r"[0-9]+", word)
    number = (
        NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else int(digits[0] if digits else 1)
    )
    nearest = min(max(number, 1), steps.COUNT_LIMIT)
    if word != str(nearest):
        cause = f"a count is a digit from 1 to {steps.COUNT_LIMIT}, not {quote(word)}"
        raise WrongWord(cause, word, str(nearest))
    return nearest


def _target(verb: Verb, words: str) -> Whom:
    allowed = TARGETS_OF[verb]
    for target in allowed:
        if words in (target, ""):
            return target
    if words in TARGETS:
        raise WrongWord(f"{verb!r} cannot have the target {words!r}", words, allowed[0])
    later = next((word for word in re.findall(r"[a-z]+", words) if word in VERBS), None)
    if later is not None:
        raise WrongWord(
            f"{later!r} begins another step, so a ';' goes before it", later, f"; {later}"
        )
    if count := re.search(r"\b[1-9]\b", words):
        rest = " ".join(words.replace(count[0], " ", 1).split())
        if rest in allowed:
            raise WrongWord("the count goes before the target", words, f"{count[0]} {rest}")
    nearest = _nearest(words, allowed, NEAR_TARGETS, allowed[0])
    raise WrongWord(f"unknown target {quote(words)}", words, nearest)


def _nearest(word: str, valid: Sequence[str], near: Mapping[str, str], usual: str = "") -> str:
    """`usual` is for a word that is like none of them."""
    meant = {each: each for each in valid} | {k: v for k, v in near.items() if v in valid}
    if found := difflib.get_close_matches(word, meant, 1, cutoff=0.6):
        return meant[found[0]]
    return usual or difflib.get_close_matches(word, valid, 1, cutoff=0)[0]
