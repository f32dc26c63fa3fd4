"""What a release wrote and promised, held against today's code.

Each module here observes one thing through public surfaces. `write.py` ran them on the release and
saved what they saw; the tests run them again, and allow only additions.
"""
