"""Who could know each value, and where the rules would give one away.

It reads the rules as they would run, from `play the game` on, with a `Label` for each value in place of the value. A
phrase is read once for each way in which things can be secret as it begins. What it finds serves twice: `validate`
warns of what only an author can mend, and the compiler builds tables from which views and samples keep the rest.

  labels.py      what a label is, and what is known at one point of a routine
  values.py      the label of a value
  deeds.py       judges what is shown and who is asked, against what is secret there
  statements.py  what each statement shows, hides and asks, with calls.py, questions.py and branching.py
  survey.py      goes from routine to routine
  findings.py    the results

It errs on the side of silence. A branch counts as seen once it has done something on the table, and a card in a
variable is not followed into triggers, actions or effects. `junk-rules test` looks for what gets past it, by playing.
"""
