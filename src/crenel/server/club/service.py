"""All that a running server has for the club."""

from functools import partial

from crenel.server.club import accounts
from crenel.server.club.identities import Identities
from crenel.server.club.passwords import Passwords
from crenel.server.club.playtests.results import Playtests
from crenel.server.club.sheets import Sheets
from crenel.server.club.tournaments.service import TournamentService
from crenel.server.repeater import Repeater
from crenel.server.settings import Settings
from crenel.server.storage.club.players import site_of
from crenel.server.storage.store import Store


class ClubService:
    def __init__(self, settings: Settings, store: Store) -> None:
        with store.engine.connect() as connection:
            self.site = site_of(connection)
        self.sign_up = settings.sign_up
        self.identities = Identities(store)
        self.passwords = Passwords(store, settings.limits.wrong_passwords)
        seconds = settings.limits.sweep_seconds
        self.recheck = Repeater(self.identities.recheck, seconds)
        self._sweeps = [self.recheck, Repeater(partial(accounts.resume_deleting, store), seconds)]
        self.tournaments = TournamentService(store, seconds)
        self._sweeps.append(self.tournaments.sweep)
        self.playtests = Playtests(store)
        self.sheets = Sheets(store, settings.limits)
        self._sweeps.append(Repeater(self.sheets.clear_old, 12 * seconds))

    def start(self) -> None:
        for sweep in self._sweeps:
            sweep.start()

    def close(self) -> None:
        for sweep in self._sweeps:
            sweep.close()
        self.passwords.close()
