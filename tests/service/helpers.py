"""Test clients, and ways to look behind the pages."""

import re

import requests
from bs4 import BeautifulSoup
from click.testing import CliRunner
from flask import Flask, Response, request
from flask.testing import FlaskClient
from sqlalchemy import select, update

from webapp.cli import main
from webapp.staff.accounts import Accounts

PASSWORD = "correct horse battery"


class Client(FlaskClient):
    def submit(self, path, data=(), **options):
        """Posts a form with its CSRF token, and follows redirects unless told not to."""
        options.setdefault("follow_redirects", True)
        return self.post(path, data={"csrf_token": self.token, **dict(data)}, **options)

    @property
    def token(self):
        return re.search(r'name="csrf_token" value="([^"]+)"', self.get("/staff/sign-in").text)[1]

    def sign_in(self, name, password=PASSWORD, **options):
        return self.submit("/staff/sign-in", {"name": name, "password": password}, follow_redirects=False, **options)


def visitor(app):
    return Client(app, app.response_class, use_cookies=True)


def add_account(store, name, role="nurse"):
    """With `PASSWORD`, ready to use."""
    accounts = Accounts(store, by="test")
    return accounts.find(name) or accounts.add(name, role, PASSWORD, must_change=False)


def signed_in(app, role="nurse", name=None):
    """A client signed in to an account, which is named after its role unless `name` is given."""
    client = visitor(app)
    assert client.sign_in(add_account(app.extensions["store"], name or role, role).name).status_code == 303
    return client


def front(url):
    """An app that hands each request to the live server at its `url`, so that test clients can use that server."""
    app = Flask("front", static_folder=None)
    app.url = url

    @app.before_request
    def forward():
        headers = {name: value for name, value in request.headers if value}
        address = app.url + request.full_path.removesuffix("?")
        reply = requests.request(
            request.method, address, headers=headers, data=request.get_data(), allow_redirects=False
        )
        return Response(reply.content, reply.status_code, list(reply.raw.headers.items()))

    return app


def signpost(database, *arguments):
    return CliRunner(env={"SIGNPOST_DATABASE_URL": database}).invoke(main, list(map(str, arguments)))


def page(response):
    return BeautifulSoup(response.text, "html.parser")


def rows(app, *columns):
    with app.extensions["store"].engine.connect() as connection:
        return [tuple(row) for row in connection.execute(select(*columns).order_by(columns[0]))]


def set_all(app, table, **values):
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(update(table).values(values))


def says_what_to_do(html):
    """Whether a page gives an ambulance number, a crisis line and the signs of an emergency."""
    return all(part in str(html) for part in ('href="tel:999"', 'href="tel:988"', "Call an ambulance for any"))
