"""HTTP as httptools parses it, which is far quicker than uvicorn's default. Not for Windows."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    """Unlike the default, httptools would keep headers that never end."""

    # Of the request that is arriving, the bytes that are not its body.
    _kept = 0

    def data_received(self, data: bytes) -> None:
        self._kept += len(data)
        super().data_received(data)
        if self._kept > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response("The headers are too large.")

    def on_body(self, body: bytes) -> None:
        self._kept -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._kept = 0
        super().on_message_complete()
