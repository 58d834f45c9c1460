"""What trains the taggers. Only a build imports this, never a warm run."""
