# Several classes. German, model-written.
word.positives: Käufer
