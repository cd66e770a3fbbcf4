"""Declares a route together with its entry in the OpenAPI document."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from http import HTTPStatus
from typing import Any

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from dreamtable.limits import IDEMPOTENCY_KEY_LENGTH
from dreamtable_api.contract.examples import ANSWER_EXAMPLES, REQUEST_EXAMPLES
from dreamtable_api.envelope import OPERATION
from dreamtable_api.incoming import UNGUARDED_KEY_LENGTH
from dreamtable_api.outgoing import JSON
from dreamtable_api.schemas.variants import Variants

Handler = Callable[..., Response]
Json = dict[str, Any]

IF_NONE_MATCH = {"name": "If-None-Match", "in": "header", "schema": {"type": "string"}}
TOKEN: list[Json] = [{"token": []}]


def media(*content_types: str, binary: bool = False) -> Json:
    schema = {"type": "string"} | ({"format": "binary"} if binary else {})
    return {content_type: {"schema": schema} for content_type in content_types}


def operation(
    blueprint: Blueprint,
    method: str,
    path: str,
    *,
    answers: Mapping[int, str | Json | None],
    errors: Sequence[int] = (),
    body: Schema | Variants | Json | None = None,
    query: Schema | None = None,
    headers: Sequence[Json] = (),
    security: list[Json] = TOKEN,
) -> Callable[[Handler], Handler]:
    """The handler's name is the operation's id, and its docstring the description.

    An answer is a component's name, a map of media types, or None for no body. Handlers check their own requests,
    because the contract puts 404, 401 and 403 before the shape of a body.
    """
    statuses = {*errors, *((401, 404, 409, 503) if security else ()), *((422,) if query else ()), 400, 500}
    parameters: list[Json] = [*headers, *([{"in": "query", "schema": query}] if query else [])]
    if body or method == "POST":
        statuses |= {413, 422}
    if method == "POST":
        parameters.append(_idempotency_key(1 if security else UNGUARDED_KEY_LENGTH))
    responses: Json = {str(status): _response(status, content) for status, content in answers.items()}
    responses |= {str(status): f"Problem{status}" for status in sorted(statuses)}

    def declare(handler: Handler) -> Handler:
        name = handler.__name__

        @wraps(handler)
        def named(**arguments: Any) -> Response:
            request.environ[OPERATION] = name
            return handler(**arguments)

        entry: Json = {"operationId": name, "parameters": parameters, "responses": responses, "security": security}
        if body:
            entry["requestBody"] = {"required": True, "content": _request_content(name, body)}
        declared: Handler = blueprint.route(path, methods=[method])(blueprint.doc(**entry)(named))
        return declared

    return declare


def _idempotency_key(shortest: int) -> Json:
    return {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Makes the request safe to retry: the same key and body get the first answer again.",
        "schema": {"type": "string", "minLength": shortest, "maxLength": IDEMPOTENCY_KEY_LENGTH},
    }


def _request_content(name: str, body: Schema | Variants | Json) -> Json:
    if isinstance(body, dict):
        return body
    schema = body.name if isinstance(body, Variants) else type(body)
    return {JSON: {"schema": schema, "examples": REQUEST_EXAMPLES[name]}}


def _response(status: int, content: str | Json | None) -> Json:
    described: Json = {"description": HTTPStatus(status).phrase}
    if isinstance(content, str):
        examples = {"examples": ANSWER_EXAMPLES[content]} if content in ANSWER_EXAMPLES else {}
        return described | {"content": {JSON: {"schema": content, **examples}}}
    return described | ({"content": content} if content else {})
