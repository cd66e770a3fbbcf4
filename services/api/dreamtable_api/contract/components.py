"""The schemas of answers, generated from the very types that are encoded."""

import inspect
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

import msgspec

from dreamtable.rulesets.registry import RULESETS
from dreamtable.rulesets.values import EventData, Value
from dreamtable.table.events import TABLE_EVENT_TYPES
from dreamtable_api.problems import Problem
from dreamtable_api.schemas import answers

Json = dict[str, Any]

_ENVELOPE: list[tuple[str, Any]] = [("id", int), ("at", datetime), ("turn", int), ("seat", int | None)]


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def tagged_union(field: str, names: Mapping[str, str]) -> Json:
    mapping = {tag: ref(name)["$ref"] for tag, name in names.items()}
    return {
        "oneOf": [ref(name) for name in names.values()],
        "discriminator": {"propertyName": field, "mapping": mapping},
    }


def answer_schemas() -> dict[str, Json]:
    rulesets = RULESETS.values()
    data_types: list[type[EventData]] = [*TABLE_EVENT_TYPES, *(t for r in rulesets for t in r.event_types)]
    events = [_event_type(data) for data in data_types]
    actions = [action for ruleset in rulesets for action in ruleset.action_types]
    states, decks = [r.view_type for r in rulesets], [r.deck_type for r in rulesets]
    options, results = [r.options_type for r in rulesets], [r.result_type for r in rulesets]
    plain = [found for _, found in inspect.getmembers(answers, inspect.isclass) if Value in found.__bases__]
    _, generated = msgspec.json.schema_components(
        [Problem, *plain, *events, *actions, *states, *decks, *options, *results], ref_template=ref("{name}")["$ref"]
    )
    schemas: dict[str, Json] = {name: _tidy(schema) for name, schema in sorted(generated.items())}
    schemas |= {
        "State": _union_of(states),
        "Action": _union_of(actions),
        "Deck": _union_of(decks),
        "KnownEvent": _union_of(events),
        "UnknownEvent": _unknown_event(schemas[events[0].__name__], [event.__struct_config__.tag for event in events]),
        "Event": {"oneOf": [ref("KnownEvent"), ref("UnknownEvent")]},
        "Options": {"anyOf": [ref(each.__name__) for each in options]},
        "Result": {"anyOf": [ref(each.__name__) for each in results]},
    }
    # The table is the same for every ruleset, so its own types leave these fields open.
    for owner, field, schema in (
        ("View", "state", {"anyOf": [ref("State"), {"type": "null"}]}),
        ("View", "options", ref("Options")),
        ("GameCreated", "options", ref("Options")),
        ("GameEnded", "result", ref("Result")),
        ("Advice", "action", ref("Action")),
        ("EventPage", "events", {"type": "array", "items": ref("Event")}),
        ("Uploaded", "deck", ref("Deck")),
    ):
        schemas[owner]["properties"][field] = schema
    for card in schemas.values():
        if "image_url" in card.get("properties", ()):
            about = "The card's picture: a path on this server, or an https address that the deck's author gave."
            card["properties"]["image_url"] = {"type": "string", "description": about}
    return schemas


def _event_type(data: type[EventData]) -> Any:
    private: Any = data.private_type | None if data.private_type else None
    return msgspec.defstruct(
        f"{data.__name__}Event",
        [*_ENVELOPE, ("data", data), ("private", private)],
        tag_field="type",
        tag=data.event_type,
        namespace={"__doc__": data.__doc__},
    )


def _unknown_event(sample: Json, known: list[str]) -> Json:
    properties = {name: sample["properties"][name] for name, _ in _ENVELOPE}
    properties |= {
        "type": {"type": "string", "not": {"enum": known}},
        "data": {"type": "object", "additionalProperties": True},
        "private": {"type": ["object", "null"], "additionalProperties": True},
    }
    about = "An event of a type that a later server has added. Skip it."
    return {"type": "object", "description": about, "properties": properties, "required": list(properties)}


def _union_of(types: Iterable[Any]) -> Json:
    configs = {each.__name__: each.__struct_config__ for each in types}
    (field,) = {config.tag_field for config in configs.values()}
    return tagged_union(field, {config.tag: name for name, config in configs.items()})


def _tidy(schema: Any) -> Any:
    """An answer always has all of its fields, and a tagged union is exactly one of its members."""
    if isinstance(schema, list):
        return [_tidy(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    tidy = {key: _tidy(value) for key, value in schema.items() if key not in ("default", "title", "properties")}
    if "properties" in schema:
        tidy["properties"] = {name: _tidy(field) for name, field in schema["properties"].items()}
        tidy["required"] = list(tidy["properties"])
    if "discriminator" in tidy:
        tidy["oneOf"] = tidy.pop("anyOf")
    if "enum" in tidy:
        tidy["type"] = "string"
    return tidy
