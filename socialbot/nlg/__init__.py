"""Wording: templates, generators, the safety gate, text and SSML."""
