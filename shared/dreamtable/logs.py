"""Logs as one JSON object a line, with no token or ticket in them."""

import logging
import re
import sys
from datetime import UTC, datetime

import msgspec

_SECRETS = re.compile(rb"dt[kt]_[\w-]{16,}|(?<=ticket=)[^&\s\"\\]+")


class JsonFormatter(logging.Formatter):
    """Adds the entries of `extra={"fields": …}` to the line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return _SECRETS.sub(b"[secret]", msgspec.json.encode(line, enc_hook=str)).decode()


def configure_logs(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
