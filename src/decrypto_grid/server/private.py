"""The routes that are private to the page may change. They all make the server think."""

from fastapi import APIRouter, Depends

from decrypto_grid.server.guards import count_thought
from decrypto_grid.server.views import REFUSALS


def private_router() -> APIRouter:
    return APIRouter(
        responses=REFUSALS, tags=["private to the page"], dependencies=[Depends(count_thought)]
    )
