"""An update's events as sounds, speech and flourishes, and as words for a screen reader."""

from typing import Any

from qianfen_desktop.coach.words import spoken, spoken_card
from qianfen_desktop.i18n import tr
from qianfen_desktop.present.face import Face
from qianfen_desktop.present.games import PRESENTERS
from qianfen_desktop.present.moment import Moment
from qianfen_desktop.present.reports import Summary
from qianfen_desktop.present.screen import Cue
from qianfen_desktop.present.sounds import Sound
from qianfen_desktop.present.speech import narrated
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import RoundEnded
from qianfen_desktop.rules.games import game_named


def cue_of_update(now: Moment[Any], before: Update | None) -> Cue:
    """Of several sounds only the most important is kept."""
    update, presenter = now.update, PRESENTERS[now.update.game]
    cues = [cue for event in update.events if (cue := presenter.cue(now, event))]
    for event in update.events:
        if isinstance(event, RoundEnded):
            summary = presenter.reports.summary(now)
            verdict = Sound.WIN if update.neutral or _went_well(update, event, summary) else Sound.LOSE
            said = narrated(summary.verdict.text if summary.verdict else summary.title)
            cues.append(Cue(verdict if event.result.counts else None, summary.title, speech=(said,)))
    turn = bool(update.events) and now.my_turn and (before is None or before.view.turn != update.view.turn)
    return Cue(
        max((cue.sound for cue in cues if cue.sound), key=list(Sound).index, default=None),
        spoken(" ".join([cue.spoken for cue in cues if cue.spoken] + [tr("It is your turn.")] * turn)),
        next((cue.flourish for cue in cues[::-1] if cue.flourish), None),
        turn,
        tuple(speech for cue in cues for speech in cue.speech),
    )


def spoken_face(face: Face) -> str:
    """Of a card in the viewer's hand."""
    return ", ".join(
        filter(None, [spoken_card(face.held[0]), face.tag, tr("cannot be played") * face.dimmed])
    )


def _went_well(update: Update, ended: RoundEnded, summary: Summary) -> bool:
    if summary.ranking:
        return any(each.own and each.place == 1 for each in summary.ranking)
    return ended.result.scored[game_named(update.game).side_of(update.view.seat)] == max(ended.result.scored)
