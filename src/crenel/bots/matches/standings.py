"""A match's figures. Games of one deal are not independent, so intervals count deals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean

from crenel.bots.matches.match import Result

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Standing:
    win_share: float
    interval: tuple[float, float]
    mean_score: float
    score_error: float  # half the width of its 95% interval; 0 for a single deal


def standing(results: Sequence[Result], entrant: int) -> Standing:
    shares: dict[int, list[float]] = defaultdict(list)
    scores: dict[int, list[float]] = defaultdict(list)
    for result in results:
        shares[result.deal].append(result.shares[entrant])
        scores[result.deal].append(result.scores[entrant])
    deals = len(shares)
    share, scatter = _mean_and_scatter(list(shares.values()))
    score, score_scatter = _mean_and_scatter(list(scores.values()))
    # Wilson's interval, for as many coin tosses as would scatter alike. One more deal is imagined,
    # as unsure as a deal can be, so that a few which happen to agree do not pass for certainty.
    toss = share * (1 - share)
    tosses = deals * deals / (scatter / toss + 1) if toss > 1e-12 else deals
    error = Z * sqrt(score_scatter / (deals * max(1, deals - 1)))
    return Standing(share, _wilson(share, tosses), score, error)


def _mean_and_scatter(deals: list[list[float]]) -> tuple[float, float]:
    """The mean of all games, and the deals' squared distances from it. The last may be short."""
    mean = fmean(value for deal in deals for value in deal)
    size = fmean(map(len, deals))
    return mean, sum(((sum(deal) - mean * len(deal)) / size) ** 2 for deal in deals)


def _wilson(share: float, tosses: float) -> tuple[float, float]:
    pull = Z * Z / tosses
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
