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
  - installing.md
  - Tutorials: [first-card.md, own-words.md, events.md, modifiers.md, windows.md, first-game.md, to-the-table.md]
  - Cookbooks: [cookbooks/junking.md, cookbooks/munchkin.md, cookbooks/clank.md]
  - Writing games: [packages.md, spreadsheets.md, language.md, secrets.md, sets.md, decks.md, look.md, built-ins.md,
      scenarios.md, why.md, editors.md, diagnostics.md, limits.md]
  - Running games: [table.md, workbench.md, hosting.md, sharing.md, printing.md, command-line.md, upgrading.md]
  - Balancing: [trials.md, playtesting.md, training.md]
  - From Python: [server.md, bots.md, research.md, pettingzoo.md, library.md]
  - Games: []
  - Examples: []
  - Inside: [architecture.md, performance.md]
