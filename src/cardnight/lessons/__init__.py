"""Demo rounds: reads each game's `lesson.toml`, and judges a learner's tries by the real rules."""
