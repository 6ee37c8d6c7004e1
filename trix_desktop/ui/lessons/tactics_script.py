"""What the guide says in the lessons on tactics, which are for people who already play."""

from trix_desktop.ui.wording.words import translate


def summings_up() -> dict[str, str]:
    return {
        "doubling": translate(
            "lessons",
            "Double a card that has low cards to guard it, and drop it at the first safe "
            "chance. Keep your high cards away from the doubles of those who play after you.",
        ),
        "partners": translate(
            "lessons",
            "Always see whose trick it is. Throw your penalties on the rivals' tricks, and "
            "your dangerous high cards on your partner's.",
        ),
        "blocking": translate(
            "lessons",
            "To keep a block, first lay the cards that let nobody in, then those that let in "
            "the fewest. Block your rivals' 2s, and open the way to your partner's.",
        ),
    }


def lines() -> dict[str, tuple[str, str, str]]:
    """Returns each task's teaching, request and outcome."""
    return {
        "count_guards": (
            translate(
                "lessons",
                "Only the lower cards of her suit guard a queen: you play them while you wait "
                "for a chance to drop her. An ace beside her is no guard, since it takes a trick "
                "itself.",
            ),
            translate("lessons", "Count each queen's guards, and double the one that has enough."),
            translate(
                "lessons",
                "Four low clubs guard your queen. Now look round the table: the player after you "
                "has doubled the queen of hearts.",
            ),
        ),
        "stay_under": (
            translate(
                "lessons",
                "An early trick is often a good time to be rid of an ace. Not this one: the "
                "doubled queen of hearts plays after you, and is waiting for a higher card.",
            ),
            translate("lessons", "Play a heart that cannot catch her."),
            translate(
                "lessons",
                "The queen had nothing to go under, so she has stayed where she is, with one "
                "guard fewer.",
            ),
        ),
        "cash_in": (
            translate(
                "lessons",
                "A double pays only once the card has gone to a rival. Guards are for waiting, "
                "so when a safe chance comes, do not wait for another.",
            ),
            translate("lessons", "The ace of clubs is on the table. Take your chance."),
            translate("lessons", "{name} pays twice for your queen: {points}. You gain {gain}."),
        ),
        "spare": (
            translate(
                "lessons",
                "Your partner sits opposite you, and the two of you share one score. This trick "
                "is your partner's, so any penalty that you throw on it is your own.",
            ),
            translate("lessons", "You have no clubs. Throw your highest card that costs nothing."),
            translate(
                "lessons",
                "Your side pays only for the trick: {points}. And that lone ace can no longer "
                "take one.",
            ),
        ),
        "load": (
            translate(
                "lessons",
                "Before you throw a card, see who is winning. This time a rival has gone above "
                "your partner, and only the other rival is still to play.",
            ),
            translate("lessons", "This trick is sure to be theirs. Make it cost."),
            translate(
                "lessons", "{name} takes the Sheikh and the trick for the other side: {points}."
            ),
        ),
        "overtake": (
            translate(
                "lessons",
                "You play last, and your partner is winning. Your side pays for this trick "
                "whichever of you takes it, so there is nothing to gain by ducking.",
            ),
            translate("lessons", "Be rid of your highest heart."),
            translate(
                "lessons",
                "It costs your side the same, {points}, and you have kept your lowest heart to "
                "duck with.",
            ),
        ),
        "run": (
            translate(
                "lessons",
                "This deal is half over. Your 8 of diamonds holds up six cards, and none is "
                "yours. You must lay a card whenever you can, so a block lasts only while you "
                "have others to lay.",
            ),
            translate("lessons", "Lay the card that lets nobody else in."),
            translate(
                "lessons",
                "The next spade up is your own king, so you have given nothing away, and you "
                "have a card ready for your next turn.",
            ),
        ),
        "cheapest": (
            translate(
                "lessons",
                "Now both of the cards that fit let somebody in. Count what waits behind each of "
                "them.",
            ),
            translate("lessons", "Give up the block that holds the fewest cards."),
            translate(
                "lessons",
                "Only the ace was behind your king. The six low diamonds must wait another round.",
            ),
        ),
        "twos": (
            translate(
                "lessons",
                "With partners the 2s lie face up, and each shows who needs a row opened to its "
                "very end. Your partner, who has just had to pass, holds the 2 of spades.",
            ),
            translate("lessons", "Open your partner's row, and keep your rival's shut."),
            translate(
                "lessons",
                "Your partner's 2 is a step nearer. The rival with the 2 of diamonds cannot go "
                "out until you lay your 8.",
            ),
        ),
    }
