"""The mark beside a member that says whether they are near, far, or on a poor connection."""

from PySide6.QtWidgets import QWidget

from trix_desktop.table.lobby import Lobby, Member
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import label, picture, screen_ratio
from trix_desktop.ui.wording.words import translate


def whereabouts(lobby: Lobby, member: Member, with_words: bool) -> list[QWidget]:
    """Returns an icon and its words. Who is near is worth marking only once somebody is far."""
    if member.poor:
        icon, text = "poor", translate("whereabouts", "Poor connection")
    elif member.far:
        icon, text = "far", translate("whereabouts", "Far")
    elif any(each.far for each in lobby.members):
        icon, text = "home", translate("whereabouts", "Near")
    else:
        return []
    colour = theme.LOSS if member.poor else theme.MUTED
    mark = picture(icon_picture(icon, px(18), screen_ratio(), colour), text)
    mark.setObjectName(f"{icon}:{member.id}")
    mark.setToolTip(text)
    return [mark, label(text, "problem" if member.poor else "small")] if with_words else [mark]
