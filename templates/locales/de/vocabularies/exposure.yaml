word.positives: Wert
