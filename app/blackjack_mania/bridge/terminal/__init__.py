"""View models that keep a terminal in service. A desktop leaves them idle."""
