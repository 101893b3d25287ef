"""A test client for accounts, check-ins and readings."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import select, update

from tests.web.person import Person
from webapp.account.tables import CheckRow
from webapp.interviews.stored import decoded, encoded
from webapp.storage import InterviewRow

PASSWORD = "three random words"
COLD = "I have had a runny nose and sneezing for 2 days"
UNITS = {"temperature": "°C", "glucose": "mmol/L"}


class Holder(Person):
    def register(self, name="robin", path="/account/new"):
        self.get(path).submit(name=name, password=PASSWORD, again=PASSWORD)
        self.code = self.page.select_one(".recovery").string
        return self.follow("I have kept my code")

    def sign_in(self, name="robin", password=PASSWORD):
        return self.get("/account/sign-in").submit(name=name, password=password)

    def recover(self, code, password="a quite new password"):
        return self.get("/account/recover").submit(name="robin", code=code, password=password, again=password)

    @property
    def is_signed_in(self):
        return self.get("/account/").path == "/account/"

    def add_person(self, name="Robin", days_old=40 * 366, sex="male", who="me"):
        born = datetime.now(UTC) - timedelta(days=days_old)
        self.get("/account/people/new")
        return self.submit(who=who, name=name, sex=sex, day=born.day, month=born.month, year=born.year)

    def follow(self, text):
        return self.get(next(link["href"] for link in self.page.select("main a") if text in link.get_text()))

    def press(self, text, **fields):
        next(button for button in self.page.select("main button") if text in button.get_text())["id"] = "pressed"
        return self.submit("#pressed", **fields)

    def begin_for(self, name, words=COLD):
        self.say(words).press(name)
        return self.submit("[name=confirm]") if self.path == "/check/story" else self

    def track(self, sex="male", pregnancy=None):
        self.get("/").press("I only have a home reading").introduce(sex=sex)
        return self.submit(pregnancy=pregnancy) if pregnancy else self

    def measure(self, when="0", units=UNITS, **figures):
        fields = {f"answer.{name}": str(figure) for name, figure in figures.items()}
        fields |= {f"unit.{name}": unit for name, unit in units.items()}
        return self.get("/check/readings").press("Save the reading", when=when, **fields)

    def check_in(self, feeling, words=""):
        self.get("/check/again").submit(words=words)
        if self.path == "/check/story":
            self.submit("[name=confirm]")
        return self.compare(feeling, "something" if words else "nothing").finish()

    def compare(self, feeling, news):
        return self.submit(**{"answer.since_last_time": feeling, "answer.new_since_last_time": news})

    @property
    def level(self):
        """Of the result, or of the banner on any other page."""
        panel = self.page.select_one(".verdict, .warning")
        return panel and panel["class"][-1].removeprefix("level-")

    def rewrite(self, change):
        """Applies a change to the text of every stored interview."""
        with self.app.extensions["store"].engine.begin() as connection:
            for table in (InterviewRow, CheckRow):
                for state in connection.scalars(select(table.state)).all():
                    connection.execute(update(table).where(table.state == state).values(state=change(state)))
        return self

    def wait(self, days):
        """Moves every stored interview that far into the past."""
        gap = timedelta(days=days)

        def earlier(state):
            old = decoded(state)
            timed = {
                name: tuple(replace(entry, time=entry.time - gap) for entry in getattr(old, name))
                for name in ("earlier", "advised", "readings")
            }
            measured = old.measured and old.measured - gap
            return encoded(replace(old, started=old.started - gap, measured=measured, **timed))

        return self.rewrite(earlier)
