"""The example notebook runs in a real kernel, and shows what it promises."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parent.parent.parent / "examples" / "notebook.ipynb"


def test_the_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.output_type == "stream"] == []  # no warnings
    assert sum("image/png" in output.data for output in outputs) == 3
    assert outputs[0].data["text/plain"].startswith("Estimate(value=0.")
    assert outputs[-1].data["text/html"].startswith('<iframe title="Churn (synthetic data)"')
    assert "Gradient boosting" in (tmp_path / "churn.html").read_text("utf-8")
