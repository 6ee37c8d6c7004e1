"""What the table says to the player, in the line above the hand."""

from trix_desktop.rules.actions import Name, Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.messages import Acted, Phase, State
from trix_desktop.ui.art import theme
from trix_desktop.ui.scene.picker import Picker, my_decision, my_question
from trix_desktop.ui.scene.signs import Note
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate


def standing_note(state: State, picker: Picker, for_the_room: bool = False) -> Note | None:
    view = state.view
    if state.paused:
        if state.away and len(state.away) == sum(each.level is None for each in state.players):
            return _light(translate("remarks", "Waiting for the players to come back"))
        if state.view.seat is None or sum(player.level is None for player in state.players) > 1:
            return _light(translate("remarks", "The host has paused the game"))
        return _light(translate("remarks", "The game is paused"))
    if picker.selected:
        return _light(translate("remarks", "Choose it again to play it"))
    if picker.queued:
        return _dark(translate("remarks", "This card will be played on your turn"))
    if picker.forced is not None:
        return _dark(translate("remarks", "Playing your only card"))
    if my_decision(state):
        return Note(translate("remarks", "Your turn"), theme.BRASS_LIGHT, theme.INK)
    if state.phase is Phase.PASSING and view.deal.turn == view.seat:
        return _light(translate("remarks", "No card of yours fits, so you pass"))
    if state.phase is Phase.DOUBLING and not my_question(state):
        return _dark(translate("remarks", "Waiting to hear who doubles"))
    if state.phase is Phase.REDEAL and not my_question(state):
        return _dark(translate("remarks", "Waiting to hear if anyone asks for a redeal"))
    if view.deal.step is Step.THROWN_IN:
        seat = next(seat for seat in SEATS if view.deal.face_up[seat])
        return _light(narration.thrown_in(state, seat))
    watching = view.seat is None and not for_the_room
    return _dark(translate("remarks", "You are watching")) if watching else None


def timeout(state: State, event: Acted) -> str:
    mine, name = event.seat == state.view.seat, words.seat_name(state, event.seat)
    match event.action:
        case Name(contract) if mine:
            text = translate("remarks", "Time ran out, so {contract} was named for you")
            return text.format(contract=present(contract).name)
        case Name(contract):
            text = translate("remarks", "Time ran out for {name}, so {contract} was named")
            return text.format(name=name, contract=present(contract).name)
        case Play(card) if mine:
            text = translate("remarks", "Time ran out, so the {card} was played for you")
            return text.format(card=words.card_name(card))
        case Play(card):
            text = translate("remarks", "Time ran out for {name}, so the {card} was played")
            return text.format(name=name, card=words.card_name(card))
    return ""


def doubling_timeout() -> str:
    return translate("remarks", "Time ran out, so the cards that you marked were not doubled")


def _light(text: str) -> Note:
    return Note(text, theme.PEARL, theme.INK)


def _dark(text: str) -> Note:
    return Note(text, theme.PANEL, theme.PEARL)
