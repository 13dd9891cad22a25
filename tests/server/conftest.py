import pytest

from tests.server.inside import Inside, yard


@pytest.fixture
def drawn():
    return yard()


@pytest.fixture
def server(tmp_path, drawn, caplog):
    with Inside(tmp_path / "data", drawn.state) as served:
        yield served
    # The tests' own client logs a traceback when the server hangs up on it in mid-message.
    ours = [record for record in caplog.get_records("call") if record.name != "websockets.client"]
    assert [record.getMessage() for record in ours if record.exc_info] == []
