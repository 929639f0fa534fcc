"""The ways in for those who hold arrays and fitted models, as in a notebook, and not a frame or a file."""
