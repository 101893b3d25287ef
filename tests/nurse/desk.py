"""One screen on an intake, which sends the form as the page's script does."""

from bs4 import BeautifulSoup

from webapp.nurse import records
from webapp.nurse.picture import pictured

WELL = {"pulse": 72, "systolic": "124/78", "breathing_rate": 14, "oxygen_saturation": 98, "temperature": 36.8}
WELL |= {"on_oxygen": "no", "consciousness": "alert"}


def text_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


class Desk:
    def __init__(self, client, number=None, mode="visit"):
        self.client, self.token = client, client.token
        self.number = number or int(client.submit("/nurse/intakes", {"mode": mode}).request.path.split("/")[-1])
        self.path = f"/nurse/intakes/{self.number}"
        page = BeautifulSoup(client.get(self.path).text, "html.parser")
        self.hidden = {box["name"]: box["value"] for box in page.select("#intake [type=hidden]")}

    def send(self, heard=True, **fields):
        """With `heard` false, the reply is lost on the way back."""
        reply = self.client.post(self.path, data=self.hidden | fields, headers={"Accept": "application/json"}).json
        if heard and "fields" in reply:
            self.hidden |= {f"base-{name}": base for name, (_, base) in reply["fields"].items()}
            asking = BeautifulSoup(reply["regions"]["questions"], "html.parser").input["value"]
            self.hidden |= {"seen": reply["version"], "asking": asking}
        self.reply = reply
        return self

    def measure(self, **readings):
        return self.send(**{f"v-{name}": value for name, value in readings.items()})

    def press(self, region, start):
        buttons = BeautifulSoup(self.reply["regions"][region], "html.parser").select("button[name=do]")
        return self.send(do=next(button["value"] for button in buttons if button["value"].startswith(start)))

    def close(self, **fields):
        return self.send(do="decide 3", reason="Judgement").send(do="close", **{"disposition": "home", **fields})

    def shows(self, region):
        return text_of(self.reply["regions"][region])

    @property
    def refusal(self):
        return (self.reply.get("refusal") or {}).get("text", "")

    @property
    def picture(self):
        with self.client.application.app_context():
            return pictured(records.load(self.number).intake)

    @property
    def note(self):
        return BeautifulSoup(self.client.get(f"{self.path}/note").text, "html.parser").select_one("#note-text").text
