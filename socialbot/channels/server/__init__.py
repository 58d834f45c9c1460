"""One bot behind HTTP. `app.py` puts the application together; `service.py` is what routes call."""
