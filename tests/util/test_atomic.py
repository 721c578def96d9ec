import pytest

from crenel.util.atomic import atomic_write


def test_the_target_changes_only_when_the_block_ends_well(tmp_path):
    target = tmp_path / "file"
    target.write_bytes(b"old")

    def write(content, fails):
        with atomic_write(target) as draft:
            draft.write_bytes(content)
            assert target.read_bytes() == b"old"
            if fails:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write(b"half", fails=True)
    assert (list(tmp_path.iterdir()), target.read_bytes()) == ([target], b"old")
    write(b"new", fails=False)
    assert (list(tmp_path.iterdir()), target.read_bytes()) == ([target], b"new")
