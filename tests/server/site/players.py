"""A player, as a program would be one."""

from tests.server.clients import http


class PlayerHandle:
    def __init__(self, url, name=None):
        made = http.post(f"{url}/api/players", json={"name": name})
        assert made.status_code == 201, made.text
        self.url, self.id, self.token = url, made.json()["id"], made.json()["token"]

    def ask(self, method, path, body=None):
        headers = {"Cardnight-Player": self.token}
        return http.request(method, f"{self.url}/api/{path}", json=body, headers=headers)

    def get(self, path):
        answer = self.ask("GET", path)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, path, **body):
        return self.ask("POST", path, body)
