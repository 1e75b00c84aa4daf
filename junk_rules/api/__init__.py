"""The objects that programs use: `load`, `validate`, `Game`, `State` and saves."""
