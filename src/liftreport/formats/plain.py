"""The formats for other programs: CSV and JUnit."""

import csv
import io
from xml.etree import ElementTree

from liftreport.base.labels import as_cell
from liftreport.document.publication import Publication
from liftreport.notes.gates import gate_rule, gate_sentence, gate_subject


def render_csv(publication: Publication) -> bytes:
    """Every bin table, in long form."""
    names = ["model", "segment_column", "segment_value", *publication.results.bin_fields]
    if publication.results.classes:
        names.insert(0, "class")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(names)
    writer.writerows(
        [as_cell(cell) if isinstance(cell, str) else cell for cell in row.values()]
        for row in publication.results.bin_rows()
    )
    return text.getvalue().encode()


def render_junit(publication: Publication) -> bytes:
    """One test case for each gate. One that neither passed nor stops the run shows as skipped."""
    gates = publication.results.gates
    tags = ["failure" if gate.blocks else "system-out" if gate.status == "passed" else "skipped" for gate in gates]
    counts = {"tests": len(tags), "failures": tags.count("failure"), "errors": 0, "skipped": tags.count("skipped")}
    totals = {name: str(count) for name, count in counts.items()}
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", {"name": publication.document.title, **totals})
    for gate, tag in zip(gates, tags, strict=True):
        name = f"{gate_subject(gate, publication.voice)}: {gate_rule(gate, publication.voice, brief=True)}"
        case = ElementTree.SubElement(suite, "testcase", classname=f"liftreport.{gate.metric}", name=name)
        sentence = gate_sentence(gate, publication.voice)
        ElementTree.SubElement(case, tag, {} if gate.status == "passed" else {"message": sentence}).text = sentence
    ElementTree.indent(root)
    return ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n"
