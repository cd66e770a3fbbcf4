"""Prints the OpenAPI document as YAML."""

import msgspec
import yaml

from dreamtable.settings import Settings
from dreamtable_api.app import create_app


def openapi_yaml() -> str:
    app = create_app(Settings.from_environment({"REDIS_URL": "redis://localhost"}))
    # Through JSON, so that repeated parts are written out and not aliased.
    document = msgspec.json.decode(msgspec.json.encode(app.extensions["dreamtable.spec"].to_dict()))
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)


if __name__ == "__main__":
    print(openapi_yaml(), end="")
