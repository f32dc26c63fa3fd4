"""The daily deal and challenges: the same cards for everyone, and how each did. No I/O."""
