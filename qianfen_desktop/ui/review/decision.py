"""One decision of a review: the trick as it stood, what was chosen, and what the expert makes of it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from qianfen_desktop.coach.faults import one_line
from qianfen_desktop.coach.reasons import tidy
from qianfen_desktop.i18n import tr
from qianfen_desktop.model.review import Review
from qianfen_desktop.present.games import PRESENTERS
from qianfen_desktop.present.reports import CardLine
from qianfen_desktop.present.review import namer, reason_for
from qianfen_desktop.rules.game import Action
from qianfen_desktop.ui.table.reports import card_lines
from qianfen_desktop.ui.widgets import STRETCH, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.card_text import card_text
from qianfen_desktop.ui.widgets.cards.row import TINY, CardRow


def decision_panel(review: Review, at: int, names: Sequence[str] | None, four_colours: bool) -> QLayout:
    decision, words = review.decisions[at], PRESENTERS[review.game].review
    view, mistake, name = decision.view, review.mistakes.get(at), namer(names, review.seat)
    recap = words.recap(view)

    def line(title: str, action: Action) -> CardLine:
        move = words.move(view, action)
        return CardLine(title, (), instead=move) if isinstance(move, str) else CardLine(title, move)

    plays = (
        row(label(one_line(name(seat), 8), "quiet"), CardRow(cards, four_colours, TINY), spacing=5)
        for seat, cards in recap.plays
    )
    lines = [
        CardLine(tr("Hand", context="review"), recap.hand),
        line(tr("Chosen", context="review"), decision.action),
    ]
    said: list[Part] = [label(_all_well(review, at), "say", wrap=True)]
    if mistake:
        lines.append(line(tr("Better", context="review"), mistake.better))
        said = [card_text(reason_for(review.game, view, mistake, name).full, "say", four_colours)]
    if sequel := words.sequel(view, review.last_view, name):
        said.append(card_text(tidy(sequel), "quiet", four_colours))
    return column(
        label(f"{recap.place} · {recap.standing}", "quiet", wrap=True),
        row(*plays, STRETCH, spacing=12),
        card_lines(lines, four_colours),
        frame("rule"),
        *said,
        STRETCH,
        spacing=4,
    )


def _all_well(review: Review, at: int) -> str:
    if at not in review.choices:
        return tr("There was no other move.")
    if at not in review.appraisals:
        return tr("The search did not finish, so this move has not been judged.")
    if review.appraisals[at] is None:
        return tr("The expert does not judge this kind of move.")
    return tr("The expert found nothing clearly better.")
