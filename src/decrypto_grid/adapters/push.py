"""Web Push, to the known services and nowhere else. Its libraries load when first needed."""

import json
import logging
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from decrypto_grid.app.alerts import Subscription

_log = logging.getLogger(__name__)

# Narrower than a URL, so that no two parsers can find different hosts in it.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]*")
_PATIENCE_SECONDS = 10
# A phone that is off gets the message if it comes back within this.
_KEPT_SECONDS = 3 * 24 * 3600


def is_allowed(endpoint: str, hosts: Sequence[str]) -> bool:
    match = _ENDPOINT.fullmatch(endpoint)
    return bool(match and any(fnmatchcase(match[1], host) for host in hosts))


def new_signing_key() -> str:
    from py_vapid import Vapid  # type: ignore[import-untyped]

    signer = Vapid()
    signer.generate_keys()
    return str(signer.private_pem().decode())


def public_key(signing_key: str) -> str:
    """As a browser takes it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    key = Vapid.from_pem(signing_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def send(subscription: Subscription, message: dict[str, str], signing_key: str) -> bool:
    """It blocks. False if the subscription is dead."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]

    host = subscription["host"]
    try:
        with requests.Session() as session:
            # A redirection could lead anywhere.
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription["endpoint"], "keys": dict(subscription["keys"])},
                json.dumps(message),
                Vapid.from_pem(signing_key.encode()),
                # The services want a way to reach the sender, and the site's address is one.
                {"sub": f"https://{host if '.' in host else 'localhost'}"},
                timeout=_PATIENCE_SECONDS,
                ttl=_KEPT_SECONDS,
                requests_session=session,
            )
    except requests.RequestException as error:
        # Its message holds the endpoint, which is the player's own.
        _log.warning("A notification was not delivered: %s", type(error).__name__)
    except WebPushException as error:
        return error.response is not None and error.response.status_code not in (404, 410)
    except ValueError:
        # Keys that no browser gave.
        return False
    return True
