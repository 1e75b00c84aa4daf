"""From the model to a `Program`, in two steps.

Lowering turns each routine of the model into a function of the intermediate form (`ir`). The back end (`python`) writes
those out as Python. `build.compile_game` is the way in.

No text of an author's enters the generated code: names become numbers, and constants go in a table.
"""
