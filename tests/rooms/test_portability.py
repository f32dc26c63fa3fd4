import subprocess
import sys

from cardnight.games import GAMES


def test_rooms_play_with_no_web_server_database_compiler_or_thread():
    command = [sys.executable, "-m", "tests.rooms.bare_table", *GAMES]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert [line.split()[0] for line in done.stdout.splitlines()] == list(GAMES)
