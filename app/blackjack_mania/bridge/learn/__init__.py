"""View models of the coach's explanations, the lesson and practice. They load with the pages."""
