"""QR codes. One takes tens of milliseconds, so a worker process makes them."""


def qr_rows(text: str) -> list[str]:
    import segno  # Here, to keep it out of the server's start-up.

    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
