"""Facts that are read from the model, and the warnings that follow from them.

Each question is answered in one module, and `facts.Facts` holds the answers for one game.
"""
