"""What the guide says about a wrong answer, and how it gives the right one away."""

from trix_desktop.lessons.aims import Slip, SlipKind
from trix_desktop.rules.actions import Action, Double, Name, Pass, Play, Redeal
from trix_desktop.rules.view import View
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate


def broken_rule(view: View) -> str:
    """Says why a card was refused.

    In any one position, all that are refused have the same reason.
    """
    reason = next(iter(view.refusals.values()), None)
    if reason is None:
        return translate("lessons", "Only the king of hearts and the queens can be doubled.")
    text = translate("lessons", "{rule}. Only the bright cards may be played.")
    return text.format(rule=words.refusal(reason, view))


def given_away(answer: Action) -> str:
    match answer:
        case Play(card):
            return translate("lessons", "Try the {card}.").format(card=words.card_name(card))
        case Double(cards):
            names = words.listed([words.card_name(card) for card in cards])
            return translate("lessons", "Try doubling only the {card}.").format(card=names)
        case Name(contract):
            return translate("lessons", "Try {contract}.").format(contract=present(contract).name)
        case Pass() | Redeal():
            raise ValueError("no lesson asks for a pass or a redeal")


def explanation(slip: Slip) -> str:
    text = {
        SlipKind.TAKES: translate(
            "lessons",
            "Careful: the {card} beats the {other}, so you would take this trick and pay for it.",
        ),
        SlipKind.DUCKS_LOW: translate(
            "lessons",
            "The {card} is safe, but you have a higher card that also stays under the {other}. "
            "Keep the low one for later.",
        ),
        SlipKind.LOSES: translate(
            "lessons",
            "The {card} is lower than the {other}, so this trick would go to someone else.",
        ),
        SlipKind.WASTES: translate(
            "lessons",
            "The {card} would take it, but you have a lower card that also beats the {other}. Keep "
            "the high one for another trick.",
        ),
        SlipKind.KEEPS_HIGH: translate(
            "lessons",
            "The {card} takes the trick just the same, and leaves you with the {other}, which is "
            "harder to duck with.",
        ),
        SlipKind.KEEPS_PENALTY: translate(
            "lessons",
            "The {card} is allowed, but the {other} would stay in your hand. Played now, it cannot "
            "take the trick, and someone else pays for it.",
        ),
        SlipKind.SHEDS_LOW: translate(
            "lessons",
            "Close! The {card} costs the same as the {other}, but the higher card is more likely "
            "to take a trick later.",
        ),
        SlipKind.NOT_ALONE: translate(
            "lessons",
            "The {card} is allowed, but you would still hold other cards of its suit. Look for the "
            "suit in which you have just one.",
        ),
        SlipKind.CAN_BE_BEATEN: translate(
            "lessons", "Somebody still holds the {other}, and could beat your {card} with it."
        ),
        SlipKind.CAN_BE_DUCKED: translate(
            "lessons",
            "Somebody holds the {other}, and could duck under your {card} with it. You have a card "
            "that is lower than all the rest of its suit.",
        ),
        SlipKind.FREES_OTHERS: translate(
            "lessons",
            "The {card} fits, but none of your own cards is waiting behind it. Hold it back, and "
            "the others must wait.",
        ),
        SlipKind.UNGUARDED: translate(
            "lessons",
            "The {card} has too few low cards to guard it. You could be forced to take it "
            "yourself, and pay twice.",
        ),
        SlipKind.UNDOUBLED: translate(
            "lessons",
            "You never have to double. But the {card} has plenty of low cards to guard it, so it "
            "is worth the risk: click it first.",
        ),
        SlipKind.OTHER_CONTRACT: translate(
            "lessons",
            "You may name that one, and you will have to before your kingdom ends. But this lesson "
            "is about the contract in which every trick costs.",
        ),
        SlipKind.CATCHES: translate(
            "lessons",
            "Careful: the {other} is doubled and plays after you. It would drop under your "
            "{card}, and you would pay for it twice.",
        ),
        SlipKind.BURDENS_PARTNER: translate(
            "lessons",
            "This trick is your partner's, so your own side would pay for the {card}. Keep "
            "it for a rival's trick.",
        ),
        SlipKind.WASTES_A_CHANCE: translate(
            "lessons",
            "The {card} adds nothing to this trick, but neither does the {other}, which is "
            "more likely to take a trick later.",
        ),
        SlipKind.FREES_MORE: translate(
            "lessons",
            "The {card} would let out a long run of other players' cards. Your other choice "
            "gives less away.",
        ),
        SlipKind.FREES_A_RIVAL: translate(
            "lessons",
            "The {card} opens the way to the {other}, and a rival holds that. See which 2s "
            "lie at your partner's seat.",
        ),
    }[slip.fault]
    card, other = (words.card_name(each) if each else "" for each in (slip.card, slip.other))
    return text.format(card=card, other=other)
