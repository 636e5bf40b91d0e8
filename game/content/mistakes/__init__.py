"""Recognises the mistakes that people make in YAML, and says how to mend them."""
