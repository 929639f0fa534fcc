word.positives: value
