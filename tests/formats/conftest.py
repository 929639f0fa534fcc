import pytest
from browsers import Chromium, chromium_browser, firefox_tab


@pytest.fixture(scope="module")
def chromium():
    with chromium_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with firefox_tab(tmp_path_factory.mktemp("downloads")) as tab:
        yield tab


@pytest.fixture(params=["chromium", "firefox"])
def tab(request):
    """Afterwards, checks that the page logged no error and asked for nothing."""
    browser = request.getfixturevalue(request.param)
    tab = Chromium(browser) if request.param == "chromium" else browser
    tab.trouble.clear()
    tab.resize(1280)
    yield tab
    if request.param == "chromium":
        tab.page.close()
    assert tab.trouble == []
