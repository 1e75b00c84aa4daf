"""Sorts the places and links of a game's map into boards, and works out what is drawn on each."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..base.text import fold
from ..model.declarations import BOX, CardDef
from .board_geometry import Curve, Point, curve_between, lay_out
from .edition import Edition

_ARROW_FROM_END, _ASIDE = 0.5, 0.2  # in cells
_HAS_A_CARD = {"name": "card", "label": "See its card", "icon": "cards", "at": "middle", "text": "", "colour": None}

_Ends = dict[CardDef, list[CardDef]]  # the places of each link


class Board(NamedTuple):
    cards: list[CardDef]  # its places, and then its links
    drawing: JsonObject  # for templates/board.typ

    @property
    def name(self) -> str:
        return str(self.drawing["name"])


def boards_of(edition: Edition) -> list[Board]:
    """Places that start in one zone, or that a link joins, are on one board."""
    package, parts = edition.package, edition.look.map
    if parts is None:
        return []
    places = [card for card in edition.cards_in_use if package.is_a(card.type, parts.places)]
    links = [card for card in edition.cards_in_use if parts.links and package.is_a(card.type, parts.links)]
    by_name = {fold(place.name): place for place in places}
    names = {link: map(fold, edition.face(link)["fields"][parts.joins]) for link in links}
    ends = {link: [by_name[name] for name in joined if name in by_name] for link, joined in names.items()}
    groups = list(_groups(places, ends))
    zones = [next((place.starts_in for place in group if place.starts_in != BOX), BOX) for group in groups]
    titles = [f"{package.name}: {edition.look.zones[zone].label}" if groups[1:] else package.name for zone in zones]
    return [_board(edition, title, group, ends) for title, group in zip(titles, groups, strict=True)]


def _groups(places: Sequence[CardDef], ends: _Ends) -> Iterator[list[CardDef]]:
    """A place in the box goes on each board that leads to it, and does not make one board of two."""
    unused = list(places)
    while first := next((place for place in unused if place.starts_in != BOX), None):
        zones, group, size = {first.starts_in}, set[CardDef](), -1
        while len(group) > size:
            size = len(group)
            group.update(place for place in places if place.starts_in in zones)
            for joined in ends.values():
                if any(place in group and place.starts_in != BOX for place in joined):
                    zones.update(place.starts_in for place in joined if place.starts_in != BOX)
                if not group.isdisjoint(joined):
                    group.update(place for place in joined if place.starts_in in (BOX, *zones))
        unused = [place for place in unused if place not in group]
        yield [place for place in places if place in group]
    if unused:
        yield unused


def _board(edition: Edition, name: str, places: list[CardDef], ends: _Ends) -> Board:
    given = [None if place.x is None or place.y is None else Point(place.x, place.y) for place in places]
    points, corner = lay_out(given)
    where = dict(zip(places, points, strict=True))
    links = [link for link, joined in ends.items() if joined and all(place in where for place in joined)]
    curves, drawn_links = list[Curve](), []
    for link in links:
        first, *others = ends[link]  # One that joins more than two is drawn from its first to each of the others.
        for other in others:
            curves.append(curve_between(where[first], where[other], points, curves))
            drawn_links.append(_link(edition, link, curves[-1]))
    drawn_places = [
        {"name": place.name, "at": where[place], "colour": edition.face(place)["colour"]} | _marks(edition, place)
        for place in places
    ]
    legend = _legend(edition, [*places, *links], any(link["arrow"] for link in drawn_links))
    drawing = {"name": name, "cells": corner, "places": drawn_places, "links": drawn_links, "legend": legend}
    return Board([*places, *links], drawing)


def _marks(edition: Edition, card: CardDef) -> JsonObject:
    return {"values": [value for value in _values(edition, card) if value["at"]]}


def _values(edition: Edition, card: CardDef) -> list[JsonObject]:
    return [*edition.face(card)["values"], *[_HAS_A_CARD] * edition.says_more(card)]


def _link(edition: Edition, link: CardDef, curve: Curve) -> JsonObject:
    assert edition.look.map
    is_one_way = edition.face(link)["fields"].get(edition.look.map.one_way) is True
    along = max(0.5, 1 - _ARROW_FROM_END / curve.length)
    arrow = {"at": curve.at(along), "degrees": curve.degrees_at(along)} if is_one_way else None
    middle = curve.at(0.42 if is_one_way and curve.length < 1.6 else 0.5)
    if is_one_way and curve.length < 1.3:  # Its costs would hide its arrow, so they stand beside it.
        turn = math.radians(curve.degrees_at(0.5))
        middle = Point(middle.x + _ASIDE * math.sin(turn), middle.y - _ASIDE * math.cos(turn))
    return {"curve": curve, "arrow": arrow, "middle": middle} | _marks(edition, link)


def _legend(edition: Edition, cards: list[CardDef], has_arrows: bool) -> list[JsonObject]:
    meanings = {}
    for value in (value for card in cards for value in _values(edition, card)):
        if value["colour"] or (value["icon"] and value["at"]):
            label = (value["colour"] and value["text"]) or value["label"] or value["name"]
            meanings[label] = {"label": label, "icon": value["icon"], "colour": value["colour"]}
    return [*meanings.values(), *[{"label": "One way", "icon": "arrow", "colour": None}] * has_arrows]
