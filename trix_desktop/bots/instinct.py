"""What the networks make of a decision, with no search."""

from dataclasses import dataclass

import numpy as np

from trix_desktop.bots import absurd_plays, naming_and_doubling
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import CARDS, Array
from trix_desktop.bots.lockstep.from_view import row_of
from trix_desktop.bots.trained_networks import brain_for
from trix_desktop.rules.actions import Action, Double, Name, Pass, Play, Redeal
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.view import View

Choice = tuple[Action, ...]
"""Actions that come to the same thing, with the one that a person would take first."""

_NAT_OF_APPRAISAL = 1.0
"""Points. It turns the appraisals of a hand into probabilities."""
_NAT_OF_POLICY = 0.007
"""A share of the deal's scale."""


@dataclass(frozen=True)
class NetworkChoice:
    choices: tuple[Choice, ...]
    prior: Array
    """By choice, a log-probability."""
    sensible: Array
    """By choice, that it is not absurd."""
    points_a_nat: float
    """What the prior is worth, against points that a search has found."""
    later: Array
    """By choice, the margin to expect of later deals, where the choice bears on them."""

    @property
    def sensible_prior(self) -> Array:
        """Returns the prior with every absurd choice ruled out."""
        return np.where(self.sensible, self.prior, -np.inf)


def instinct(view: View) -> NetworkChoice:
    """Returns the networks' choice for a seat that is to act."""
    choices: tuple[Choice, ...] = tuple((action,) for action in view.actions)
    later = np.zeros(len(choices))
    match view.actions[0]:
        case Play():
            return _for_a_card(view, contract_of(view))
        case Pass():
            worth = np.zeros(1)
        case Redeal():
            kept = naming_and_doubling.worth_of_hand(view, contract_of(view))
            dealt_again = naming_and_doubling.worth_of_new_cards(view)[view.seat]
            worth = np.array(
                [dealt_again if each == Redeal(True) else kept for each in view.actions]
            )
        case Double():
            answers = [action.cards for action in view.actions if isinstance(action, Double)]
            worth = naming_and_doubling.worth_of_doubling(view, contract_of(view), answers)
        case Name():
            keys = [action.contract for action in view.actions if isinstance(action, Name)]
            now = [
                naming_and_doubling.worth_of_hand(view, view.rules.contract(key)) for key in keys
            ]
            later = np.array([naming_and_doubling.worth_of_keeping(view, key) for key in keys])
            worth = later + now
    prior = _log_softmax(worth / _NAT_OF_APPRAISAL)
    return NetworkChoice(choices, prior, np.full(len(choices), True), _NAT_OF_APPRAISAL, later)


def contract_of(view: View) -> Contract:
    """Returns the deal's contract, which must have been named."""
    assert view.deal.contract is not None
    return view.rules.contract(view.deal.contract)


def _for_a_card(view: View, contract: Contract) -> NetworkChoice:
    """Takes the cards from the view, so that a rule which lock step lacks is still obeyed."""
    row = row_of(view, contract)
    legal = bits.set_of(action.card for action in view.actions if isinstance(action, Play))
    cards, logits = brain_for(contract).liking(row, row.distinct(np.array([legal])))
    each = row.take(np.zeros(len(cards), np.intp))
    rows, equals = bits.members(each.equals(cards) & legal)
    natural = each.natural(cards)
    groups = [[CARDS[card]] for card in np.where(bits.ONLY[natural] & legal, natural, cards)]
    for group, card in zip(rows.tolist(), equals.tolist(), strict=True):
        if CARDS[card] is not groups[group][0]:
            groups[group].append(CARDS[card])
    absurd = absurd_plays.absurd(view, contract)
    return NetworkChoice(
        choices=tuple(tuple(map(Play, group)) for group in groups),
        prior=_log_softmax(logits[0, : len(cards)]),
        sensible=np.array([group[0] not in absurd for group in groups]),
        points_a_nat=_NAT_OF_POLICY * row.scale()[0],
        later=np.zeros(len(cards)),
    )


def _log_softmax(logits: Array) -> Array:
    return np.subtract(logits, np.logaddexp.reduce(logits))
