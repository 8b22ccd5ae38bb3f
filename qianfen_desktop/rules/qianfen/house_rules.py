"""Qianfen's four house rules."""

from dataclasses import dataclass

from qianfen_desktop.rules.options import Option, Options, resolve_options

OPTIONS = (
    Option("target", 1000, range(100, 10001)),
    Option("kitty", "safe", ("safe", "last_trick", "last_trick_double", "no_points")),
    Option("throw_check", "everyone", ("everyone", "opponents")),
    Option("revokes", "blocked", ("blocked", "penalised")),
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    target: int
    kitty_factor: int  # how many times attackers who win the last trick add the buried points
    may_bury_points: bool
    partner_spoils_throw: bool
    may_revoke: bool

    @staticmethod
    def chosen(options: Options) -> "HouseRules":
        values = resolve_options(OPTIONS, options)
        return HouseRules(
            target=int(values["target"]),
            kitty_factor={"last_trick": 1, "last_trick_double": 2}.get(str(values["kitty"]), 0),
            may_bury_points=values["kitty"] != "no_points",
            partner_spoils_throw=values["throw_check"] == "everyone",
            may_revoke=values["revokes"] == "penalised",
        )

    @property
    def options(self) -> Options:
        """The choices that give these rules."""
        kitty = ("safe", "last_trick", "last_trick_double")[self.kitty_factor]
        return {
            "target": self.target,
            "kitty": kitty if self.may_bury_points else "no_points",
            "throw_check": "everyone" if self.partner_spoils_throw else "opponents",
            "revokes": "penalised" if self.may_revoke else "blocked",
        }
