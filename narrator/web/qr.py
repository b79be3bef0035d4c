"""The QR code that opens the page with the room code filled in."""

import segno


def qr_rows(link: str) -> tuple[str, ...]:
    """Rows of 1 for dark and 0 for light, with a quiet border."""
    rows = segno.make_qr(link, error="l").matrix_iter(border=2)
    return tuple("".join("1" if dark else "0" for dark in row) for row in rows)
