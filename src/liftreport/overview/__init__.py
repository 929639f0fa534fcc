"""One page on many reports, made from their output folders."""
