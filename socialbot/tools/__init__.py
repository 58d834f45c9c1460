"""An author's tools: the scaffold, the checks, the graph of a module's steps, and the report."""
