from decrypto_grid.adapters.watchers import Watch
from decrypto_grid.server import streams
from tests.support.loop import run


def test_a_silent_stream_keeps_saying_that_it_is_alive_until_it_ends(monkeypatch):
    monkeypatch.setattr(streams, "_LONGEST_SILENCE_SECONDS", 0.01)

    async def listen():
        watch = Watch()
        sent = streams.EventStream(b"first", watch, lambda news: news or None).body_iterator
        watch.put_nowait(b"")
        watch.put_nowait(b"news")
        heard = [await anext(sent) for _ in range(4)]
        watch.put_nowait(None)
        return heard, {each async for each in sent}

    heard, rest = run(listen())
    assert heard == [b"first", b"news", streams.KEEPALIVE_COMMENT, streams.KEEPALIVE_COMMENT]
    assert rest <= {streams.KEEPALIVE_COMMENT}
