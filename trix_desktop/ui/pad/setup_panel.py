"""Who sits where, and under which rules: for a new game on the pad, or to put one right."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.pad.game import PadGame, Setup
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.signals import TypedSignal
from trix_desktop.table.names import known_as
from trix_desktop.text import MAX_NAME_LENGTH, plain_name
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.panels.choices import Line, form
from trix_desktop.ui.widgets.basic import Part, button, holder, line_edit, paragraph, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import games, pad, words
from trix_desktop.ui.wording.screen_reader import announce, spoken
from trix_desktop.ui.wording.words import translate

_NAMES_OFFERED = 12
_NAME_WIDTH = 110


class SetupPanel(Panel):
    WIDTH = 760

    chosen = TypedSignal[Setup]()

    def __init__(self, setup: Setup, known: Sequence[str], amending: PadGame | None = None) -> None:
        """`known` has the names to offer, the likeliest first."""
        super().__init__()
        self._names, self._first = list(setup.names), setup.first_dealer
        self._choices: dict[str, Any] = asdict(setup.rules)
        self._known, self.amending = known[:_NAMES_OFFERED], amending
        self._unfolded = self._is_refused = False

    def title(self) -> str:
        return self.tr("Players and rules") if self.amending else self.tr("A game with real cards")

    def body(self) -> QLayout:
        rules = self._setup.rules
        order = self.tr("In the order of play: each sits on the right of the one before.")
        if rules.partners:
            order += " " + self.tr("The first and the third are partners.")
        lines = [(self.tr("Players"), holder(row(*map(self._name_field, SEATS), gap=4)))]
        lines += [("", self._known_names())] if self._known and not self.amending else []
        lines += [("", paragraph(order, "small")), self._first_dealer_line()]
        named = [(game, games.name(game)) for game in GAMES]
        lines.append(self._line("game", translate("OptionsPanel", "Game"), named))
        lines += (self._rule_line(key) for key in rules.in_effect if not HOUSE_RULES[key].listed)
        fold = self.tr("Hide them") if self._unfolded else self.tr("Change…")
        summary = row(
            paragraph(games.house_rules_line(rules)), button("house_rules", fold, self._fold)
        )
        summary.setStretch(0, 1)
        lines.append((translate("OptionsPanel", "House rules"), holder(summary)))
        lines += map(self._rule_line, games.house_rules(rules) if self._unfolded else ())
        return form(*lines)

    def buttons(self) -> Sequence[Part]:
        text = translate("OptionsPanel", "Done") if self.amending else self.tr("Start")
        start = button("start", text, self._submit, "primary")
        if all(self._names):
            main_control(start)
        foot = row(paragraph(self._problem if self._is_refused else "", "problem"), start)
        foot.setStretch(0, 1)
        return (foot,)

    @property
    def _setup(self) -> Setup:
        rules = Rules.fitted(self._choices["game"], self._choices)
        return Setup(tuple(map(plain_name, self._names)), rules, self._first)

    @property
    def _problem(self) -> str:
        setup = self._setup
        folded = [known_as(name) for name in setup.names if name]
        if len(set(folded)) < len(folded):
            return self.tr("Two players have the same name. Add something to tell them apart.")
        if self.amending and self.amending.set_up(setup) is None:
            return self.tr(
                "Some deals on the sheet do not fit those rules. Correct or remove them first."
            )
        return ""

    def _name_field(self, seat: Seat) -> QWidget:
        title, typed = spoken(pad.name(("",) * len(SEATS), seat)), self._names[seat]
        field = line_edit(f"name:{seat}", title, typed, MAX_NAME_LENGTH, partial(self._name, seat))
        field.setPlaceholderText(title)
        field.setCursorPosition(0)
        field.returnPressed.connect(self._submit if seat == SEATS[-1] else field.focusNextChild)
        field.setProperty("main", not typed)
        return field

    def _known_names(self) -> QWidget:
        """Returns a button for each known name, which seats that person or frees their seat."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(4))
        for index, name in enumerate(self._known):
            text = elided(words.isolated(name), text_px(Type.SMALL), px(_NAME_WIDTH))
            chip = button(f"known:{index}", text, partial(self._seat, name), "chip outlined known")
            chip.setAccessibleName(name)
            chip.setCheckable(True)
            chip.setChecked(name in self._names)
            chip.setEnabled(name in self._names or not all(self._names))
            grid.addWidget(chip, *divmod(index, len(SEATS)))
        for seat in SEATS:
            grid.setColumnStretch(seat, 1)
        return holder(grid)

    def _first_dealer_line(self) -> Line:
        setup, size = self._setup, text_px(Type.BODY)
        names = [(s, elided(pad.name(setup.names, s), size, px(_NAME_WIDTH))) for s in SEATS]
        title = pad.first_dealer_title(setup.rules)
        return title, choice("first", title, names, self._first, self._choose_first)

    def _rule_line(self, key: str) -> Line:
        rule = games.house_rule(key)
        title, control = self._line(key, rule.title, list(rule.values.items()))
        control.setToolTip(rule.meaning)
        control.setAccessibleDescription(rule.meaning)
        return title, control

    def _line(self, key: str, title: str, options: Sequence[tuple[object, str]]) -> Line:
        return title, choice(key, title, options, self._choices[key], partial(self._choose, key))

    def _name(self, seat: Seat, typed: str) -> None:
        self._names[seat] = typed
        self.rebuild()

    def _seat(self, name: str) -> None:
        if name in self._names:
            self._name(self._names.index(name), "")
        else:
            self._name(self._names.index(""), name)

    def _choose_first(self, seat: Seat) -> None:
        self._first = seat

    def _choose(self, key: str, value: object) -> None:
        self._choices[key] = value
        self.rebuild()

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self.rebuild()
        self.scroll_to_end()

    def _submit(self) -> None:
        if problem := self._problem:
            self._is_refused = True
            self.rebuild()
            announce(self, problem)
        else:
            self.dismiss()
            self.chosen.emit(self._setup)
