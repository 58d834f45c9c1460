"""Everything that can speak. Each file here is found on load and uses only the public SDK."""
