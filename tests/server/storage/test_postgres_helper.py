import pytest

from tests import postgres


@pytest.mark.parametrize(("ci", "ending"), [("", pytest.skip), ("true", pytest.fail)])
def test_without_postgres_tests_say_why_they_skip_but_ci_fails(monkeypatch, ci, ending):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(postgres, "find_programs", lambda: None)
    monkeypatch.setattr(postgres, "install_debians", lambda: "installing it needs root")
    with pytest.raises(
        (pytest.skip.Exception, pytest.fail.Exception), match="PostgreSQL"
    ) as raised:
        postgres.programs_or_skip()
    assert raised.type is ending.Exception
