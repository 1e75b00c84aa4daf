"""The pictures that need no file. Each is an SVG path on a grid of 24 by 24, which the page and the printer draw."""

# These are drawn as lines.
OUTLINES = {
    "arrow": "M3 12h17M14 6l6 6-6 6",
    "bag": "M9 7L7 3h10l-2 4M9 7h6c4 4 6 7 6 10s-3 4-9 4-9-1-9-4 2-6 6-10z",
    "bell": "M4 18c2-2 2-5 2-8a6 6 0 0112 0c0 3 0 6 2 8zM10 21h4M12 4V2",
    "book": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "box": "M3 11c0-4 2-6 5-6h8c3 0 5 2 5 6v9H3zM3 12h18M12 10v5",
    "cards": "M9 3h11v15H9zM6 6H4v15h11",
    "check": "M4 13l5 6L20 5",
    "claw": "M8 3c1 6-1 11-5 15M14 3c2 7 0 13-5 18M20 5c1 6 0 11-4 15",
    "clock": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l4 3",
    "cog": (
        "M12 6a6 6 0 100 12 6 6 0 000-12zM12 11v2M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3"
    ),
    "coin": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8l3 4-3 4-3-4z",
    "cross": "M5 5l14 14M19 5L5 19",
    "crystal": "M9 21L8 7l4-5 4 5-1 14zM8 13l-5-3 2 8 4 3M16 13l5-3-2 8-4 3",
    "cube": "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10",
    "die": "M4 4h16v16H4zM8 8h.5M12 12h.5M16 16h.5M16 8h.5M8 16h.5",
    "door": "M5 21V10a7 7 0 0114 0v11zM15 13v2M2 21h20",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
    "flag": "M5 22V3h14l-3 5 3 5H5",
    "gem": "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",
    "hand": "M7 14V5M11 11V3M15 11V4M19 8v7c0 4-3 7-7 7-3 0-5-2-9-9",
    "helm": "M4 20v-8a8 8 0 0116 0v8h-5v-7H9v7zM12 13v4M12 4V2",
    "house": "M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6",
    "key": "M7 8a4 4 0 100 8 4 4 0 000-8zM11 12h11M17 12v4M21 12v3",
    "leaf": "M5 18C3 8 10 4 21 3c0 11-5 18-16 15zM3 21L14 10",
    "person": "M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c0-9 16-9 16 0z",
    "potion": "M9 3h6M10 3v6l-6 10c0 1 1 2 2 2h12c1 0 2-1 2-2L14 9V3M7 15h10",
    "shield": "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z",
    "stairs": "M3 5h5v5h5v5h5v5h3",
    "sun": "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M19 5l-1 1M6 18l-1 1",
    "sword": "M21 3l-1 5-9 8-3-3 8-9zM5 11l8 8M9 15l-6 6",
    "tag": "M3 3h9l10 10-9 9L3 12zM8 8h.5",
    "trophy": "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 14v6M7 21h10",
    "weight": "M7 9h10l4 12H3zM12 3a3 3 0 100 6 3 3 0 000-6z",
    "wing": "M3 20C4 10 11 4 22 3c0 4-2 6-6 7h3c-1 3-4 5-8 5h3c-2 3-6 4-11 5z",
}
# These are filled in, by the even-odd rule.
SOLIDS = {
    "bolt": "M14 1L4 14h6l-1 9 11-14h-7z",
    "boot": "M6 2h9v11l6 3c1 1 1 3 1 5H12l-2-2v2H5z",
    "circle": "M12 2a10 10 0 100 20 10 10 0 000-20z",
    "club": "M12 2a5 5 0 00-4 8 5 5 0 102.7 7L9 23h6l-1.7-6A5 5 0 1016 10a5 5 0 00-4-8z",
    "crown": "M1 6l6 5 5-8 5 8 6-5-3 15H4z",
    "diamond": "M12 1l9 11-9 11-9-11z",
    "drop": "M12 1c4 6 8 10 8 14a8 8 0 01-16 0c0-4 4-8 8-14z",
    "flame": "M12 1c1 5 8 8 8 14a8 8 0 01-16 0c0-3 2-5 3-7l2 4c2-3 3-7 3-11z",
    "heart": "M12 22C5 16 1 12 1 8a5.8 5.8 0 0111-2 5.8 5.8 0 0111 2c0 4-4 8-11 14z",
    "lock": "M4 10h2V8a6 6 0 0112 0v2h2v12H4zm5 0h6V8a3 3 0 00-6 0zm2 4v4h2v-4z",
    "moon": "M11 2a10 10 0 1011 12A8 8 0 0111 2z",
    "skull": (
        "M12 2C6 2 3 6 3 11c0 3 1 5 4 6v5h10v-5c3-1 4-3 4-6 0-5-3-9-9-9z"
        "M8 9a2.2 2.2 0 110 4.4A2.2 2.2 0 018 9zm8 0a2.2 2.2 0 110 4.4A2.2 2.2 0 0116 9zm-4 5l1.5 3h-3z"
    ),
    "spade": "M12 1c6 6 10 9 10 13a5 5 0 01-8.7 3L15 23H9l1.7-6A5 5 0 012 14c0-4 4-7 10-13z",
    "square": "M3 3h18v18H3z",
    "star": "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.6L12 18.2 5.2 22l1.5-7.6L1 9.1l7.7-.9z",
    "triangle": "M12 2l11 19H1z",
}
ICONS = tuple(sorted(OUTLINES | SOLIDS))
