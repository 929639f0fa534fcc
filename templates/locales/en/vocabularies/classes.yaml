# Several classes.
word.positives: buyers
