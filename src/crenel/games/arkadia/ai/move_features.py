# crenel: compile
"""What the policy sees of each move. Tiles and workers have their own modules."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.features import CONTEXT, Rows, capped, flag
from crenel.games.arkadia.ai.outlook import HANDFUL, Outlook
from crenel.games.arkadia.ai.sites import Sites, first_alike
from crenel.games.arkadia.ai.tile_features import TileFeatures
from crenel.games.arkadia.ai.worker_features import WorkerFeatures
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import FAMILIES, NONE, family_of
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, END
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import banners, build, scoring, settle
from crenel.games.arkadia.rules.castle import family_shown

HEADS: Final = phases.OVER  # one for each phase


@final
class MoveFeatures:
    def __init__(self, state: GameState, row: Rows, spite: float) -> None:
        self.state: Final = state
        self.spite = spite
        self.row: Final = row
        self.outlook: Final = Outlook(state)

    def add(self, moves: list[int]) -> i64:
        phase = self.state.phase
        self._context()
        if phase == phases.DRAW:
            self._draws(moves)
        elif phase == phases.CASTLE:
            self._pieces(moves)
        elif phase == phases.BANNER or phase == phases.SELL:
            self._sales(moves)
        else:
            self._actions(moves)
        return phase

    def _context(self) -> None:
        state, outlook, row, screen = self.state, self.outlook, self.row, self.state.mover()
        players, lead = state.config.players, 0.0
        for seat in range(players):
            share = 1.0 if seat == state.seat else -1.0 / float(players - 1)
            lead += share * float(scoring.score_now(state, seat))
        row.begin(CONTEXT)
        row.add("game_left", outlook.left)
        row.add("soon", outlook.soon)
        row.one_of("pieces_to_end", min(outlook.pieces_to_end, 4) if outlook.left < 0.2 else -1, 5)
        row.flag("last_turn_of_all", state.turns_left == 0)
        row.flag("began_last_round", state.turns_left == players)
        row.add("lead", capped(lead / (HANDFUL * outlook.average), 2.0) / 2.0)
        row.one_of("players", players - 2, 3)
        row.one_of("workers", screen.workers, 6)
        row.add("neutrals", float(min(screen.neutrals, 6)) / 3.0)
        row.one_of("banners", screen.banners, 5)
        row.flag("deployment_settles", settle.deployment_settles(state))
        row.flag("nothing_to_draw", not build.can_draw(state))
        next_rival = state.screens[(state.seat + 1) % players]
        row.add("next_rivals_workers", float(min(next_rival.workers, 6)) / 3.0)

    def _actions(self, moves: list[int]) -> None:
        state, row, numbering = self.state, self.row, self.state.config.numbering
        sites = Sites(self.outlook, self.spite)
        sites.add_context(row)
        row.one_of("workers_placed", len(state.placed) - 1, 3)
        if state.phase == phases.LAY:
            TileFeatures(sites, row).add_places(moves)
            return
        tiles: TileFeatures | None = None
        workers = WorkerFeatures(sites, row)
        for at in range(i64(len(moves))):
            move: i64 = moves[at]
            if move >= numbering.worker:
                workers.add(at, move)
            elif move < numbering.card:
                row.begin(at)
            else:
                tiles = TileFeatures(sites, row) if tiles is None else tiles
                if move >= numbering.turn:
                    tiles.add_turn(at, state.config.tiles(state.card)[move - numbering.turn])
                else:
                    tiles.add_card(at, move - numbering.card)

    def _draws(self, moves: list[int]) -> None:
        state, row, outlook = self.state, self.row, self.outlook
        leads = outlook.leads(state.seat)
        for at in range(i64(len(moves))):
            row.begin(at)
            row.flag("blind", moves[at] == DRAW_FROM_STACK)
            if moves[at] != DRAW_FROM_STACK:
                card: i64 = moves[at] - state.config.numbering.take
                family, tiles = family_of(card), state.config.tiles(card)
                alike, same_size = 0.0, 0.0
                for held in state.mover().cards:
                    alike += flag(family_of(held) == family)
                    same_size += flag(len(state.config.tiles(held)[0].steps) == len(tiles[0].steps))
                row.one_of("squares", len(tiles[0].steps) - 1, 5)
                row.add("border", float(len(tiles[0].border_xs) - 8) / 2.0)
                row.add("orientations", float(len(tiles)) / 4.0)
                row.add("premium", outlook.premium(family))
                row.add("closing_premium", outlook.closing_premium(family))
                row.add("family_lead", capped(leads[family], 2.0))
                row.add("cards_of_the_family", alike / 2.0)
                row.add("cards_of_the_size", same_size / 2.0)

    def _pieces(self, moves: list[int]) -> None:
        state, row, numbering = self.state, self.row, self.state.config.numbering
        leads, seen = self.outlook.leads(state.seat), vec[i64](capacity=48)
        # By family: what the mover's workers stand to earn, less what its rivals' do.
        stakes, sites = vec[float]([0.0] * FAMILIES), Sites(self.outlook, self.spite)
        for site in sites.sites:
            stakes[site.family] += (site.own - site.theirs) / 4.0
        row.one_of("pieces_due", state.pieces_due - 1, 3)
        row.one_of("floor", state.castle.floor(), 3)
        row.add("floor_left", float(state.castle.floor_left()) / float(len(state.config.rim)))
        for at in range(i64(len(moves))):
            family = numbering.piece_family(moves[at])
            covered = family_shown(state.castle, numbering.piece_spot(moves[at]))
            if (earlier := first_alike(seen, family + FAMILIES * covered)) != NONE:
                row.twin(at, earlier)
                continue
            seen = append(append(seen, family + FAMILIES * covered), at)
            row.begin(at)
            row.flag("covers_its_own_family", covered == family)
            row.add("gain", leads[family] - (0.0 if covered == NONE else leads[covered]))
            self._family(family, leads, stakes)
            row.flag("covers_nothing", covered == NONE)
            if covered != NONE:
                self._family(covered, leads, stakes)

    def _family(self, family: i64, leads: vec[float], stakes: vec[float]) -> None:
        state, row, outlook, cards = self.state, self.row, self.outlook, 0.0
        for card in state.mover().cards:
            cards += flag(family_of(card) == family)
        row.add("held", min(float(state.mover().seals[family]) / HANDFUL, 3.0))
        row.add("lead", capped(leads[family], 3.0))
        row.add("stake", outlook.soon * stakes[family])
        row.add("cards", outlook.soon * cards / 2.0)
        row.add("premium", outlook.premium(family))
        row.add("exposed", outlook.exposed[family])
        row.add("in_pool", float(min(state.castle.in_pool(family), 4)) / 2.0)

    def _sales(self, moves: list[int]) -> None:
        state, row, outlook, screen = self.state, self.row, self.outlook, self.state.mover()
        numbering, leads = state.config.numbering, outlook.leads(state.seat)
        row.add(
            "banners_for_the_time", min(3.0, float(screen.banners) / (0.5 + 4.0 * outlook.left))
        )
        row.one_of("floor", state.castle.floor(), 3)
        for at in range(i64(len(moves))):
            row.begin(at)
            row.flag("ends_the_turn", moves[at] == END)
            if moves[at] == END:
                continue
            if state.phase == phases.BANNER:
                self._banner()
                continue
            family = numbering.sale_family(moves[at])
            seals = min(float(numbering.sale_count(moves[at])) / HANDFUL, 4.0)
            drift = outlook.closing_premium(family) - outlook.premium(family)
            row.add("seals", seals)
            row.add("premium", outlook.premium(family))
            row.add("gain", seals * outlook.premium(family))
            row.add("drift", drift)
            row.add("gain_by_drift", seals * drift)
            row.add("exposed", outlook.exposed[family])
            row.add("in_pool", float(min(state.castle.in_pool(family), 4)) / 2.0)
            row.add("rivals_seals", capped(seals - leads[family], 3.0))

    def _banner(self) -> None:
        state, row, outlook, screen = self.state, self.row, self.outlook, self.state.mover()
        gain, great_gain, falling, held = 0.0, 0.0, 0.0, 0.0
        for family in range(i64(FAMILIES)):
            seals, premium = float(screen.seals[family]) / HANDFUL, outlook.premium(family)
            held += seals
            gain += seals * max(0.0, premium)
            great_gain += seals * max(0.0, premium - 0.4)
            falling += seals * max(0.0, premium - outlook.closing_premium(family))
        sites, workers = Sites(outlook, self.spite), banners.workers_brought(state.config, screen)
        opened = 0.0
        for site in sites.sites:
            opened += flag(sites.own_reach < site.needs <= sites.own_reach + workers)
        row.add("seals", min(held, 4.0) / 2.0)
        row.add("gain", min(gain, 3.0) * 2.0)
        row.add("great_gain", min(great_gain, 3.0) * 2.0)
        row.add("price_to_fall", min(falling, 3.0) * 2.0)
        row.add("workers_brought", float(workers) / 2.0)
        row.add("brought_within_reach", min(opened, 3.0) / 2.0)
