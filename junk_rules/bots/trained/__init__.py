"""The bot that `train` makes. It needs NumPy, so nothing imports this folder until such a bot is asked for.

An option has *traits*, such as "Buy {} / cost", and a seat is in a *situation*, which is a list of numbers such as
"your gold". There is a weight for each trait and each of those numbers. The bot adds up what an option's traits are
worth in the situation, and takes the options that come out highest most often.
"""
