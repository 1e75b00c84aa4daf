"""A page that plays a game with no server: the browser table, with the engine on Pyodide in a worker."""
