"""Why a table could not be joined, or opened to the outside, in a line for the terminal."""

from trix_desktop.net.status import Failure

CAUSES = {
    Failure.BAD_ADDRESS: "that is not an address",
    Failure.UNKNOWN_NAME: "no computer has that name; try its IP address",
    Failure.NO_ANSWER: "no answer; check the address, the host's firewall, and guest Wi-Fi",
    Failure.REFUSED: "refused: no table is open on that port",
    Failure.WRONG_CODE: "wrong code; ask the host for it",
    Failure.THROTTLED: "too many wrong codes; wait a minute",
    Failure.FULL: "the table is full, or its game has begun",
    Failure.OTHER_VERSION: "the table runs another version of Trix; update both",
    Failure.REMOVED: "the host has removed this player",
    Failure.REPLACED: "this seat has been taken up from somewhere else",
    Failure.SCORE_PAD: "that is a score pad for real cards; open its address in a browser",
    Failure.BAD_HOST: "what answered does not behave like a Trix table",
    Failure.CODE_FROM_AFAR: "the code works only on the host's own network; ask for an invitation",
    Failure.STALE_LINK: "the invitation is stale; ask the host for a new one",
    Failure.NO_TABLE: "the table is closed; ask the host to open it, or for a new invitation",
    Failure.NO_RELAY: "no relay answers; check the address, your network, and that it is running",
    Failure.UNTRUSTED: "its certificate is not trusted; check the address and this computer's date",
    Failure.NO_TLS: "this computer cannot use https; install OpenSSL 3",
    Failure.RELAY_BUSY: "the relay has too many links from this address; close some",
    Failure.WRONG_PASSWORD: "wrong password; set TRIX_RELAY_PASSWORD to the relay's",
    Failure.TOO_MANY_PASSWORDS: "too many wrong passwords; wait a minute",
    Failure.RELAY_VERSION: "the relay runs another version of Trix; update both",
    Failure.NO_CLOUDFLARED: "cloudflared is not installed",
    Failure.TUNNEL_FAILED: "Cloudflare's tunnel is down; check your network, and try again",
}
