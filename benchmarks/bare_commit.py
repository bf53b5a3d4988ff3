"""The baseline for moves: a FastAPI route that commits one row, as durably as a move is."""

import asyncio
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()
thread = ThreadPoolExecutor(1)
db = sqlite3.connect("bare.sqlite3", isolation_level=None, check_same_thread=False)
db.execute("PRAGMA journal_mode = WAL")
db.execute("PRAGMA synchronous = FULL")
db.execute("CREATE TABLE moves (game, number, point, PRIMARY KEY (game, number))")


class Move(BaseModel):
    number: int
    ask: int


@app.post("/api/games/{game}/moves")
async def move(game: str, body: Move) -> Move:
    row = (game, body.number, body.ask)
    await asyncio.wrap_future(thread.submit(db.execute, "INSERT INTO moves VALUES (?, ?, ?)", row))
    return body


# As the game's own socket does, so that asyncio turns Nagle's delay off.
listener = socket.socket(proto=socket.IPPROTO_TCP)
listener.bind(("127.0.0.1", 0))
listener.listen()
print(f"http://127.0.0.1:{listener.getsockname()[1]}/ serves", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none")).run([listener])
