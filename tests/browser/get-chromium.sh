#!/bin/sh
# Makes sure that the browser tests have a Chromium. The argument is the folder that holds Playwright.
set -eu
bin=$1

command -v chromium >/dev/null && exit 0

# A download can succeed on a machine that lacks the libraries to start it.
starts='
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
'
if "$bin/playwright" install --only-shell chromium && "$bin/python" -c "$starts"; then
    exit 0
fi

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Playwright's Chromium is not usable here. Installing the system's package."
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-liberation >/dev/null
    exit 0
fi

echo "The browser tests need Chromium. Install it, or run: $bin/playwright install --with-deps chromium" >&2
exit 1
