"""What all games share: cards, shuffling, refusals, and the contract that a game fulfils."""
