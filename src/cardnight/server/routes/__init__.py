"""What each address answers. Every module's `ROUTES` is listed in `server/app.py`."""
