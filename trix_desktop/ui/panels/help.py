"""How to play: the rules with pictures, some tactics, and the keys."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from trix_desktop.rules.cards import Card, format_cards, parse_cards
from trix_desktop.rules.contracts import TREX
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.variants import CONTRACTS, STANDARD
from trix_desktop.ui.art.cards import Deck, fan_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.choices import form
from trix_desktop.ui.panels.last_trick import captioned_card
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    Part,
    column,
    frame,
    holder,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.wording import games, narration, words
from trix_desktop.ui.wording.contracts import detail, present

_IN_STANDARD = tuple(contract.key for contract in STANDARD.schedule.contracts)


class HelpPanel(Panel):
    WIDTH = 820

    def __init__(self, settings: Settings, topic: str = "tricks") -> None:
        super().__init__()
        self._settings, self._topic = settings, topic

    def title(self) -> str:
        return self.tr("How to play")

    def header(self) -> Sequence[Part]:
        titles = [(topic, title) for topic, (title, _) in self._topics().items()]
        return (choice("topic", "", titles, self._topic, self._turn_to),)

    def gist(self) -> str:
        return narration.sentences(*(each.text() for each in self._body.findChildren(QLabel)))

    def body(self) -> QLayout:
        return self._topics()[self._topic][1]()

    def body_height(self, width: int) -> int:
        """Returns one height for every topic that fits, so that the tabs stay under the pointer."""
        return max(super().body_height(width), px(450))

    def _topics(self) -> dict[str, tuple[str, Callable[[], QLayout]]]:
        return {
            "tricks": (self.tr("The basics"), self._basics),
            "deals": (self.tr("Standard"), self._deals),
            "kingdoms": (self.tr("Kingdoms"), self._kingdoms),
            "house_rules": (self.tr("House rules"), self._house_rules),
            "winning": (self.tr("Winning"), self._winning),
            "tactics": (self.tr("Tactics"), self._tactics),
            "keys": (self.tr("Keys"), self._keys),
        }

    def _turn_to(self, topic: str) -> None:
        self._topic = topic
        self.rebuild()
        self.read_out()

    def _basics(self) -> QLayout:
        example = {
            "7C": self.tr("Clubs are led"),
            "JC": self.tr("The highest club takes it"),
            "AH": self.tr("No clubs left: any card"),
            "3C": self.tr("Follows suit"),
        }
        deck = Deck.of(self._settings.now)
        cards = (
            captioned_card(
                deck,
                Card(code),
                code == "JC",
                124,
                [label(caption, "small", centred=True, wrap=True)],
            )
            for code, caption in example.items()
        )
        trick = row(*cards)
        for index in range(len(example)):
            trick.setStretch(index, 1)
        return column(
            paragraph(
                self.tr(
                    "Four players are dealt thirteen cards each. The two is low, the ace is high, "
                    "and there are no trumps. The dealer leads, and the turn passes to the right."
                )
            ),
            paragraph(
                self.tr(
                    "You must follow the suit that was led. If you have none of it, play any card. "
                    "The highest card of the led suit takes the trick, and that player leads next."
                )
            ),
            frame("row", trick, padding=14),
            paragraph(
                self.tr(
                    "Click a card, or drag it onto the table. The ring around your avatar is your "
                    "clock: if it runs out, a sensible card is played for you."
                )
            ),
            None,
            gap=14,
        )

    def _deals(self) -> QLayout:
        return column(*map(self._contract, _IN_STANDARD), None, gap=6)

    def _kingdoms(self) -> QLayout:
        return column(
            self._entry(
                "7H",
                self.tr("Classic"),
                self.tr(
                    "Whoever is dealt the seven of hearts owns the first kingdom, looks at each "
                    "new hand, names a contract that is still unused, and plays first: King of "
                    "Hearts, Queens, Diamonds, Ltoosh or Trix. Then the next player owns a "
                    "kingdom. A deal ends once its last penalty card is taken. The highest total "
                    "wins."
                ),
            ),
            *(self._contract(key) for key in CONTRACTS if key not in _IN_STANDARD),
            self._entry(
                "KH JS",
                self.tr("The Complex games"),
                self.tr(
                    "A kingdom has two contracts: Complex and Trix, or in CC, Complex twice. "
                    "Hearts may be led in Complex."
                ),
            ),
            self._entry(
                "QH KH",
                self.tr("Doubling"),
                self.tr(
                    "Before the first lead you may show the Sheikh or any queen. Its taker pays "
                    "twice, and you gain its value. Take it yourself, and the gain goes to whoever "
                    "led. Double when you have enough small cards of its suit to guard it."
                ),
            ),
            self._entry(
                "2D 2S",
                self.tr("Partners"),
                self.tr(
                    "You and the player opposite pool your points, so never drop a penalty on "
                    "their trick. A double's gain always goes to the side that did not take the "
                    "card. In Trix the twos are shown after the first round, unless one side has "
                    "all four. "
                    "Each winner collects the stake from a loser."
                ),
            ),
            None,
            gap=6,
        )

    def _house_rules(self) -> QLayout:
        entries = []
        for rule in map(games.house_rule, HOUSE_RULES):
            usual, other, *more = rule.values.values()
            aside = label(self.tr("Usually: {value}").format(value=usual), "muted")
            text = paragraph(rule.meaning if more else f"{other}: {rule.meaning}")
            entries.append(
                _framed(column(row(label(rule.title, "heading"), None, aside), text, gap=0))
            )
        return column(*entries, None, gap=6)

    def _winning(self) -> QLayout:
        example = self.tr(
            "Say you take a queen ({queen}) and two diamonds ({diamonds}), and come first in Trex "
            "({bonus}). Your points are {points}, so your penalty total is {total}."
        ).format(
            queen=words.signed(-25),
            diamonds=words.signed(-20),
            bonus=words.signed(200),
            points=words.signed(155),
            total=words.signed(-155),
        )
        return column(
            self._entry(
                "AS",
                self.tr("The lowest penalty total wins"),
                self.tr(
                    "In Standard, your penalty total is your penalties less your bonuses. "
                    "Equal totals share a place."
                ),
            ),
            self._entry("QS 3D 8D", self.tr("An example"), example),
            self._entry(
                "JD JS",
                self.tr("Stakes"),
                self.tr(
                    "First place collects twice the stake in play chips, and last place pays twice "
                    "the stake. Tied players share. Abandoning a game counts as last place."
                ),
            ),
            None,
            gap=6,
        )

    def _tactics(self) -> QLayout:
        return column(
            self._entry(
                "TS 9S",
                self.tr("Duck as high as you can"),
                self.tr(
                    "Play your highest card that still loses. Your low cards will save you later."
                ),
            ),
            self._entry(
                "4C KH",
                self.tr("Empty a suit"),
                self.tr(
                    "Play off a short suit early. When it is led again, you can throw the Sheikh, "
                    "a queen or a high diamond on someone else's trick."
                ),
            ),
            self._entry(
                "QC KC AC",
                self.tr("Shed high cards while it is safe"),
                self.tr(
                    "If you play last to a trick with no penalty in it, take it with your highest "
                    "card. Never lead a suit that you have seen someone run out of, unless you are "
                    "sure to lose the trick."
                ),
            ),
            self._entry(
                "5H 8H KH AH",
                self.tr("In Trex, long suits win"),
                self.tr(
                    "Count the cards. Once the others have none of your long suit, even its "
                    "smallest card takes a trick, so keep an ace to win the lead back."
                ),
            ),
            None,
            gap=6,
        )

    def _keys(self) -> QLayout:
        lines = [
            (action, holder(row(*(label(key, "key", centred=True) for key in shown), None, gap=4)))
            for shown, action in keys.sheet()
        ]
        return column(form(*lines), None)

    def _contract(self, key: str) -> QWidget:
        contract = present(key)
        # In Arabic its full name tells it from the layout, which Standard does not have.
        name = self.tr("Trex") if key == TREX.key else contract.name
        text = f"{contract.aim}. {detail(key)}"
        return self._entry(format_cards(contract.emblem), name, text, contract.cost)

    def _entry(self, cards: str, title: str, text: str, aside: str = "") -> QWidget:
        fan = fan_picture(Deck.of(self._settings.now), parse_cards(cards), screen_ratio(), px(50))
        heading = row(label(title, "heading"), None, label(aside, "strong"))
        layout = row(picture(fan), column(None, heading, paragraph(text), None, gap=0))
        layout.setStretch(1, 1)
        return _framed(layout)


def _framed(layout: QLayout) -> QWidget:
    entry = frame("row", layout)
    layout.setContentsMargins(px(14), px(6), px(14), px(6))
    return entry
