"""`send` against a real SMTP server on loopback."""

import base64
import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from mail_support import DROP, SECRET, STALL, mail_server, parse, smtp_settings
from support import cli, customers, project

from liftreport.base import stored
from liftreport.base.errors import InputError
from liftreport.deliver import courier, dispatch, server

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")
TO, CC, BCC, NORTH = (f"{team}@example.com" for team in ("marketing", "finance", "audit", "north"))
EVERYONE = [[TO, CC, BCC], [NORTH]]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    email = {"from": "analytics@example.com", "to": [TO], "cc": [CC, TO], "bcc": [BCC], "smtp": smtp_settings(folder)}
    editions = [{"name": "north", "only": {"region": "North"}, "to": [NORTH]}]
    settings = {"title": "Churn", "period": "2026-09", "history": "history", "template": "executive"}
    cli("run", project(folder, customers(), email=email, editions=editions, **settings), "--format", "pdf")
    return folder


@pytest.fixture
def config(built, tmp_path):
    """A finished run. The data is gone, as `send` must not need it."""
    return shutil.copytree(built, tmp_path / "copy", ignore=shutil.ignore_patterns("data.csv")) / "config.yaml"


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setattr(courier, "sleep", (taken := []).append)
    return taken


@pytest.fixture
def serve(monkeypatch):
    def start(*arguments, **options):
        inbox = stack.enter_context(mail_server(*arguments, **options))
        monkeypatch.setenv("SMTP_PORT", str(inbox.port))
        return inbox

    monkeypatch.setenv("SMTP_PASSWORD", SECRET)
    with ExitStack() as stack:
        yield start


@pytest.fixture
def inbox(serve):
    return serve()


def send(config, *settings, status=0):
    """Settings are flags, or KEY=VALUE."""
    words = [word for each in settings for word in ([each] if each.startswith("--") else ["--set", each])]
    return cli("send", config, *words, status=status).output


def records(config):
    return sorted((config.parent / "history" / "sent").glob("*.json"))


def change_manifest(config, /, **changes):
    path = config.parent / "report" / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_each_report_goes_to_its_own_recipients_over_starttls(config, inbox):
    send(config)
    assert inbox.recipients == EVERYONE
    assert inbox.logins == ["PLAIN"] * 2
    assert set(inbox.greetings) == {"example.com"}
    whole, north = inbox.messages
    assert (whole["To"], whole["Cc"], north["To"], north["Cc"]) == (TO, f"{CC}, {TO}", NORTH, None)
    assert BCC.encode() not in inbox.envelopes[0].content
    assert whole["Message-ID"].endswith("@example.com>") and whole["Date"].datetime.tzinfo
    for mail, folder, name in ((whole, "", "Churn_2026-09.pdf"), (north, "north", "Churn_north_2026-09.pdf")):
        [pdf] = mail.iter_attachments()
        assert pdf.get_filename() == name
        assert pdf.get_content() == (config.parent / "report" / folder / "report.pdf").read_bytes()
    assert whole.get_body(("plain",)).get_content() != north.get_body(("plain",)).get_content()


@pytest.mark.parametrize("security", ["tls", "none"])
def test_implicit_tls_and_a_plain_server_on_loopback(config, serve, security):
    inbox = serve(security, auth_exclude_mechanism=["PLAIN"])
    send(config, f"email.smtp.security={security}")
    assert (inbox.recipients, inbox.logins) == (EVERYONE, ["LOGIN"] * 2)


@pytest.mark.parametrize("token", ["short-token", "long-token" * 60], ids=["short", "long"])
def test_oauth2(config, inbox, token):
    inbox.token = token
    send(config, "email.smtp.password=", f"email.smtp.token={token}")
    assert (inbox.recipients, inbox.logins) == (EVERYONE, ["XOAUTH2"] * 2)


@pytest.mark.parametrize("kind", ["password", "token"])
def test_a_wrong_secret_is_tried_once_and_never_shown(config, inbox, kind):
    wrong = "Wrong-hörse-battery-42"
    output = send(config, "email.smtp.password=", f"email.smtp.{kind}={wrong}", status=4)
    assert "refused the login: 535 5.7.8" in output and TO in output and NORTH in output
    assert len(inbox.logins) == 1
    written = "".join(path.read_text("latin-1") for path in config.parent.rglob("*") if path.is_file())
    for form in (wrong[8:], *(base64.b64encode(wrong.encode()[start:]).decode()[:12] for start in range(3))):
        assert form not in output + written


def test_a_retried_job_mails_nobody_twice_unless_asked(config, built, inbox):
    send(config)
    first = {path: path.read_bytes() for path in records(config)}
    shutil.rmtree(config.parent / "report")
    shutil.copy(built / "data.csv", config.parent)
    cli("run", config, "--format", "pdf", "--set", "top=10%")
    assert "already sent" in send(config)
    assert inbox.recipients == EVERYONE
    send(config, "--resend")
    assert inbox.recipients == EVERYONE * 2
    assert len({mail["Message-ID"] for mail in inbox.messages}) == len(records(config)) == 4
    assert {path: path.read_bytes() for path in first} == first


def test_a_new_period_or_config_is_a_new_report(config, inbox):
    send(config)
    change_manifest(config, period="2026-10")
    send(config, "period=2026-10")
    change_manifest(config, config="other.yaml", period="2026-09")
    send(config.rename(config.with_name("other.yaml")))
    assert inbox.recipients == EVERYONE * 3


def test_with_no_period_or_history_the_figures_tell_reports_apart(config, inbox):
    plain = ["history=", "period=", "editions="]
    for seed, mailed in ((1, 1), (1, 1), (2, 2)):
        customers(300, seed).to_csv(config.with_name("data.csv"), index=False)
        cli("run", config, "--format", "pdf", *(f"--set={each}" for each in plain))
        send(config, *plain)
        assert len(inbox.envelopes) == len(list(config.parent.glob("report/sent/*.json"))) == mailed


def test_monthly_goes_by_the_calendar_when_there_is_no_period(config, inbox, monkeypatch):
    plain = ["history=", "period=", "editions="]
    october_3 = 1791000000
    for day, mailed in ((0, 1), (1, 1), (2, 1), (31, 2), (32, 2)):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(october_3 + day * 86400))
        customers(300, day).to_csv(config.with_name("data.csv"), index=False)
        cli("run", config, "--format", "pdf", *(f"--set={each}" for each in plain))
        send(config, "--monthly", *plain)
        assert len(inbox.envelopes) == mailed


def test_a_refused_address_is_named_and_a_retry_mails_only_it(config, inbox, pauses):
    inbox.answers[CC] = ["550 5.1.1 No such user"]
    output = send(config, status=4)
    assert f"not sent to {CC}:" in output and "550 5.1.1 No such user" in output
    assert (inbox.recipients, pauses) == ([[TO, BCC], [NORTH]], [])
    send(config)
    assert inbox.recipients[2:] == [[CC]]


@pytest.mark.parametrize(
    ("step", "answer", "expected"),
    [
        (CC, "450 Greylisted", [[TO, BCC], [CC], [NORTH]]),
        ("DATA", "451 Try later", EVERYONE),
        (CC, DROP, EVERYONE),
    ],
)
def test_temporary_failures_are_retried_with_back_off(config, inbox, pauses, step, answer, expected):
    inbox.answers[step] = [answer] * 2
    send(config)
    assert (inbox.recipients, pauses) == (expected, [2, 4])


@pytest.mark.parametrize(("answer", "retries"), [("451 Try later", 3), ("554 Looks like spam", 0)])
def test_one_failing_report_does_not_stop_the_next(config, inbox, pauses, answer, retries):
    inbox.answers = {"DATA": [answer] * (retries + 1), CC: ["550 No such user"]}
    output = send(config, status=4)
    assert f"not sent to {TO}, {BCC}:" in output and answer in output and "No such user" in output
    assert (inbox.recipients, len(pauses), inbox.asked.count(CC)) == ([[NORTH]], retries, 1)


def many(count):
    addresses = [f"person{number}@example.com" for number in range(count)]
    return addresses, ["editions=", "email.cc=", "email.bcc=", f"email.to=[{', '.join(addresses)}]"]


@pytest.mark.parametrize("answer", ["452 4.5.3 Too many", "552 Too many recipients", "550 5.5.3 Too many"])
@pytest.mark.parametrize(("count", "limit", "sizes"), [(51, 50, [50, 1]), (13, 2, [2, 2, 2, 2, 2, 2, 1])])
def test_more_recipients_than_the_server_takes_go_in_batches(config, inbox, pauses, answer, count, limit, sizes):
    inbox.limit, inbox.too_many = limit, answer
    addresses, settings = many(count)
    for _ in range(2):
        send(config, *settings, "email.smtp.retries=0")
    assert (list(map(len, inbox.recipients)), sum(inbox.recipients, []), pauses) == (sizes, addresses, [])


@pytest.mark.parametrize(("answer", "status"), [(DROP, 4), ("451 Try later", 0)])
def test_a_failed_batch_leaves_the_others_alone(config, inbox, answer, status):
    inbox.limit, inbox.answers["DATA"] = 2, ["250 OK", answer]
    addresses, settings = many(5)
    send(config, *settings, status=status)
    send(config, *settings)
    assert sorted(sum(inbox.recipients, [])) == addresses


def test_552_for_a_recipient_is_temporary(config, inbox, pauses):
    inbox.answers[TO] = ["552 Mailbox full"] * 2
    send(config)
    assert (inbox.recipients, pauses) == ([[CC, BCC], [TO], [NORTH]], [2, 4])


def test_a_server_that_takes_nobody_is_given_up(config, inbox, pauses):
    inbox.limit = 0
    assert "452 Too many" in send(config, "editions=", status=4)
    assert (inbox.recipients, pauses) == ([], [2, 4, 8])


def test_the_final_dot_gets_ten_minutes(config, inbox, monkeypatch):
    waits, getreply = [], server.Client.getreply
    monkeypatch.setattr(server.Client, "getreply", lambda self: waits.append(self.sock.gettimeout()) or getreply(self))
    send(config, "editions=")
    *before, final_dot, goodbye = waits
    assert (set(before), final_dot, goodbye) == ({30}, 600, 30)


def test_a_send_cancelled_while_it_waits_for_that_answer_does_not_mail_again(config, inbox):
    inbox.answers["DATA"] = [STALL]
    with start_send(config) as first:
        wait_until(lambda: not inbox.answers["DATA"])
        first.send_signal(signal.SIGTERM)
    assert first.returncode == 130 and "may or may not have reached" in send(config)
    assert inbox.recipients == [[NORTH]]


def test_a_connection_lost_after_the_final_dot_is_not_retried(config, inbox):
    inbox.answers["DATA"] = [DROP]
    assert "may or may not have reached" in send(config, status=4)
    [doubtful] = [path for path in records(config) if not json.loads(path.read_text())["confirmed"]]
    assert f"remove {doubtful}" in send(config)
    assert inbox.recipients == EVERYONE
    doubtful.unlink()
    send(config)
    assert inbox.recipients[2:] == EVERYONE[:1]


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.parametrize(("name", "trust"), [("127.0.0.1", ""), ("mail.example.com", "ca.pem")])
def test_a_certificate_that_does_not_verify(config, serve, pauses, security, name, trust):
    inbox = serve(security, name)
    output = send(config, f"email.smtp.security={security}", f"email.smtp.ca_file={trust}", status=4)
    assert "does not verify" in output
    assert inbox.logins == inbox.asked == pauses == records(config) == []


@pytest.mark.parametrize(("security", "words"), [("starttls", "does not offer STARTTLS"), ("tls", "TLS with")])
def test_no_downgrade_to_a_server_without_tls(config, serve, security, words):
    inbox = serve("none")
    assert words in send(config, f"email.smtp.security={security}", status=4)
    assert inbox.logins == inbox.asked == []


def test_a_silent_server_times_out(config, serve, monkeypatch, pauses):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("SMTP_PORT", str(silent.getsockname()[1]))
        output = send(config, "email.smtp.timeout=0.05", "email.smtp.retries=1", status=4)
    assert "timed out after 0.05 seconds" in output
    assert (pauses, records(config)) == ([2, 2], [])


def test_no_unencrypted_login_beyond_loopback(config, inbox, monkeypatch):
    monkeypatch.setattr(server.Server, "connect", lambda *_: pytest.fail("it tried to connect"))
    assert "unencrypted" in send(config, "email.smtp.security=none", "email.smtp.host=mail.invalid", status=2)


@pytest.mark.parametrize("offered", [True, False])
def test_addresses_outside_ascii(config, serve, offered):
    inbox = serve(enable_SMTPUTF8=offered)
    output = send(config, "editions[0].to=[büro@example.com, nord@straße.example]", status=0 if offered else 4)
    assert inbox.recipients[1] == ["büro@example.com"] * offered + ["nord@xn--strae-oqa.example"]
    assert ("To: büro@example.com".encode() in inbox.envelopes[1].content) == offered
    assert offered or ("not sent to büro@example.com" in output and inbox.envelopes[1].content.isascii())


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("period=2026-10", "is for 2026-09"),
        ("editions[0].name=south", 'did not write "south"'),
        ("email=", "is needed to send"),
        ("email.smtp=", "--dry-run"),
        ("email.smtp.ca_file=config.yaml", "no PEM certificate"),
        ("email.smtp.password=${NOT_SET}", "NOT_SET is not set"),
        ("editions[0].to=north@-ü-.example", "not a valid email address"),
        ("history=config.yaml", "cannot keep the send record"),
    ],
)
def test_settings_that_are_refused_before_anything_is_sent(config, inbox, setting, words):
    assert words in send(config, setting, status=2)
    assert inbox.logins == []


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda config: cli("run", config, status=2), "did not finish"),
        (lambda config: (config.parent / "report/manifest.json").unlink(), "no manifest.json"),
        (lambda config: (config.parent / "report/north/report.pdf").write_text("x"), "has changed"),
        (lambda config: change_manifest(config, config="other.yaml"), "that of other.yaml"),
    ],
    ids=["the run died", "no manifest", "a changed file", "another config"],
)
def test_runs_that_are_refused_even_with_force(config, inbox, spoil, words):
    spoil(config)
    assert words in send(config, "--force", status=2)
    assert inbox.logins == []


def test_a_run_without_a_pdf_or_recipients_is_refused(config, inbox):
    assert "nobody to send to" in send(config, "editions=", "email.to=", "email.cc=", "email.bcc=", status=2)
    customers(300, seed=5).to_csv(config.with_name("data.csv"), index=False)
    cli("run", config, "--format", "json")
    assert "wrote no email" in send(config, status=2)


def test_a_failed_gate_needs_force(config, inbox):
    change_manifest(config, passed=False)
    assert "--force" in send(config, status=3)
    assert inbox.logins == []
    send(config, "--force")
    assert inbox.recipients == EVERYONE


def test_a_dry_run_needs_no_secret_records_nothing_and_repeats(config, monkeypatch):
    monkeypatch.delenv("SMTP_PASSWORD", raising=False)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1791000000")
    assert BCC in send(config, "--dry-run")
    paths = [config.parent / "report" / folder / "report.eml" for folder in ("", "north")]
    first = [path.read_bytes() for path in paths]
    send(config, "--dry-run", "email.smtp=")
    assert [path.read_bytes() for path in paths] == first
    assert [parse(content)["To"] for content in first] == [TO, NORTH]
    assert parse(first[0])["Date"].datetime.timestamp() == 1791000000
    assert not list(config.parent.rglob("sent"))


def test_records_of_format_1_still_count(config, inbox):
    shutil.copytree(Path(__file__).parent.parent / "fixtures" / "sent-format-1", config.parent / "history" / "sent")
    assert f"may or may not have reached {NORTH}" in send(config)
    assert inbox.recipients == [[CC, BCC]]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("}", "", "is damaged"), ("example", "exbmple", "is damaged"), ('"format": 1', '"format": 2', "was written by a")],
)
def test_a_damaged_record_is_named(config, inbox, old, new, words):
    shutil.copytree(Path(__file__).parent.parent / "fixtures" / "sent-format-1", config.parent / "history" / "sent")
    path = records(config)[0]
    path.write_text(path.read_text().replace(old, new))
    assert f"{path} {words}" in send(config, status=2)
    assert inbox.logins == []


@pytest.mark.parametrize(("room", "status", "words"), [(0, 2, "disk is full"), (1, 4, "is not on record")])
def test_sending_stops_when_the_record_cannot_be_written(config, inbox, monkeypatch, room, status, words):
    writes = iter([dispatch.write_files] * room)

    def full(files):
        raise InputError("the disk is full.")

    for module in (dispatch, stored):
        monkeypatch.setattr(module, "write_files", lambda files: next(writes, full)(files))
    assert words in send(config, status=status)
    assert inbox.recipients == EVERYONE[:room]


def start_send(config):
    return subprocess.Popen([sys.executable, "-m", "liftreport", "send", config], stdout=subprocess.DEVNULL)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_stdout_loses_no_record(config, inbox):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-m", "liftreport", "send", config], stdout=full, stderr=full)
    assert (done.returncode, inbox.recipients) == (0, EVERYONE)
    assert [json.loads(path.read_text())["confirmed"] for path in records(config)] == [True, True]


def test_a_second_send_waits_for_the_first(config, inbox):
    inbox.delay = 0.4
    with start_send(config) as first:
        wait_until(lambda: inbox.asked)
        assert "already sent" in send(config)
    assert (first.returncode, inbox.recipients) == (0, EVERYONE)


def test_a_killed_send_leaves_its_record_and_no_lock(config, inbox, monkeypatch):
    monkeypatch.setattr(dispatch, "LOCK_WAIT", 0.05)
    inbox.answers[NORTH] = [STALL]
    with start_send(config) as first:
        try:
            wait_until(lambda: NORTH in inbox.asked)
            assert "another send still holds" in send(config, status=4)
        finally:
            first.kill()
    send(config)
    assert inbox.recipients == EVERYONE
