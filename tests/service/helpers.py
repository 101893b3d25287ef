"""Test clients, and ways to look behind the pages."""

import re

import requests
from bs4 import BeautifulSoup
from flask import Flask, Response, request
from flask.testing import FlaskClient
from sqlalchemy import select, update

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
