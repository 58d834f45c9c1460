rolled: You rolled {{ number }}.
