"""Run a Rasa 3 project as it stands: its files are read here, and one module acts them out."""
