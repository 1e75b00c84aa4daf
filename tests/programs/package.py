"""Puts a game together: its table, its cards and its rules."""

from . import creating, definitions, rules
from .blocks import indented, statements
from .expressions import hole, likely, whole
from .forms import CARDS, COLOURS
from .plan import LISTS, Plan
from .scope import routine

_ZONES = """\
zones:
  deck: {seen_by: nobody, refill_from: discard}
  discard: {seen_by: everyone}
  row: {seen_by: everyone}
  pouch: {per: player, seen_by: nobody, holds: item, never_holds: [beast]}
  hand: {per: player, seen_by: owner}
  table: {per: player, seen_by: everyone}"""
# The cards that only deck lists have.
_POOL = {"Oak": "item", "Elm": "gem", "Imp": "mimic"}
# What a file may give as a value of each kind.
_WRITTEN = {
    "number": ["0", "1", "2", "3", "5", "-1"],
    "flag": ["yes", "no"],
    "text": ["hello", "bye"],
    "word": COLOURS,
    "card": list(CARDS),
    "face": list(CARDS),
}


def generate(seed: int, new_forms: bool = False) -> dict[str, str]:
    """The files of one game, by name. A seed always gives the same game."""
    plan = Plan(seed, new_forms)
    # The rules file comes last, since its advice and ready-made phrases depend on what the others use.
    files = {"game.yaml": _game(plan, seed), "cards/cards.yaml": _cards(plan), "rules/game.rules": _rules(plan)}
    for name in ["early", "late"][: plan.rng.randint(0, 2) if plan.has_decks else 0]:
        files[f"decks/{name}.txt"] = _deck_list(plan.rng)
    return {name: "\n".join(lines) + "\n" for name, lines in files.items()}


def _deck_list(rng):
    names = rng.sample([*_POOL] * 2, rng.randint(4, 6))
    return [*names, *["Sideboard:", "1 Oak"] * (names.count("Oak") < 2 and rng.random() < 0.5)]


def _code(key, body):
    return [f"{key}: |", *indented(body)] if body else []


def _written(rng, kind):
    if kind in LISTS:
        return f"[{', '.join(rng.choices(_WRITTEN[kind[:-1]], k=rng.randint(1, 3)))}]"
    return rng.choice(_WRITTEN[kind])


def _kind(kind):
    colours = f"one_of: [{', '.join(COLOURS)}]"
    return {"word": colours, "words": f"kind: list, {colours}"}.get(kind, f"kind: {kind}")


def _variable(plan, found):
    rng = plan.rng
    keys = [f"per: {rng.choice(['card', 'item']) if found.per == 'card' else found.per}", _kind(found.kind)]
    if found.kind in ("number", "flag", "word", "text") and rng.random() < 0.4:
        keys.append(f"default: {_written(rng, found.kind)}")
    if rng.random() < 0.3:
        keys.append(f"resets: {rng.choice(['turn', 'round', 'fight', 'never'])}")
    if rng.random() < 0.2:
        keys.append("shown: no")
    if plan.keeps and found.per == "card":
        keys.append(f"kept_in: [{', '.join(['table', *rng.sample(['row', 'hand', 'discard', 'exile'], 2)])}]")
    return f"{found.name}: {{{', '.join(keys)}}}"


def _sharing(plan, sights):
    """The keys of something that a player or a team has, and that only some may see."""
    per = "team" if plan.has_teams and plan.rng.random() < 0.4 else "player"
    return f"per: {per}, seen_by: {plan.rng.choice(sights + ['team'] * plan.has_teams)}"


def _new_zones(plan):
    rng, sights = plan.rng, ["owner", "others", "others", "nobody", "everyone"]
    return [
        f"rack: {{{_sharing(plan, sights)}, ordered: yes}}",
        f"stash: {{{_sharing(plan, sights)}}}",
        f"queue: {{seen_by: {rng.choice(['nobody', 'everyone'])}, ordered: yes}}",
    ]


def _collectible_zones(plan):
    rng, zones = plan.rng, []
    if plan.keeps:
        zones.append(f"exile: {{seen_by: {rng.choice(['everyone', 'everyone', 'nobody'])}, keeps_owner: yes}}")
    if plan.creates or plan.has_decks:
        zones.append(f"loot: {{per: beast, seen_by: {rng.choice(['everyone', 'nobody'])}}}")
    if plan.creates:
        zones.append(f"stack: {{seen_by: everyone, keeps_owner: {_written(rng, 'flag')}}}")
        zones.append(f"triggers: {{per: player, seen_by: everyone, ordered: {_written(rng, 'flag')}}}")
    if plan.has_decks:
        zones.append("library: {per: player, brought: {min: 4, max: 6, most_copies: 2}}")
        zones.append("sideboard: {per: player, seen_by: owner, brought: {min: 0, max: 2, most_copies: 2}}")
    return zones


def _new_variables(plan):
    return [
        f"bid: {{{_sharing(plan, ['owner', 'owner', 'nobody'])}, min: 0, max: 3}}",
        f"spy: {{{_sharing(plan, ['owner', 'others'])}, kind: flag, resets: {plan.rng.choice(['turn', 'never'])}}}",
        "victim: {kind: player, seen_by: nobody}",
        f"tricks: {{per: {'team' if plan.has_teams else 'player'}}}",
        "turns_taken: {shown: no}",
    ]


def _game(plan, seed):
    rng = plan.rng
    return [
        "format: 1",
        f"name: Program {seed}",
        f"players: {{min: 2, max: {4 if plan.has_teams else rng.choice([2, 3, 3, 4])}}}",
        *["teams: 2"] * plan.has_teams,
        *["wake_on: [fight]"] * (rng.random() < 0.3),
        "settings:",
        f"  rounds: {{default: {rng.choice([2, 2, 3])}, min: 1, max: 3}}",
        f"  mode: {{one_of: [fast, slow], default: {rng.choice(['fast', 'slow'])}}}",
        f"  hard: {{kind: flag, default: {_written(rng, 'flag')}}}",
        _ZONES,
        f"  attached: {{per: beast, seen_by: everyone{', keeps_owner: yes' * plan.keeps}}}",
        f"  vault: {{per: player, {rng.choice(['seen_by: owner', 'counted: no', 'remembered: no', 'shown: no'])}}}",
        *indented(_new_zones(plan) + _collectible_zones(plan) if plan.new_forms else []),
        "variables:",
        *indented(_new_variables(plan) if plan.new_forms else []),
        "  clock: {}",
        "  restarts: {resets: never}",
        "  energy: {per: player, default: 2, resets: turn}",
        *indented(_variable(plan, found) for found in plan.variables),
        "types:",
        *indented(_types(plan)),
    ]


def _types(plan):
    fields = [
        f"{found.name}: {{{f'kind: {found.kind} formula' if found.formula else _kind(found.kind)}}}"
        for found in plan.fields[1:]
    ]
    # Some effects are the default of a type, and so several cards share their code.
    shared = _code("default", _effect(plan, "item")) if plan.rng.random() < 0.2 else []
    # A default belongs to whichever cards turn out to use it, so only advice in the rules file is sure to fit it.
    plan.labels = {label: [("", names) for _, names in places] for label, places in plan.labels.items()}
    types = {
        "card": ["starts_in: deck", f"active_in: [table, row, attached{', exile' * plan.keeps}]"],
        "item": ["fields:", *indented([*fields, "play:", "  kind: effect", *indented(shared)])],
        "gem": ["extends: item"],
        "beast": ["back: Door"],
        "mimic": ["extends: [gem, beast]"],
    }
    for name in plan.rng.sample(["item", "gem", "beast"], plan.rng.choice([0, 1, 1, 2])):
        types[name] += _holder_keys(plan, name, 1)
    return [text for name, keys in types.items() for text in [f"{name}:", *indented(keys)]]


def _effect(plan, holder):
    return statements(routine(plan, holder=holder).under(plan.event("play")), plan.rng.randint(1, 2))


def _holder_keys(plan, holder, count):
    """The rules of a card or a type, and perhaps when they apply."""
    scope, body = routine(plan, holder=holder, room=1), []
    for _ in range(count):
        body += rules.placed(scope) if scope.chance(0.2) else rules.rule(scope)
    if scope.chance(0.15):
        body += definitions.advice(plan, holder)
    switch = [likely(scope.but(reads=plan.fields[0].rank))] if scope.chance(0.2) else []
    return _code("active_if", switch) + _code("rules", body)


def _fields(plan, name):
    keys = []
    for found in plan.fields[1:]:
        if found.formula and plan.rng.random() < 0.5:
            scope = routine(plan, holder=name, reads=found.rank, depth=1)
            keys += _code(found.name, [whole(scope, hole(found.kind))])
        elif not found.formula and plan.rng.random() < 0.8:
            keys.append(f"{found.name}: {_written(plan.rng, found.kind)}")
    return keys + (_code("play", _effect(plan, name)) if name != "Relic" and plan.rng.random() < 0.4 else [])


def _cards(plan):
    """Coins fill the deck, and there are no Relics. Cards with rules mostly start in play, so that the rules fire."""
    rng, text = plan.rng, ["cards:"]
    ruled = rng.sample(["Axe", "Ruby", "Wolf", "Chest"], rng.randint(1, 3))
    for name, card_type in CARDS.items():
        copies = {"Coin": 8, "Relic": 0}.get(name, rng.choice([1, 1, 2]))
        # There are more zones to fill, and a secret needs more than one face that it could be.
        copies *= 2 if plan.new_forms and name not in ruled else 1
        keys = [f"type: {card_type}", f"copies: {copies}"]
        if name in ruled:
            homes = ["table", "table", "table", "row", "hand"] + ["stash"] * plan.new_forms
            keys.append(f"starts_in: {rng.choice(homes)}")
            keys += _holder_keys(plan, name, rng.randint(1, 2))
        elif name == "Relic" and plan.creates:
            keys += _holder_keys(plan, name, 1)
        if rng.random() < 0.3:
            keys.append(f"text: About the {name}.")
        text += [f"- name: {name}", *indented(keys + (_fields(plan, name) if card_type != "beast" else []))]
    for name, card_type in _POOL.items() if plan.has_decks else ():
        keys = [f"type: {card_type}", "starts_in: library", *_holder_keys(plan, name, int(rng.random() < 0.4))]
        text += [f"- name: {name}", *indented(keys + _fields(plan, name))]
    return text


def _rules(plan):
    rng, scope = plan.rng, routine(plan, room=1)
    parts = [definitions.main(plan)]
    parts += [definitions.phrase(plan, event) for event in plan.all("phrase")]
    parts += [definitions.define(plan, found) for found in plan.defines]
    parts += [definitions.window(plan, event) for event in plan.all("window")]
    parts += [rules.action(scope.but(room=rng.randint(1, 2)), window=window) for window in (plan.event("main"), None)]
    parts += [rules.rule(scope) for _ in range(rng.randint(1, 2))]
    if plan.has_watchers:
        parts.append(rules.watcher(scope.but(), lasting=False))
    notes = [definitions.show, definitions.always, definitions.advice, definitions.advice, definitions.position]
    parts += [write(plan) for write in notes if rng.random() < 0.3]
    parts += [definitions.EXTRAS[name] for name in dict.fromkeys(plan.extras)]
    parts += [definitions.FOR_SETS] * plan.has_sets
    parts += [definitions.FOR_CREATING, creating.response(plan)] if plan.creates else []
    # The order of definitions must not matter, while that of rules must be kept.
    rng.shuffle(parts)
    return [text for part in parts if part for text in [*part, ""]][:-1]
