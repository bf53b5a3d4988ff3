"""The application on a player's device, where Pyodide runs it in a worker: see docs/site.md."""
