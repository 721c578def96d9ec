"""A tournament's answer, which is the same for everyone."""

from itertools import groupby

from crenel.server.answers import tournaments as answers
from crenel.server.storage.club.tournaments.changes import FEWEST_ENTRANTS
from crenel.server.storage.club.tournaments.reading import Pairing, StoredTournament, head_of
from crenel.server.swiss.standings import points_for, standings


def described(stored: StoredTournament) -> answers.TournamentState:
    entrants, ranked = stored.entrants, stored.ranked
    rounds = groupby(stored.pairings, lambda pairing: pairing.round)
    return {
        **head_of(stored.row),
        "fewest_entrants": FEWEST_ENTRANTS,
        "rounds": [_round(stored, number, list(pairings)) for number, pairings in rounds],
        "standings": [
            {
                "id": each.id,
                "name": entrants[each.id].name,
                "rank": each.rank,
                "points": each.points,
                "rival_points": each.rival_points,
                "wins": each.wins,
                "played": each.played,
                "status": entrants[each.id].status,
                "is_player": entrants[each.id].is_player,
            }
            for each in standings(ranked, stored.matches, stored.row.table_size)
        ],
        "removed": [
            {"id": each.id, "name": each.name}
            for each in entrants.values()
            if each.status == "removed" and not each.is_shut_out and each.id not in ranked
        ],
    }


def _round(
    stored: StoredTournament, number: int, pairings: list[Pairing]
) -> answers.TournamentRound:
    return {
        "number": number,
        "tables": [
            {
                "id": each.table_id,
                "number": each.number,
                "players": each.players,
                "status": "playing" if stored.awaits(each) else "over",
                "places": each.places,
                "scores": each.scores,
                "points": points_for(each.places, stored.row.table_size) if each.places else None,
                "entered": each.entered,
            }
            for each in pairings
            if not each.is_bye
        ],
        "byes": [each.players[0] for each in pairings if each.is_bye],
    }
