import pytest

from tests import postgres


def test_without_postgres_tests_say_why_they_skip(monkeypatch):
    monkeypatch.setattr(postgres, "find_programs", lambda: None)
    monkeypatch.setattr(postgres, "install_debians", lambda: "installing it needs root")
    with pytest.raises(pytest.skip.Exception, match="PostgreSQL"):
        postgres.programs_or_skip()
