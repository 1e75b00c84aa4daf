"""The language server behind `junk-rules lsp`, which needs the `lsp` extra. `handlers.make_server` is the way in."""
