"""The dialogue manager: conversation state, who speaks, forms and storage."""
