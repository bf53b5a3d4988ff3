"""The baseline: the least that FastAPI can serve."""

import socket

import uvicorn
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

app = FastAPI()


@app.get("/")
async def page() -> HTMLResponse:
    return HTMLResponse("<h1>Bare</h1>")


listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/ serves", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none")).run([listener])
