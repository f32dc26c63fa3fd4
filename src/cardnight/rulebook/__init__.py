"""Each game's rules in words, from its `rulebook.toml`, and the judge of a single play."""

from cardnight.rulebook.in_force import PlainSection, plain_rules, rules_in_force

__all__ = ["PlainSection", "plain_rules", "rules_in_force"]
