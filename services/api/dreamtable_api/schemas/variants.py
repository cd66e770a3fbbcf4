"""A union of schemas, told apart by one field."""

from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, ValidationError


class Variants:
    def __init__(self, name: str, field: str, schemas: Mapping[str, Schema]) -> None:
        self.name = name
        self.field = field
        self.schemas = schemas

    def load(self, given: Mapping[str, Any]) -> Any:
        tag = given.get(self.field)
        if not isinstance(tag, str) or tag not in self.schemas:
            raise ValidationError({self.field: [f"Must be one of: {', '.join(self.schemas)}."]})
        return self.schemas[tag].load(given)
