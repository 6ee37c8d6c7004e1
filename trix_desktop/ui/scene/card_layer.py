"""The cards on the table: one sprite for each placement, and how sprites come, move and go."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGraphicsScene

from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import SEATS, Seat, after
from trix_desktop.table.messages import Dealt, Event, State, TrickTaken
from trix_desktop.ui.art.cards import Deck, Look, card_picture
from trix_desktop.ui.scene import motion
from trix_desktop.ui.scene.arrange import FLYING_Z, Key, Placement
from trix_desktop.ui.scene.geometry import Geometry, Pose, side_of
from trix_desktop.ui.scene.motion import Animator, Sprite

_UNNOTICED_TURN = 4
"""Degrees."""


class CardLayer:
    def __init__(
        self,
        scene: QGraphicsScene,
        animator: Animator,
        geometry: Geometry,
        deck: Deck,
        ratio: float,
    ) -> None:
        self._scene, self._animator = scene, animator
        self._geometry, self._deck, self._ratio = geometry, deck, ratio
        self._placements: Mapping[Key, Placement] = {}
        self.sprites: dict[Key, Sprite] = {}

    def show(
        self,
        placements: Mapping[Key, Placement],
        state: State,
        events: tuple[Event, ...] = (),
        seconds: float = motion.MOVE,
    ) -> None:
        """Events only say where new cards come from, and where old ones go."""
        dealt = any(isinstance(event, Dealt) for event in events)
        taker = next((event.seat for event in events if isinstance(event, TrickTaken)), None)
        for key in [key for key in self.sprites if dealt or key not in placements]:
            self._take_away(key, taker, state)
        if dealt:
            self._deal(placements, state)
        else:
            for key, placement in placements.items():
                if placement != self._placements.get(key):
                    self._move(key, placement, state, seconds)
        self._placements = placements

    def _take_away(self, key: Key, taker: Seat | None, state: State) -> None:
        sprite = self.sprites.pop(key)
        if taker is not None and isinstance(key, Card):
            pile = self._geometry.gathered(side_of(taker, state.view.seat))
            self._animator.move(sprite, pile, motion.GATHER, 0, motion.EASE_IN, then_remove=True)
        else:
            self._animator.move(sprite, sprite.pose, 0, then_remove=True)

    def _deal(self, placements: Mapping[Key, Placement], state: State) -> None:
        dealer = state.view.deal.dealer
        pack = self._geometry.pack(side_of(dealer, state.view.seat))._replace(opacity=0)
        for key, placement in placements.items():
            self.sprites[key] = self._face_down(pack)
            self._dress(key, placement)
        rounds = Counter[Seat]()
        for key, placement in placements.items():
            order = rounds[placement.seat] * len(SEATS) + after(placement.seat, -dealer - 1)
            rounds[placement.seat] += 1
            delay = order * motion.DEAL_GAP
            self._animator.move(self.sprites[key], placement.pose, motion.DEAL, delay)

    def _move(self, key: Key, placement: Placement, state: State, seconds: float) -> None:
        if key not in self.sprites:
            start = placement.pose
            if isinstance(key, Card) and placement.seat != state.view.seat and self._placements:
                start = self._geometry.held_cards(side_of(placement.seat, state.view.seat), 1)[0]
            self.sprites[key] = (
                self._face_down(start) if start.facing < 0 else Sprite(self._scene, start)
            )
        sprite = self.sprites[key]
        self._dress(key, placement)
        if sprite.target != placement.pose:
            self._animator.move(sprite, placement.pose, seconds)
        if placement.flies_over and sprite.pose != sprite.target:
            sprite.item.setZValue(FLYING_Z)
            sprite.landing_z = placement.z

    def _face_down(self, pose: Pose) -> Sprite:
        """Returns a sprite that can set off before its face has been drawn."""
        sprite = Sprite(self._scene, pose)
        back = card_picture(self._deck, None, round(pose.width), self._ratio, Look.PLAIN)
        sprite.wear(back, back, pose._replace(angle=0))
        return sprite

    def _dress(self, key: Key, placement: Placement) -> None:
        sprite, pose = self.sprites[key], placement.pose
        picture = partial(
            card_picture, self._deck, width=round(pose.width), ratio=self._ratio, angle=pose.angle
        )

        def draw() -> None:
            face = picture(key if isinstance(key, Card) else None, look=placement.look)
            back = picture(None, look=Look.PLAIN) if sprite.pose.facing < 0 else face
            sprite.wear(face, back, pose)

        if (
            sprite.pose.width == pose.width
            and abs(sprite.pose.angle - pose.angle) < _UNNOTICED_TURN
        ):
            # As a fan closes up, its cards then only slide.
            sprite.pose = sprite.pose._replace(angle=pose.angle)
        if isinstance(key, Card) and not sprite.item.pixmap().isNull():
            # A card that is on its way to the table comes before those that stay in the hand.
            played = pose.width != sprite.target.width and sprite.pose.opacity > 0
            self._animator.draw_soon(sprite, draw, first=played)
        else:
            draw()
        sprite.item.setZValue(placement.z)
        sprite.landing_z = None
