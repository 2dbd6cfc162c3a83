"""The pages behind the operator's PIN."""
