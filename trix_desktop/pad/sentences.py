"""The English for the pad's codes, which the window and the phones both look up and fill in."""

from collections.abc import Mapping

from trix_desktop.pad.messages import Reason
from trix_desktop.text import translate

TOPICS: Mapping[str, str] = {
    "king": translate("pad", "King of Hearts"),
    "queens": translate("pad", "Queens"),
    "diamonds": translate("pad", "Diamonds"),
    "tricks": translate("pad", "Tricks"),
    "higher": translate("pad", "Higher face value"),
    "first": translate("pad", "Out first"),
    "second": translate("pad", "Out second"),
    "third": translate("pad", "Out third"),
    "last": translate("pad", "Out last"),
    "doubled": translate("pad", "Doubled cards"),
    "doubler": translate("pad", "Doubled by"),
    "taker": translate("pad", "Taken by"),
    "leader": translate("pad", "Its trick led by"),
}

REASONS: Mapping[Reason, str] = {
    Reason.TOO_MANY: translate("pad", "{topic} add up to {count}, but a deal has only {most}."),
    Reason.TOO_FEW: translate("pad", "{topic} add up to only {count}, but a deal has {most}."),
    Reason.OUT_TWICE: translate("pad", "{name} cannot go out twice."),
    Reason.NOT_COUNTED: translate(
        "pad", "A doubled card taken by {side} is not counted under {topic}."
    ),
    Reason.ALSO_A_DIAMOND: translate(
        "pad", "The queen of diamonds is a diamond too, so somebody has both a queen and a diamond."
    ),
    Reason.NO_ROOM: translate(
        "pad", "The penalty cards of {side} need more tricks. A trick holds four."
    ),
    Reason.UNFINISHED: translate("pad", "Some of the deal is still to be filled in."),
    Reason.NOT_ON_OFFER: translate("pad", "This kingdom has already had that contract."),
    Reason.CHANGED: translate("pad", "Someone else has just written or changed this deal."),
    Reason.OTHER_GAME: translate("pad", "The pad has gone on to another game."),
}
