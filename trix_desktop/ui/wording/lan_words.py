"""The LAN's codes, in the reader's language."""

from trix_desktop.net.status import Failure, MissedEnd
from trix_desktop.table.lobby import Denial, Lobby, Member, Phrase, Said, Stage
from trix_desktop.table.setup import Player
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.scores import final_place
from trix_desktop.ui.wording.words import translate


def member_name(member: Member) -> str:
    return words.player_name(Player(member.name, member.avatar))


def said(line: Said) -> str:
    return phrase(line.phrase) if line.phrase else words.isolated(line.text)


def code(digits: str) -> str:
    """Writes the code in two groups that Arabic text cannot swap.

    Its digits are Western, as it will be typed anywhere.
    """
    return words.left_to_right(f"{digits[:3]} {digits[3:]}")


def before_leaving(lobby: Lobby) -> Message:
    """Asks before leaving a shared table to try a position again, which is done offline."""
    if lobby.is_host:
        text = translate("lan", "You try again against bots, so the table closes for everyone.")
    else:
        text = translate("lan", "You try again against bots, so you give up your seat here.")
    return Message(translate("lan", "Leave this table?"), text, confirm=translate("lan", "Leave"))


def seat_for_newcomer(before: Lobby, lobby: Lobby) -> str:
    """Tells whoever can give a seat about a spectator who has just come in."""
    known = {each.id for each in before.members}
    newcomers = [each for each in lobby.candidates if each.id not in known]
    if not (newcomers and lobby.open_seats and lobby.stage is Stage.PLAYING):
        return ""
    text = translate("lan", "{name} is watching. You can give a seat in the menu")
    return text.format(name=member_name(newcomers[0]))


def missed_end(end: MissedEnd) -> Message:
    alone = translate("lan", "Your place: {place}.")
    text = translate("lan", "Your side's result: {place}.") if end.partners else alone
    place = text.format(place=final_place(end.places, end.seat, end.partners))
    chips = "" if end.chips is None else words.settled(end.chips)
    again = translate("lan", "Another game has begun. To play, ask for a seat.")
    title = translate("lan", "Your game ended while you were away")
    return Message(title, " ".join(filter(None, (place, chips, again))))


def phrase(which: Phrase) -> str:
    return {
        Phrase.HELLO: translate("lan", "Hello!"),
        Phrase.GOOD_LUCK: translate("lan", "Good luck"),
        Phrase.WELL_PLAYED: translate("lan", "Well played"),
        Phrase.OOPS: translate("lan", "Oops!"),
        Phrase.HURRY_UP: translate("lan", "Hurry up"),
        Phrase.ONE_MOMENT: translate("lan", "One moment"),
        Phrase.THANKS: translate("lan", "Thanks"),
        Phrase.GOOD_GAME: translate("lan", "Good game"),
    }[which]


def failure(which: Failure) -> str:
    """Says what went wrong, and what to try."""
    return {
        Failure.BAD_ADDRESS: translate(
            "lan", "That is not an address. Type it as the host's screen shows it."
        ),
        Failure.UNKNOWN_NAME: translate(
            "lan", "No computer has that name. Try the numbers on the host's screen instead."
        ),
        Failure.NO_ANSWER: translate(
            "lan",
            "The host does not answer. Check the address, allow Trix through the host's firewall, "
            "and stay off guest Wi-Fi.",
        ),
        Failure.REFUSED: translate(
            "lan",
            "That computer refused: no table is open there. Check the number after the colon, and "
            "that the host's lobby is open.",
        ),
        Failure.WRONG_CODE: translate(
            "lan", "Wrong code. Ask the host for the six digits on the screen."
        ),
        Failure.THROTTLED: translate("lan", "Too many wrong codes. Wait a minute, and try again."),
        Failure.FULL: translate(
            "lan", "The table is full, or its game has begun. You can ask to watch."
        ),
        Failure.OTHER_VERSION: translate(
            "lan", "That table runs another version of Trix. Update Trix on both computers."
        ),
        Failure.REMOVED: translate(
            "lan", "The host has removed you from the table. It costs you no chips."
        ),
        Failure.REPLACED: translate("lan", "You have taken this seat from another window."),
        Failure.SCORE_PAD: translate(
            "lan",
            "That code is for a score pad, where a game with real cards is written down. Open its "
            "address in a browser, or scan its QR code with a phone.",
        ),
        Failure.BAD_HOST: translate(
            "lan", "What answered does not behave like a Trix table. Check the address."
        ),
        Failure.CANNOT_LISTEN: translate(
            "lan", "Trix cannot open a table on this computer. Check its network and firewall."
        ),
        Failure.CODE_FROM_AFAR: translate(
            "lan", "The code works only on the host's own network. Ask the host for an invitation."
        ),
        Failure.BAD_INVITATION: translate(
            "lan", "The invitation is cut short. Copy all of its link, and paste it."
        ),
        Failure.STALE_LINK: translate(
            "lan", "This invitation no longer works. Ask the host for a new one."
        ),
        Failure.NO_TABLE: translate(
            "lan", "This table is closed. Ask the host to open it again, or for a new invitation."
        ),
        Failure.NO_RELAY: translate(
            "lan",
            "Nothing answers at the invitation's address. Check your internet, and ask the host "
            "whether the table is still open.",
        ),
        Failure.UNTRUSTED: translate(
            "lan",
            "That address has no certificate that this computer trusts. Check the address and this "
            "computer's date.",
        ),
        Failure.NO_TLS: translate(
            "lan", "This computer cannot make a secure connection. Install OpenSSL 3 on it."
        ),
        Failure.RELAY_BUSY: translate(
            "lan", "The relay has too many connections from your network. Try again soon."
        ),
    }[which]


def way_in_failure(which: Failure) -> str:
    """Tells a host why the way in from outside is not open, and what to try."""
    return {
        Failure.NO_RELAY: translate(
            "lan",
            "The relay does not answer. Check its address and your internet, and ask whoever runs "
            "it whether it is on.",
        ),
        Failure.WRONG_PASSWORD: translate(
            "lan", "Wrong password. Ask whoever runs the relay for it."
        ),
        Failure.TOO_MANY_PASSWORDS: translate(
            "lan", "Too many wrong passwords. Wait a minute, and try again."
        ),
        Failure.RELAY_VERSION: translate(
            "lan", "The relay runs another version of Trix. Update Trix on it and on this computer."
        ),
        Failure.NO_CLOUDFLARED: translate(
            "lan",
            "Cloudflare's program, cloudflared, is not on this computer. Run this command in a "
            "terminal to install it, and then try again.",
        ),
        Failure.TUNNEL_FAILED: translate(
            "lan", "Cloudflare cannot be reached. Check your internet, and try again in a minute."
        ),
    }.get(which) or failure(which)


def denial(which: Denial) -> str:
    return {
        Denial.NO_SEAT: translate("lan", "There is no free seat."),
        Denial.OTHER_STAKE: translate("lan", "The terms have changed. Look at them again."),
        Denial.CANNOT_AFFORD: translate("lan", "You do not have enough chips for this stake."),
        Denial.NOBODY_SEATED: translate("lan", "Nobody has sat down for this game yet."),
        Denial.NOT_HOST: translate("lan", "Only the host can do that."),
        Denial.NOT_NOW: translate("lan", "That cannot be done now."),
        Denial.TOO_FAST: translate("lan", "Wait a moment"),
    }[which]
