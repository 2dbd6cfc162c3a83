"""View models of the table itself. The first frame needs them."""
