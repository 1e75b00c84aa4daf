"""The reference interpreter: the meaning of the language, as plain and slow code that walks the model.

It plays the newest revision. It shares the checker with the library, and nothing after that: no analysis, compiler or
engine. It has no fast paths, counts no steps, and pauses by being a Python generator. `comparing.play_both` plays a
game under it and under the library, and fails at the first difference.

| Module | Its job |
|---|---|
| origins | Which cards a game has, and where each came from |
| table | The state of a game, chance, and what moves cards |
| wording | Values as text |
| creating | Creates cards and pending effects |
| sets | Lists subsets and groups |
| values | Works out expressions |
| options | Lists and merges the options of a question |
| ordering | Sorts the options that would give away the order of hidden cards |
| marks | Finds what singles out one copy of a card |
| telling | Reveals secret variables, and gives hints |
| at_once | Gathers the answers of players who choose together |
| running | Runs statements, events and rules |
| comparing | Holds the library to all of the above |

Values are plain: a card or a player is a number, a face is its `CardDef`, a zone is a `Place`, and a list is a tuple.
`nothing` and `nobody` are None. The face of a pending effect is a `Label`.
"""
