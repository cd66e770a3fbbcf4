import pytest

from tests.support.clients import connect
from tests.support.servers import Api


@pytest.fixture
def start_api(redis_server):
    """Starts an API process with these settings, and returns a client whose `.process` it is."""
    started = []

    def start(*arguments, **settings):
        process = Api(redis_server, *arguments, **settings).start()
        client = connect(process)
        client.process = process
        started.append(client)
        return client

    yield start
    for client in started:
        client.close()
        client.process.kill()
