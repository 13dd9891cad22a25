import pytest

from tests.server.inside import Inside, yard


@pytest.fixture
def drawn():
    return yard()


@pytest.fixture
def server(tmp_path, drawn, caplog):
    with Inside(tmp_path / "data", drawn.state) as served:
        yield served
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []
