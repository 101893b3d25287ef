import os
import shutil
import subprocess
import sys

import pytest

from tests.browser.phone import Phone


@pytest.fixture(scope="session")
def site(kb, tmp_path_factory):
    """The address of `signpost serve`, on a free port."""
    environment = os.environ | {"SIGNPOST_DATA_DIR": str(tmp_path_factory.mktemp("site")), "SIGNPOST_REGION": ""}
    command = [sys.executable, "-m", "webapp", "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        announcement = server.stderr.readline()
        try:
            assert "Serving on" in announcement
            yield announcement.split()[-1]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": shutil.which("chromium")}


@pytest.fixture
def phone(site, new_context):
    phones = []

    def open_phone(width=360, scheme="light", script=True, text=100):
        context = new_context(
            base_url=site, viewport={"width": width, "height": 740}, color_scheme=scheme, java_script_enabled=script
        )
        phones.append(Phone(context.new_page(), site, script, text))
        return phones[-1]

    yield open_phone
    assert [fault for opened in phones for fault in opened.faults] == []
