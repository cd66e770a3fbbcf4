"""Requests are checked by marshmallow schemas. Answers are msgspec types, which encode far faster."""
