"""The view's schema describes every key that a view has."""

import json

import fastjsonschema
import pytest

from junk_rules.base import schema
from tests.support.games import GAMES, positions


def closed(part):
    return part | {"additionalProperties": False} if "properties" in part and "type" in part else part


@pytest.mark.parametrize("name", GAMES)
def test_no_view_has_a_key_that_the_schema_lacks(name):
    check = fastjsonschema.compile(json.loads(json.dumps(schema.load("view")), object_hook=closed))
    views = [state.view(seat) for state in positions(name, seed=3, most=40) for seat in (state.player, None)]
    assert [check(view) for view in views] == views
