"""Playing in a terminal: full screen with Textual, or as plain lines."""
