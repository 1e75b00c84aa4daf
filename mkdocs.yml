site_name: junk_rules
theme: {name: readthedocs, highlightjs: false}
hooks: [docs/generate.py, docs/colouring.py]
extra_css: [css/colouring.css]
exclude_docs: |
  *.py
  __pycache__/
markdown_extensions: [tables, fenced_code, toc]
validation: {anchors: warn, omitted_files: warn}
nav:
  - index.md
  - Tutorials: [first-card.md, own-words.md, events.md, modifiers.md, windows.md, first-game.md, server.md]
  - Cookbooks: [cookbooks/junking.md, cookbooks/munchkin.md, cookbooks/clank.md]
  - Writing games: [packages.md, spreadsheets.md, language.md, secrets.md, sets.md, decks.md, built-ins.md,
      scenarios.md, why.md, editors.md, diagnostics.md, limits.md]
  - Running games: [command-line.md, library.md, playtesting.md, pettingzoo.md, upgrading.md]
  - Games: []
  - Inside: [architecture.md, performance.md]
