"""Dealing a scene, and following its script through the rules."""

from random import Random

from qianfen_desktop.coach.lessons.lesson import Scene, Step
from qianfen_desktop.coach.lessons.notation import ScriptedMove, Wanted, parse_moves
from qianfen_desktop.rules.cards import Cards, parse_cards, without
from qianfen_desktop.rules.game import SEATS, Action, Deal, Game, Match, seat_after, shuffled
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record


def prepared_deal(game: str, scene: Scene) -> Deal:
    """Each hand starts with the cards listed for it, and is filled up in the same way every time."""
    deck, kitty = game_named(game).deck, parse_cards(scene.kitty)
    wanted = [Wanted.parse(hand) for hand in scene.hands]
    named = (*kitty, *(card for each in wanted for card in each.named))
    if twice := without(named, deck):
        raise ValueError(f"dealt too often: {twice}")
    spare, hands = without(deck, named), []
    for each in wanted:
        hands.append(each.taken_from((*spare, *each.named)))
        spare = without(spare, hands[-1][len(each.named) :])
    spare, size = shuffled(spare, Random(0)), (len(deck) - len(kitty)) // len(SEATS)
    for seat in SEATS:
        lacking = size - len(hands[seat])
        if lacking < 0:
            raise ValueError(f"seat {seat} has more than {size} cards")
        hands[seat], spare = hands[seat] + spare[:lacking], spare[lacking:]
    drawn = (hands[seat_after(scene.first, turn)][at] for at in range(size) for turn in SEATS)
    return Deal(scene.first, (*drawn, *kitty))


def opening(game: str, scene: Scene) -> Position:
    """Where the scene begins: the first moment at which something is played or said."""
    position = Position.opening(Record(game, scene.options, start=scene.start)).deal(
        prepared_deal(game, scene)
    )
    for move in parse_moves(scene.before.replace("kitty", scene.kitty)):
        while not is_due(move, position.match):
            position = position.step()
        position = position.apply(move.action(position.match.hands[move.seat]))
    step = scene.steps[0]
    moves = parse_moves(step.moves)
    while not (is_due(moves[0], position.match) if moves else has_arrived(step, position.match)):
        position = position.step()
    return position


def is_due(move: ScriptedMove, match: Match) -> bool:
    return match.beat is None or match.interrupts(Action(move.seat, move.do, drawn=move.drawn))


def has_arrived(step: Step, match: Match) -> bool:
    """Once the step's moves are made: whether the table should stop here for the learner."""
    if step.accept:
        return is_due(parse_moves(step.accept)[0], match)
    return match.beat in (None, step.pause)


def ways_to(moves: str, hand: Cards, game: Game) -> list[Action]:
    """An action for each of these moves that the learner can make."""
    actions = []
    for move in parse_moves(moves):
        try:
            actions.append(move.action(game.deck if move.do in game.naming else hand))
        except LookupError:
            continue
    return actions
