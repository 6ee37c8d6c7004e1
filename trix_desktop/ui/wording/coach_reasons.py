"""The sentence for each of the coach's reasons. `reasons.sentence` fills in the fields."""

from trix_desktop.coach.reasons import Why
from trix_desktop.ui.wording.words import translate


def template(why: Why) -> str:
    return {
        Why.SPARE_PARTNER: translate(
            "reasons", "Your partner is winning this trick, and the {worse} adds to its cost."
        ),
        Why.TAKES_PENALTY: translate(
            "reasons",
            "The {worse} takes this trick, with the {card} in it. The {better} stays under.",
        ),
        Why.RISKS_PENALTY: translate(
            "reasons",
            "The {card} is in this trick, and the {worse} may take it. The {better} cannot.",
        ),
        Why.DUMP_PENALTY: translate(
            "reasons", "The {better} cannot win this trick, so this is a chance to be rid of it."
        ),
        Why.VOID_BEHIND: translate(
            "reasons", "{name} has shown no {worse_suit}, and may throw the {card} on the {worse}."
        ),
        Why.PENALTY_UNDER: translate(
            "reasons", "The {card} is still out, and may be dropped under the {worse}."
        ),
        Why.OWN_PENALTY: translate(
            "reasons", "The {worse} may win this trick, and you would pay for it yourself."
        ),
        Why.DEAD_SUIT: translate(
            "reasons",
            "Nobody else has {worse_suit}: the {worse} would win, and all three could discard"
            " on it.",
        ),
        Why.TAKES_TRICK: translate(
            "reasons", "The {worse} is sure to win this trick, and every trick costs points."
        ),
        Why.TAKES_LEAD: translate(
            "reasons", "The {worse} is sure to win this trick, and you would have to lead the next."
        ),
        Why.FREE_TRICK: translate(
            "reasons",
            "You play last and this trick costs nothing: a free chance to be rid of the {better}.",
        ),
        Why.WIN_HIGH: translate(
            "reasons",
            "The trick is yours either way. Spend the {better} on it, and keep the lower {worse}.",
        ),
        Why.SHED_CATCHER: translate(
            "reasons",
            "The {card} is still out, and the {better} could catch it later. Now it can go safely.",
        ),
        Why.DUCK_HIGH: translate(
            "reasons",
            "Neither card can win this trick. Let the {better} go, and keep the lower {worse}"
            " for later.",
        ),
        Why.STAY_UNDER: translate(
            "reasons", "The {better} cannot win this trick, and the {worse} can."
        ),
        Why.SURE_EXIT: translate(
            "reasons",
            "All the {better_suit} still out are above the {better}, so it is sure to lose"
            " the trick.",
        ),
        Why.KEEP_GUARD: translate(
            "reasons", "The {worse} guards your {card}: you need it for when {worse_suit} are led."
        ),
        Why.MAKE_VOID: translate(
            "reasons",
            "The {better} is the last of your {better_suit}. With none left, you can discard"
            " when they are led.",
        ),
        Why.FLUSH_OUT: translate(
            "reasons",
            "The {card} is still out, and you hold nothing above it. Leading {better_suit}"
            " may force it out.",
        ),
        Why.EARLY_HIGH: translate(
            "reasons",
            "This is the first round of {better_suit}, with {first} still out: a good moment"
            " to spend the {better}.",
        ),
        Why.KEEP_EXIT: translate(
            "reasons",
            "The {worse} is below all the {worse_suit} still out. Keep it: it is a sure way"
            " to lose a trick.",
        ),
        Why.SHED_HIGH: translate(
            "reasons",
            "The {better} is the likelier to win a trick later: it beats {first} of the cards"
            " still out, and the {worse} beats {second}.",
        ),
        Why.PLAY_LOW: translate(
            "reasons",
            "The {better} is less likely to win: it beats {first} of the cards still out, and"
            " the {worse} beats {second}.",
        ),
        Why.SHORT_SUIT: translate(
            "reasons",
            "You hold {first} of the {better_suit} and {second} of the {worse_suit}. Emptying"
            " the shorter suit lets you discard sooner.",
        ),
        Why.KEEP_DUCKER: translate(
            "reasons", "The {card} is still out. Keep the {worse}, which can duck under it."
        ),
        Why.SPEND_HIGH: translate(
            "reasons",
            "This trick costs nothing so far. Spend the {better} now, and keep the lower"
            " {worse} for a dearer one.",
        ),
        Why.WIN_CHEAP: translate(
            "reasons", "The {better} is enough to take this trick. Keep the {worse} for another."
        ),
        Why.SURE_TRICK: translate(
            "reasons", "The {better} is sure to take this trick, and the {worse} is not."
        ),
        Why.WASTES_WINNER: translate(
            "reasons",
            "Nothing still out can beat the {worse}, but it cannot win this trick. Keep it.",
        ),
        Why.LOSE_CHEAP: translate(
            "reasons",
            "Neither card can win this trick. Give up the {better}, and keep the higher {worse}.",
        ),
        Why.CONTEST: translate(
            "reasons", "The {better} may take this trick. The {worse} gives it up."
        ),
        Why.GUARD_HONOUR: translate(
            "reasons", "The {worse} guards your {card} until the higher {worse_suit} have gone."
        ),
        Why.HIGHER_OUT: translate(
            "reasons", "The {card} is still out, and may fall on the {worse}."
        ),
        Why.LONG_SUIT: translate(
            "reasons",
            "You hold {first} of the {better_suit}, and the others {second} between them."
            " Once theirs are gone, all of yours can win.",
        ),
        Why.KEEP_LENGTH: translate(
            "reasons",
            "You hold {first} of the {worse_suit}, and the others {second} between them. Even"
            " the {worse} may take a trick later.",
        ),
        Why.WINNER_CAN_WAIT: translate(
            "reasons", "Nothing still out can beat the {worse}, so it can wait for a later trick."
        ),
        Why.KEEP_STRONGER: translate(
            "reasons",
            "Save the {worse}, which {second} of the cards still out can beat. The {better}"
            " loses to {first}.",
        ),
        Why.PARTNERS_TWO: translate(
            "reasons",
            "Your partner holds the {card}, and cannot lay it until you play the {better}.",
        ),
        Why.RIVALS_TWO: translate(
            "reasons", "{name} holds the {card}, and cannot go out while you keep the {worse}."
        ),
        Why.HOLD_BLOCK: translate(
            "reasons",
            "Keeping the {worse} holds up {first} of the others' cards, on a way that you do"
            " not need.",
        ),
        Why.OPEN_OWN_WAY: translate(
            "reasons",
            "The {better} opens the way to your {card}, which still waits for {first} of the"
            " others' cards.",
        ),
        Why.OPENS_NOTHING: translate(
            "reasons", "The {better} opens nothing for the others. The {worse} lets in the {card}."
        ),
        Why.SPARE_TURN: translate(
            "reasons", "The {worse} ends its row, so it can wait for a turn when nothing else fits."
        ),
        Why.WELL_GUARDED: translate(
            "reasons", "The {card} is well guarded, with {first} of your {card_suit} under it."
        ),
        Why.QUICK_DISCARD: translate(
            "reasons",
            "You hold {first} of another suit, so you may soon be able to throw the {card}.",
        ),
        Why.THINLY_GUARDED: translate(
            "reasons",
            "The {card} is thinly guarded, with {first} of your {card_suit} under it. You may"
            " have to take it yourself.",
        ),
        Why.EXPOSED_HEART: translate(
            "reasons",
            "You hold the {card} with {first} of your hearts under it, which is dangerous in"
            " {worse}.",
        ),
        Why.FAR_CARDS: translate(
            "reasons",
            "You hold {first} of the 2s, 3s and 4s, which are the last to fit in {worse}.",
        ),
        Why.HIGH_DIAMONDS: translate(
            "reasons",
            "You hold {first} of the six highest diamonds, which is dangerous in {worse}.",
        ),
        Why.HIGH_CARDS: translate(
            "reasons",
            "You hold {first} of the aces, kings and queens, which is dangerous in {worse}.",
        ),
        Why.NEAR_CARDS: translate(
            "reasons",
            "You hold {first} of the twelve lowest cards, so this hand has little to wait for"
            " in {better}.",
        ),
        Why.NO_TOP_HEART: translate(
            "reasons", "You hold neither the ace nor the king of hearts, which suits {better}."
        ),
        Why.LOW_DIAMONDS: translate(
            "reasons", "You hold {first} of the six highest diamonds, which suits {better}."
        ),
        Why.LOW_CARDS: translate(
            "reasons", "You hold {first} of the aces, kings and queens, which suits {better}."
        ),
    }[why]
