"""Hand messages to the server, and try again where that is both useful and safe."""

import os
import smtplib
from collections.abc import Callable
from datetime import UTC, datetime
from time import sleep

from liftreport.deliver.message import Message
from liftreport.deliver.oauth import Failure
from liftreport.deliver.server import Client, Server, expect_success

LONGEST_PAUSE = 60
Receipt = Callable[[list[str], bool], None]
"""Called at once with those whom the server took the message for, and whether it confirmed that."""
Fates = dict[str, Failure | None]
"""For each recipient who has been dealt with: why they did not get the message, or None if they did."""
_NO_UTF8 = "it does not offer SMTPUTF8, which an address outside ASCII needs"


def _means_too_many(error: Exception) -> bool:
    """Of an answer to RCPT. 552 is an old way to say 452 (RFC 5321, 4.5.3.1.10), and x.5.3 says so too (RFC 3463)."""
    if not isinstance(error, smtplib.SMTPResponseException):
        return False
    return error.smtp_code in (452, 552) or error.smtp_error[:6] in (b"4.5.3 ", b"5.5.3 ")


class Courier:
    def __init__(self, server: Server, warn: Callable[[str], None]) -> None:
        self.server, self.warn = server, warn
        self._no_connection: list[Failure] = []
        """Why each try since the last working connection failed."""

    def deliver(self, message: Message, recipients: list[str], receipt: Receipt) -> dict[str, Failure]:
        """Returns those who did not get it, and why."""
        tries = self.server.smtp.retries + 1
        # Do not repeat a wrong password, or wait for a server that is down, for each of many editions.
        if self._no_connection and (not self._no_connection[-1].temporary or len(self._no_connection) >= 2 * tries):
            return dict.fromkeys(recipients, self._no_connection[-1])
        fates: Fates = {}
        for number in range(1, tries + 1):
            while waiting := [address for address in recipients if address not in fates]:
                self._send_batch(message, waiting, fates, receipt)
            again = [address for address, fate in fates.items() if fate and fate.temporary]
            if not again or number == tries:
                break
            pause = min(2**number, LONGEST_PAUSE)
            self.warn(f"{fates[again[0]]}. Trying again in {pause} seconds.")
            sleep(pause)
            fates = {address: fate for address, fate in fates.items() if address not in again}
        return {address: fate for address, fate in fates.items() if fate}

    def _send_batch(self, message: Message, waiting: list[str], fates: Fates, receipt: Receipt) -> None:
        """One transaction, which settles the fates of as many as the server has room for."""
        client, accepted = None, list[str]()
        try:
            with self.server.connect(message.sender.domain) as client:
                self._no_connection.clear()
                accepted, content = self._address(client, message, waiting, fates)
                if accepted:
                    expect_success(*client.data(content))
                    fates |= dict.fromkeys(accepted)
                    receipt(accepted, True)
        except KeyboardInterrupt:
            if client and client.handed_over and accepted[0] not in fates:
                receipt(accepted, False)
            raise
        except (OSError, UnicodeError) as error:
            failure = self.server.failure(error)
            if client is None:
                self._no_connection.append(failure)
            declined = isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 400
            if client and client.handed_over and not declined:
                fates |= dict.fromkeys(accepted)  # sending again is the classic cause of duplicate mail (RFC 1047)
                receipt(accepted, False)
            else:
                fates |= {address: failure for address in accepted or waiting if address not in fates}

    def _address(self, client: Client, message: Message, waiting: list[str], fates: Fates) -> tuple[list[str], bytes]:
        """Name the sender and the recipients. Returns those accepted, and the content to send them."""
        utf8 = client.has_extn("smtputf8") and (message.international or not "".join(waiting).isascii())
        if not utf8 and not all(box.address.isascii() for box in (message.sender, *message.reply_to)):
            raise smtplib.SMTPNotSupportedError(_NO_UTF8)
        content = message.to_bytes(datetime.now(UTC), utf8=utf8, salt=os.urandom(16))
        options = [f"SIZE={len(content)}"] if client.has_extn("size") else []
        if utf8:
            options += ["SMTPUTF8", "BODY=8BITMIME"]
        expect_success(*client.mail(message.sender.address, options))
        accepted: list[str] = []
        for address in waiting:
            try:
                if not (utf8 or address.isascii()):
                    raise smtplib.SMTPNotSupportedError(_NO_UTF8)
                expect_success(*client.rcpt(address))
                accepted.append(address)
            except (smtplib.SMTPResponseException, smtplib.SMTPNotSupportedError) as error:
                if accepted and _means_too_many(error):
                    break  # the others make the next batch
                failure = fates[address] = self.server.failure(error)
                failure.temporary |= _means_too_many(error)  # not even one fits, or this mailbox is full
        return accepted, content
